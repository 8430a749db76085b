"""The statistics of each kind of board."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .score import Score
from .tally import Tally

RECENT_WINS = 20


class Kind(NamedTuple):
    """A size, a difficulty and a slide. Each kind has its own statistics."""

    size: str
    style: str
    slide: str | None = None

    @property
    def name(self) -> str:
        return "/".join(filter(None, self))


@dataclass(frozen=True)
class Record:
    games: Tally = field(default_factory=Tally)
    streak: int = 0
    best_streak: int = 0
    best_millis: int | None = None
    best_clean_millis: int | None = None
    recent_millis: tuple[int, ...] = ()

    @property
    def win_percent(self) -> int:
        """100 only with no loss, and 0 only with no win."""
        played, won = self.games.played, self.games.won
        if won in (0, played):
            return 100 if won else 0
        return min(max((200 * won + played) // (2 * played), 1), 99)

    def after(self, origin: str, score: Score) -> "Record":
        games = self.games.after(origin, won=not score.left)
        if score.left:
            return replace(self, games=games, streak=0)
        return Record(
            games=games,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            best_millis=_fastest(self.best_millis, score.millis),
            best_clean_millis=_fastest(self.best_clean_millis, None if score.help else score.millis),
            recent_millis=(*self.recent_millis, score.millis)[-RECENT_WINS:],
        )

    def merged(self, other: "Record", aliases: Mapping[str, str]) -> "Record":
        """All games, wins and bests of both. The streak is that of the side with more games."""
        shorter, longer = sorted(
            (self, other), key=lambda record: (record.games.played, record.streak, record.recent_millis)
        )
        games = self.games.merged(other.games, aliases)
        # A time in milliseconds tells one win from another.
        unseen = list((Counter(shorter.recent_millis) - Counter(longer.recent_millis)).elements())
        added = unseen[max(len(unseen) - (games.won - longer.games.won), 0) :]
        return replace(
            longer,
            games=games,
            recent_millis=(*added, *longer.recent_millis)[-RECENT_WINS:],
            best_streak=max(self.best_streak, other.best_streak),
            best_millis=_fastest(self.best_millis, other.best_millis),
            best_clean_millis=_fastest(self.best_clean_millis, other.best_clean_millis),
        )


@dataclass(frozen=True)
class Kinds:
    records: Mapping[Kind, Record] = field(default_factory=dict)
    # Release 1 named no origins, so its histories are recognised by the ids of their last games.
    inherited: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def of(self, kind: Kind) -> Record:
        return self.records.get(kind, Record())

    def after(self, origin: str, kind: Kind, score: Score) -> "Kinds":
        return replace(self, records={**self.records, kind: self.of(kind).after(origin, score)})

    def as_same(self, other: "Kinds") -> "Kinds":
        """`other`, with each inherited history that nothing tells from one here marked as that one."""
        aliases = self._aliases(other)
        ours = {aliases[origin] for origin in self.inherited}
        theirs = {aliases[origin] for origin in other.inherited}
        # An origin's name among another's ids makes them one from now on.
        ties = {
            foreign: other.inherited[foreign] | {native}
            for kind, record in other.records.items()
            for foreign in record.games.origins.keys() & other.inherited.keys()
            for native in sorted(self.of(kind).games.origins.keys() & self.inherited.keys())
            if aliases[foreign] not in ours and aliases[native] not in theirs
        }
        return replace(other, inherited={**other.inherited, **ties})

    def merged(self, other: "Kinds") -> "Kinds":
        aliases = self._aliases(other)
        inherited: dict[str, frozenset[str]] = {}
        for name, ids in (*self.inherited.items(), *other.inherited.items()):
            inherited[aliases[name]] = (inherited.get(aliases[name], ids) | ids | {name}) - {aliases[name]}
        kinds = {**self.records, **other.records}
        return Kinds({kind: self.of(kind).merged(other.of(kind), aliases) for kind in kinds}, inherited)

    def _aliases(self, other: "Kinds") -> dict[str, str]:
        """For each inherited origin of either side, the first name among all that share a game with it."""
        groups: list[set[str]] = []
        for name, ids in (*self.inherited.items(), *other.inherited.items()):
            touching = [group for group in groups if group & {name, *ids}]
            groups = [*(group for group in groups if group not in touching), {name, *ids}.union(*touching)]
        names = self.inherited.keys() | other.inherited.keys()
        return {name: min(names & group) for group in groups for name in names & group}


def _fastest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)
