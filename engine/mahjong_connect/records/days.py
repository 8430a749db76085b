"""How each day's game went, and the streaks in that."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .score import Score

# From the worst to the best.
MARKS = UNPLAYED, LOST, WON, CLEAN = ".", "l", "w", "c"
KEPT_DAYS = 14  # of scores, one's own and friends'
MOST_FRIENDS = 20  # a day

Friends = Mapping[datetime.date, Mapping[str, Score]]


def mark_of(score: Score) -> str:
    return LOST if score.left else WON if score.help else CLEAN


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
    friends: Friends = field(default_factory=dict)  # by name

    def mark(self, day: datetime.date) -> str:
        return self._marks(month_of(day))[day.day - 1]

    def after(self, day: datetime.date, score: Score) -> "Days":
        return self.merged(Days({month_of(day): UNPLAYED * (day.day - 1) + mark_of(score)}, {day: score}))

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
        scores = {day: score for day, score in found if mark_of(score) == days.mark(day)}
        return Days(
            days.months, dict(list(scores.items())[-KEPT_DAYS:]), _joined(self.friends, other.friends)
        )

    def with_friend(self, day: datetime.date, score: Score) -> "Days":
        """A later result under the same name takes the place of the earlier one."""
        return replace(self, friends=_joined({day: {score.name: score}}, self.friends))

    def improves_on(self, other: "Days") -> bool:
        """Whether a day that was played in `other` has another mark or score here."""
        marks = (
            (old, new)
            for month in other.months
            for old, new in zip(other._marks(month), self._marks(month), strict=True)
        )
        scored = (day for day, score in self.scores.items() if score != other.scores.get(day))
        return any(old not in (UNPLAYED, new) for old, new in marks) or any(
            other.mark(day) != UNPLAYED for day in scored
        )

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


def _joined(first: Friends, second: Friends) -> Friends:
    """Both together. Where a name is in both, or a day has too many, `first` is preferred."""
    days = sorted({*first, *second})
    joined = {}
    for day in days:
        if (days[-1] - day).days < KEPT_DAYS:
            ours = first.get(day, {})
            joined[day] = dict(list({**ours, **second.get(day, {}), **ours}.items())[:MOST_FRIENDS])
    return joined
