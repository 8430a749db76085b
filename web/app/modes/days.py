"""The calendar's part of the statistics. Today's game writes to it, and so does a past day that is won."""

import datetime
from collections.abc import Callable

from app.model import Records
from app.model.answers import Change
from app.model.records import Part
from mahjong_connect.records.days import UNPLAYED, Days

DAYS = Part(Days(), Days.merged, in_a_link=lambda days: Days(days.months))


def is_played(records: Records, day: datetime.date) -> bool:
    return records.of(DAYS).mark(day) != UNPLAYED


def change_days(change: Callable[[Days], Days]) -> Change:
    return Change(records=lambda old: old.changed(DAYS, change(old.of(DAYS))))
