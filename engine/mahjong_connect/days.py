"""How each day's game went, and the streaks in that."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

UNPLAYED, LOST, WON, CLEAN = ".", "l", "w", "c"


def month_of(day: datetime.date) -> str:
    return day.isoformat()[:7]


def days_in(month: str) -> int:
    first = datetime.date.fromisoformat(f"{month}-01")
    return 31 if first.month == 12 else (first.replace(month=first.month + 1) - first).days


@dataclass(frozen=True)
class Days:
    # "2026-12" to one mark a day, so that years of play stay small and quick to read.
    months: Mapping[str, str] = field(default_factory=dict)

    def mark(self, day: datetime.date) -> str:
        return self._marks(month_of(day))[day.day - 1]

    def marked(self, day: datetime.date, mark: str) -> "Days":
        """Only the first attempt at a day counts."""
        return self.merged(Days({month_of(day): UNPLAYED * (day.day - 1) + mark}))

    def merged(self, other: "Days") -> "Days":
        """These days, with the unplayed ones filled in from `other`."""
        months = dict(self.months)
        for month in other.months:
            both = zip(self._marks(month), other._marks(month), strict=True)
            months[month] = "".join(theirs if ours == UNPLAYED else ours for ours, theirs in both)
        return Days(dict(sorted(months.items())))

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
