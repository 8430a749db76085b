"""How each day's game went, and the streaks in that."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

# From the worst to the best.
MARKS = UNPLAYED, LOST, WON, CLEAN = ".", "l", "w", "c"
KEPT_SCORES = 7


class Score(NamedTuple):
    """How a game went, as it is told to a friend."""

    millis: int
    left: int  # tiles
    hints: int
    shuffles: int
    undos: int = 0
    watched: bool = False  # played with the live verdict
    traps: tuple[bool, ...] | None = None  # whether each was avoided; None until they are counted

    @property
    def mark(self) -> str:
        if self.left:
            return LOST
        return WON if self.hints or self.shuffles or self.undos or self.watched else CLEAN


def month_of(day: datetime.date) -> str:
    return day.isoformat()[:7]


def days_in(month: str) -> int:
    first = datetime.date.fromisoformat(f"{month}-01")
    return 31 if first.month == 12 else (first.replace(month=first.month + 1) - first).days


@dataclass(frozen=True)
class Days:
    # "2026-12" to one mark a day, so that years of play stay small and quick to read.
    months: Mapping[str, str] = field(default_factory=dict)
    scores: Mapping[datetime.date, Score] = field(default_factory=dict)  # of the latest days played

    def mark(self, day: datetime.date) -> str:
        return self._marks(month_of(day))[day.day - 1]

    def after(self, day: datetime.date, score: Score) -> "Days":
        return self.merged(Days({month_of(day): UNPLAYED * (day.day - 1) + score.mark}, {day: score}))

    def merged(self, other: "Days") -> "Days":
        """Of two marks or scores for a day, the better stands."""
        months = dict(self.months)
        for month in other.months:
            both = zip(self._marks(month), other._marks(month), strict=True)
            months[month] = "".join(max(marks, key=MARKS.index) for marks in both)
        days = Days(dict(sorted(months.items())))
        found = sorted(
            [*self.scores.items(), *other.scores.items()], key=lambda item: (item[0], _rank(item[1]))
        )
        scores = {day: score for day, score in found if score.mark == days.mark(day)}
        return Days(days.months, dict(list(scores.items())[-KEPT_SCORES:]))

    @property
    def played(self) -> int:
        return sum(len(marks) - marks.count(UNPLAYED) for marks in self.months.values())

    def streak(self, today: datetime.date) -> int:
        """Days won in a row, up to today or, while today is unplayed, up to yesterday."""
        trail = self._trail(today).removesuffix(UNPLAYED)
        return len(trail) - len(trail.rstrip(WON + CLEAN))

    def best_streak(self, today: datetime.date) -> int:
        return max(map(len, re.findall(f"[{WON}{CLEAN}]+", self._trail(today))), default=0)

    def _marks(self, month: str) -> str:
        return self.months.get(month, "").ljust(days_in(month), UNPLAYED)

    def _trail(self, today: datetime.date) -> str:
        """All marks up to today, with one unplayed day standing for months with no play."""
        this_month = month_of(today)
        trail, previous = "", 0
        for month in [*sorted(month for month in self.months if month < this_month), this_month]:
            number = int(month[:4]) * 12 + int(month[5:])
            trail += UNPLAYED * (number != previous + 1)
            trail += self._marks(month)[: today.day if month == this_month else None]
            previous = number
        return trail


def _rank(score: Score) -> tuple[int, ...]:
    return -score.left, -score.millis, score.traps is not None
