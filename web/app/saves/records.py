"""The records, as JSON."""

import re
from dataclasses import asdict
from itertools import product

from mahjong_connect.days import CLEAN, LOST, UNPLAYED, WON, Days, days_in
from mahjong_connect.dealing.tiles import SIZES, STYLES
from mahjong_connect.records import RECENT_WINS, REMEMBERED_GAMES, Record, Records

from . import fields as check
from .fields import Fields, of_type, optional

_KINDS = {f"{size}/{style}": (size, style) for size, style in product(SIZES, STYLES)}
_MONTH = re.compile("(?!0000)[0-9]{4}-(0[1-9]|1[0-2])")


def write(records: Records) -> dict[str, object]:
    return {
        "counted": records.counted,
        "kinds": {"/".join(kind): asdict(record) for kind, record in records.kinds.items()},
        "days": records.days.months,
    }


def read(fields: Fields) -> Records:
    part, kinds = fields.part("kinds"), {}
    for name in part.names():
        if name in _KINDS:
            kinds[_KINDS[name]] = _record(part.part(name))
        else:
            part.fault(name)
    counted = fields.items("counted", check.game_id, REMEMBERED_GAMES)
    return Records(kinds, _days(fields.part("days")), tuple(counted))


def _record(fields: Fields) -> Record:
    # Each of these is at most the one before it, which lets a sound one stand in for a lost one.
    names = ("played", "won", "best_streak", "streak")
    found = [fields.get(name, check.count) for name in names]
    counts: list[int] = []
    for index, name in enumerate(names):
        count = next((value for value in found[index:] if value is not None), 0)
        if counts and count > counts[-1]:
            fields.fault(name)
            count = counts[-1]
        counts.append(count)
    played, won, best_streak, streak = counts
    return Record(
        played=played,
        won=won,
        streak=streak,
        best_streak=best_streak,
        best_millis=fields.get("best_millis", optional(check.millis)),
        best_clean_millis=fields.get("best_clean_millis", optional(check.millis)),
        recent_millis=tuple(fields.items("recent_millis", check.millis, RECENT_WINS)),
    )


def _days(fields: Fields) -> Days:
    months, unknown_mark = {}, re.compile(f"[^{UNPLAYED}{LOST}{WON}{CLEAN}]")
    for month in fields.names():
        if not _MONTH.fullmatch(month):
            fields.fault(month)
        elif (marks := fields.get(month, of_type(str))) is not None:
            length = days_in(month)
            months[month] = unknown_mark.sub(UNPLAYED, marks[:length]).ljust(length, UNPLAYED)
            if months[month] != marks:
                fields.fault(month)
    return Days(months)
