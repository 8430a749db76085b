"""The statistics, in parts that the modes bring."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")

REMEMBERED_GAMES = 16


@dataclass(frozen=True, eq=False)
class Part(Generic[T]):
    empty: T
    merged: Callable[[T, T], T]  # ours with theirs, the same however often it is done
    # Theirs, where the player says that games which might be ours are ours.
    as_same: Callable[[T, T], T] = lambda _ours, theirs: theirs
    in_a_link: Callable[[T], T] | None = None  # what a progress link holds of it, if anything


@dataclass(frozen=True)
class Records:
    parts: Mapping[Part[Any], Any] = field(default_factory=dict)  # without the empty ones
    ids: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # of each mode's latest counted games
    origin: str = ""  # this browser's name in the tallies: the id of its first game

    def of(self, part: Part[T]) -> T:
        return cast("T", self.parts.get(part, part.empty))

    def changed(self, part: Part[T], value: T) -> "Records":
        return self if value == self.of(part) else replace(self, parts={**self.parts, part: value})

    def has(self, game_id: str) -> bool:
        return any(game_id in ids for ids in self.ids.values())

    def remembering(self, mode: str, game_id: str) -> "Records":
        ids = (*self.ids.get(mode, ()), game_id)[-REMEMBERED_GAMES:]
        return replace(self, ids={**self.ids, mode: ids}, origin=self.origin or game_id)

    def merged(self, other: "Records", *, same_games: bool = False) -> "Records":
        records = self
        for part, found in other.parts.items():
            theirs = part.as_same(self.of(part), found) if same_games else found
            records = records.changed(part, part.merged(self.of(part), theirs))
        return records

    def in_doubt(self, other: "Records") -> bool:
        """Whether the other has games that may or may not be here already."""
        return any(part.as_same(self.of(part), theirs) != theirs for part, theirs in other.parts.items())

    def for_a_link(self) -> "Records":
        return Records({part: part.in_a_link(value) for part, value in self.parts.items() if part.in_a_link})

    def cleared(self) -> "Records":
        """The ids stay, or the finished games that are still saved would count afresh."""
        return Records(ids=self.ids)
