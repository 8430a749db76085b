"""How each day's game went, and the streaks in that."""

import datetime
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from .friends import KEPT_DAYS, Friend, Friends, Row, joined, table
from .score import Score

# From the worst to the best. A late day was won as practice, when it could no longer count.
MARKS = UNPLAYED, LOST, LATE, WON, CLEAN = ".", "l", "p", "w", "c"
_FIRST_GAME = datetime.date(2026, 1, 1)  # shared results depend on this


def game_number(day: datetime.date) -> int | None:
    return (day - _FIRST_GAME).days + 1 if day >= _FIRST_GAME else None


def is_open(day: datetime.date, today: datetime.date) -> bool:
    """Whether a first attempt counts. Midnight UTC falls in many players' evening, so yesterday's does."""
    return 0 <= (today - day).days <= 1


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
    friends: Friends = field(default_factory=dict)

    def mark(self, day: datetime.date) -> str:
        return self._marks(month_of(day))[day.day - 1]

    def table(self, day: datetime.date) -> list[Row]:
        return table(self.scores.get(day), self.friends.get(day, ()))

    def after(self, day: datetime.date, score: Score) -> "Days":
        return self.merged(Days(_marked(day, mark_of(score)), {day: score}))

    def won_late(self, day: datetime.date) -> "Days":
        return self.merged(Days(_marked(day, LATE)))

    def merged(self, other: "Days") -> "Days":
        """Of two marks or scores for a day, the better stands."""
        months = dict(self.months)
        for month in other.months:
            both = zip(self._marks(month), other._marks(month), strict=True)
            months[month] = "".join(max(marks, key=MARKS.index) for marks in both)
        days = Days(dict(sorted(months.items())))
        scores = {}
        for day in sorted(islice(days._latest_played(), KEPT_DAYS)):
            found = (side.scores[day] for side in (self, other) if day in side.scores)
            if fitting := [score for score in found if days.mark(day) in (mark_of(score), LATE)]:
                scores[day] = min(fitting, key=_preference)
        return Days(days.months, scores, joined(self.friends, other.friends))

    def with_friend(self, day: datetime.date, score: Score) -> "Days":
        if score.same_game(self.scores.get(day)):
            return self
        return replace(self, friends=joined(self.friends, {day: (Friend(score),)}))

    def with_label(self, day: datetime.date, score: Score, label: str) -> "Days":
        friends = (Friend(score, label) if one.score == score else one for one in self.friends.get(day, ()))
        return replace(self, friends=joined({**self.friends, day: tuple(friends)}))

    def without_friend(self, day: datetime.date, score: Score) -> "Days":
        friends = (friend for friend in self.friends.get(day, ()) if friend.score != score)
        return replace(self, friends=joined({**self.friends, day: tuple(friends)}))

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
        """Days won in a row. It stands while today, or a missed yesterday, can still be played."""
        trail = self._trail(today)
        if self.yesterday_saves_streak(today):
            return _run(trail[:-2])
        return _run(trail.removesuffix(UNPLAYED))

    def yesterday_saves_streak(self, today: datetime.date) -> bool:
        return re.fullmatch(f"[{WON}{CLEAN}][{UNPLAYED}][^{LOST}]", self._trail(today)[-3:]) is not None

    def best_streak(self, today: datetime.date) -> int:
        return max(map(len, re.findall(f"[{WON}{CLEAN}]+", self._trail(today))), default=0)

    def _marks(self, month: str) -> str:
        return self.months.get(month, "").ljust(days_in(month), UNPLAYED)

    def _latest_played(self) -> Iterator[datetime.date]:
        """The last one first. `months` is in order."""
        for month, marks in reversed(list(self.months.items())):
            for index in reversed(range(len(marks))):
                if marks[index] != UNPLAYED:
                    yield datetime.date.fromisoformat(f"{month}-{index + 1:02}")

    def _trail(self, today: datetime.date) -> str:
        """All marks up to today, with two unplayed days standing for months with no play."""
        this_month = month_of(today)
        trail, previous = "", 0
        for month in [*sorted(month for month in self.months if month < this_month), this_month]:
            number = int(month[:4]) * 12 + int(month[5:])
            trail += 2 * UNPLAYED * (number != previous + 1)
            trail += self._marks(month)[: today.day if month == this_month else None]
            previous = number
        return trail


def _preference(score: Score) -> tuple[object, ...]:
    """No two scores tie, so that the order of merging cannot matter."""
    return score.rank, score.millis, score.traps is None, repr(score)


def _marked(day: datetime.date, mark: str) -> dict[str, str]:
    return {month_of(day): UNPLAYED * (day.day - 1) + mark}


def _run(marks: str) -> int:
    """The wins at the end."""
    return len(marks) - len(marks.rstrip(WON + CLEAN))
