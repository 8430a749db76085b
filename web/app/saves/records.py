"""The records, as JSON."""

import json
import re
from itertools import product

from mahjong_connect.arcade import LEVELS
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.puzzles import COUNT
from mahjong_connect.records.days import MARKS, UNPLAYED, Days, days_in
from mahjong_connect.records.tally import Tally
from mahjong_connect.records.totals import (
    PUZZLE_MARKS,
    RECENT_WINS,
    REMEMBERED_GAMES,
    ArcadeRecord,
    Kind,
    Record,
    Records,
)
from mahjong_connect.slides import SLIDES

from . import fields as check
from .fields import LARGEST, Fields, number, of_type, optional
from .format import Format, Json, as_object

_MOST_INHERITED = 100  # histories, and as many times REMEMBERED_GAMES ids in each


def _name(kind: Kind) -> str:
    return "/".join(filter(None, kind))


_KINDS = {_name(kind): kind for kind in map(Kind._make, product(SIZES, STYLES, (None, *SLIDES)))}


def _write(records: Records) -> Json:
    arcade = records.arcade
    return {
        "recorded": records.recorded,
        "finished": records.finished,
        "origin": records.origin,
        "kinds": {_name(kind): _written(record) for kind, record in records.kinds.items()},
        "days": records.days.months,
        "scores": {day.isoformat(): score._asdict() for day, score in records.days.scores.items()},
        "arcade": {
            "runs": _counts(arcade.runs),
            "best_score": arcade.best_score,
            "furthest": arcade.furthest,
        },
        "puzzles": records.puzzles,
        "inherited": {origin: sorted(ids) for origin, ids in records.inherited.items()},
    }


def _written(record: Record) -> Json:
    streaks = {name: min(getattr(record, name), LARGEST) for name in ("streak", "best_streak")}
    return vars(record) | streaks | {"games": _counts(record.games)}


def _counts(tally: Tally) -> Json:
    return {
        origin: {"played": min(played, LARGEST), "won": min(won, LARGEST)}
        for origin, (played, won) in tally.origins.items()
    }


def _read(fields: Fields) -> Records:
    part, inherited = fields.part("kinds"), fields.part("inherited")
    ids = fields.part("finished")
    finished = {name: ids.get(name, check.identifier) for name in ids.named(check.identifier)}
    kinds = {kind: _record(part.part(name)) for name, kind in part.named(_kind).items()}
    if len(inherited.names()) > _MOST_INHERITED:
        fields.fault("inherited")
    return Records(
        kinds=kinds,
        days=_days(fields.part("days"), fields.part("scores")),
        arcade=fields.maybe("arcade", _arcade) or ArcadeRecord(),
        puzzles=_marks(fields, "puzzles", PUZZLE_MARKS, COUNT),
        recorded=tuple(fields.items("recorded", check.identifier, REMEMBERED_GAMES)),
        finished={name: game_id for name, game_id in finished.items() if game_id},
        origin=fields.get("origin", optional(check.identifier)),
        inherited={
            origin: frozenset(inherited.items(origin, check.identifier, _MOST_INHERITED * REMEMBERED_GAMES))
            for origin in list(inherited.named(check.identifier))[:_MOST_INHERITED]
        },
    )


def _kind(name: str) -> Kind:
    if name not in _KINDS:
        raise ValueError(name)
    return _KINDS[name]


def _record(fields: Fields) -> Record:
    best_streak, streak = _descending(fields, "best_streak", "streak")
    return Record(
        games=_tally(fields.part("games")),
        streak=streak,
        best_streak=best_streak,
        best_millis=fields.get("best_millis", optional(check.millis)),
        best_clean_millis=fields.get("best_clean_millis", optional(check.millis)),
        recent_millis=tuple(fields.items("recent_millis", check.millis, RECENT_WINS)),
    )


def _tally(fields: Fields) -> Tally:
    return Tally(
        {
            origin: _descending(fields.part(origin), "played", "won")
            for origin in fields.named(check.identifier)
        }
    )


def _descending(fields: Fields, larger: str, smaller: str) -> tuple[int, int]:
    """Two counts, of which the second is at most the first. A sound one stands in for a lost one."""
    most, least = fields.get(larger, check.count), fields.get(smaller, check.count) or 0
    if most is None:
        return least, least
    if least > most:
        fields.fault(smaller)
    return most, min(least, most)


def _arcade(fields: Fields) -> ArcadeRecord:
    best_score, furthest = fields.get("best_score", check.count), fields.get("furthest", number(len(LEVELS)))
    return ArcadeRecord(_tally(fields.part("runs")), best_score or 0, furthest or 0)


def _days(months: Fields, scores: Fields) -> Days:
    marks = {
        month: _marks(months, month, MARKS, length).ljust(length, UNPLAYED)
        for month, length in months.named(_month_length).items()
    }
    found = {day: scores.maybe(name, check.score) for name, day in scores.named(check.date).items()}
    return Days(marks, {day: score for day, score in found.items() if score})


def _month_length(month: str) -> int:
    if not re.fullmatch("[0-9]{4}-[0-9]{2}", month):
        raise ValueError(month)
    return days_in(month)


def _marks(fields: Fields, name: str, known: tuple[str, ...], most: int) -> str:
    text = fields.get(name, of_type(str)) or ""
    marks = re.sub(f"[^{''.join(known)}]", known[0], text[:most])
    if marks != text:
        fields.fault(name)
    return marks


def _to_version_2(old: Json) -> Json:
    """All games so far get one origin, named after the figures so that every tab and import agrees on it."""
    if "counted" not in old and "recorded" in old:
        return old
    kinds, ids = old.get("kinds"), old.get("counted")
    origin = f"r1{Rng(json.dumps([kinds, ids], sort_keys=True)).below(1 << 60):x}"
    if isinstance(kinds, dict):
        kinds = {name: _with_origin(as_object(record), origin) for name, record in kinds.items()}
    return old | {"kinds": kinds, "recorded": ids, "inherited": {origin: ids} if kinds else {}}


def _with_origin(record: Json, origin: str) -> Json:
    return record | {"games": {origin: {"played": record.get("played"), "won": record.get("won")}}}


FORMAT = Format(
    _read,
    _write,
    migrations=(_to_version_2,),
    defaults={"finished": {}, "origin": None, "scores": {}, "puzzles": "", "inherited": {}},
)
