"""What finished games add up to."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .days import CLEAN, LOST, WON, Days

RECENT_WINS = 20
REMEMBERED_GAMES = 16

# A size and a style.
Kind = tuple[str, str]


@dataclass(frozen=True)
class Result:
    game_id: str
    size: str
    style: str
    won: bool
    clean: bool
    millis: int
    day: datetime.date | None


@dataclass(frozen=True)
class Record:
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_millis: int | None = None
    best_clean_millis: int | None = None
    recent_millis: tuple[int, ...] = ()

    @property
    def win_percent(self) -> int:
        return (200 * self.won + self.played) // (2 * self.played) if self.played else 0

    def after(self, result: Result) -> "Record":
        if not result.won:
            return replace(self, played=self.played + 1, streak=0)
        return Record(
            played=self.played + 1,
            won=self.won + 1,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            best_millis=_fastest(self.best_millis, result.millis),
            best_clean_millis=_fastest(self.best_clean_millis, result.millis if result.clean else None),
            recent_millis=(*self.recent_millis, result.millis)[-RECENT_WINS:],
        )

    def merged(self, other: "Record") -> "Record":
        """The longer history, with the bests of both. Adding them up would count shared games twice."""
        longer = other if other.played > self.played else self
        best_streak = max(self.best_streak, other.best_streak)
        return replace(
            longer,
            won=max(longer.won, best_streak),
            best_streak=best_streak,
            best_millis=_fastest(self.best_millis, other.best_millis),
            best_clean_millis=_fastest(self.best_clean_millis, other.best_clean_millis),
        )


@dataclass(frozen=True)
class Records:
    kinds: Mapping[Kind, Record] = field(default_factory=dict)
    days: Days = field(default_factory=Days)
    counted: tuple[str, ...] = ()  # the latest games' ids

    def of(self, kind: Kind) -> Record:
        return self.kinds.get(kind, Record())

    def after(self, result: Result) -> "Records":
        """Count a result. Counting it again changes nothing."""
        if result.game_id in self.counted:
            return self
        kind = (result.size, result.style)
        mark = (CLEAN if result.clean else WON) if result.won else LOST
        return Records(
            {**self.kinds, kind: self.of(kind).after(result)},
            self.days.marked(result.day, mark) if result.day else self.days,
            (*self.counted, result.game_id)[-REMEMBERED_GAMES:],
        )

    def merged(self, other: "Records") -> "Records":
        kinds = {kind: self.of(kind).merged(record) for kind, record in other.kinds.items()}
        return Records({**self.kinds, **kinds}, self.days.merged(other.days), self.counted)

    def cleared(self) -> "Records":
        return Records(counted=self.counted)  # or the finished game on the table would count afresh


def _fastest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)
