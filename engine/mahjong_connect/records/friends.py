"""Friends' results on today's game, and the table that they make with the player's own."""

import datetime
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .score import Score

KEPT_DAYS = 14
MOST_FRIENDS = 20  # a day


class Friend(NamedTuple):
    score: Score  # as their link told it
    label: str = ""  # the name that the player has given them

    @property
    def name(self) -> str:
        return self.label or self.score.name


class Row(NamedTuple):
    place: int  # from 1; equal results share one
    score: Score
    friend: Friend | None  # None in the player's own row


Friends = Mapping[datetime.date, tuple[Friend, ...]]


def joined(*sides: Friends) -> Friends:
    """The latest days of all sides, each with its best results."""
    days = sorted({day for side in sides for day, friends in side.items() if friends})
    return {
        day: _each_once(friend for side in sides for friend in side.get(day, ()))
        for day in days
        if (days[-1] - day).days < KEPT_DAYS
    }


def table(own: Score | None, friends: Iterable[Friend]) -> list[Row]:
    """Best first. The player's own link may have been opened on another device, so it is left out here."""
    entries: list[tuple[Score, Friend | None]] = [(own, None)] if own else []
    entries += [(friend.score, friend) for friend in friends if not friend.score.same_game(own)]
    entries.sort(key=lambda entry: entry[0].rank)
    ranks = [score.rank for score, _ in entries]
    return [Row(ranks.index(score.rank) + 1, score, friend) for score, friend in entries]


def winners(rows: list[Row]) -> list[Row]:
    """A day that the player had alone has none."""
    return [row for row in rows if row.place == 1] if any(row.friend for row in rows) else []


def leaders(tables: Iterable[list[Row]]) -> tuple[list[Row], int]:
    """A row of each of those who won most days, and how many. Only a name ties a friend's days together."""
    won: Counter[object] = Counter()
    people: dict[object, Row] = {}
    for rows in tables:
        of_day = {row.friend and (row.friend.name.casefold() or row.score): row for row in winners(rows)}
        won.update(of_day.keys())
        people |= of_day.items()
    most = max(won.values(), default=0)
    return [row for person, row in people.items() if won[person] == most], most


def _each_once(friends: Iterable[Friend]) -> tuple[Friend, ...]:
    """A result that is sent again with a name takes the place of the one without."""
    by_score = {
        friend.score: friend for friend in sorted(friends, key=lambda one: (repr(one.score), one.label))
    }
    named = {score._replace(name="") for score in by_score if score.name}
    kept = (friend for score, friend in by_score.items() if score not in named)
    return tuple(sorted(kept, key=lambda friend: friend.score.rank)[:MOST_FRIENDS])
