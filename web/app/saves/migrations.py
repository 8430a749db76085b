"""From each released format to the next. These get unchecked JSON, and leave damage to the readers."""

import json
from itertools import pairwise

from mahjong_connect.dealing.rng import Rng

from .format import Json, as_object


def place_of(game: Json) -> str | None:
    """Formats 1 and 2 kept today's game and boards from links under Classic's key. Where one belongs now."""
    if game.get("version") not in (1, 2) or (game.get("size", "?") is not None and not game.get("day")):
        return None
    return "today" if game.get("day") and game.get("practice") is False else "practice"


def _game_to_2(old: Json) -> Json:
    """A challenge's seconds become a score."""
    challenge = as_object(old.get("challenge"))
    if not isinstance(seconds := challenge.get("time"), float):
        return old
    return old | {
        "challenge": challenge | {"millis": seconds * 1000, "undos": 0.0, "watched": False, "traps": None}
    }


def _game_to_4(old: Json) -> Json:
    """The time from one pair to the next was a search only if no undo or shuffle came between them."""
    times, clock = old.get("times"), old.get("millis")
    if old.get("undos") or old.get("shuffles") or not isinstance(times, list):
        return {"searches": [], "since": clock if isinstance(clock, float) else 0.0} | old
    times = [0.0, *(time for time in times if isinstance(time, float))]
    return {"searches": [max(end - start, 0.0) for start, end in pairwise(times)], "since": times[-1]} | old


def _records_to_2(old: Json) -> Json:
    """All games so far get one origin, named after the figures so that every tab and import agrees on it."""
    if "counted" not in old and ("recorded" in old or "ids" in old):
        return old
    kinds, ids = old.get("kinds"), old.get("counted")
    origin = f"r1{Rng(json.dumps([kinds, ids], sort_keys=True)).below(1 << 60):x}"
    if isinstance(kinds, dict):
        kinds = {name: _with_origin(as_object(record), origin) for name, record in kinds.items()}
    return old | {"kinds": kinds, "recorded": ids, "inherited": {origin: ids} if kinds else {}}


def _with_origin(record: Json, origin: str) -> Json:
    return record | {"games": {origin: {"played": record.get("played"), "won": record.get("won")}}}


def _records_to_3(old: Json) -> Json:
    """Each mode gets its own list of counted games."""
    if "ids" in old:
        return old
    recorded, finished = old.get("recorded"), as_object(old.get("finished"))
    ids = {"classic": recorded, "today": recorded}
    ids |= {
        mode: [finished[key]] for mode, key in (("arcade", "run"), ("puzzles", "puzzle")) if key in finished
    }
    if isinstance(inherited := old.get("inherited"), dict):
        old = old | {"inherited": {origin: _since_reset(old, origin) for origin in inherited}}
    return old | {"ids": ids}


def _since_reset(records: Json, origin: str) -> object:
    """Release 1 kept the ids of games that a reset had deleted. They would pass for this history's."""
    ids, recorded = records["inherited"][origin], records.get("recorded")
    if not (isinstance(ids, list) and isinstance(recorded, list)):
        return ids
    tallies = (
        as_object(as_object(record).get("games")) for record in as_object(records.get("kinds")).values()
    )
    counts = (as_object(tally.get(origin)).get("played") for tally in tallies)
    played = sum(count for count in counts if isinstance(count, float))
    other_names = [name for name in ids if str(name).startswith("r1")]
    if len(ids) - len(other_names) <= played:
        return ids
    newest_first = [game_id for game_id in reversed(recorded) if game_id in ids]
    return other_names + [game_id for index, game_id in enumerate(newest_first) if index < played]


def _mistakes_to_2(old: Json) -> Json:
    """A mistake gains a date, and stays when it is solved."""
    if not isinstance(boards := old.get("boards"), list):
        return old
    return {"mistakes": [{"board": board, "when": None, "solved": False} for board in boards]}


def _export_to_2(old: Json) -> Json:
    """Each part gets a version of its own."""
    parts = (name for name in ("records", "settings") if isinstance(old.get(name), dict))
    return old | {name: {"version": 1.0} | old[name] for name in parts}


def _export_to_3(old: Json) -> Json:
    return {"history": {"version": 1.0, "games": []}} | old


# `dict` stands for a version that only adds. Its number keeps an earlier release, which would erase what
# was added, from writing.
GAME = (_game_to_2, dict, _game_to_4)
RECORDS = (_records_to_2, _records_to_3, dict)
SETTINGS = (dict, dict, dict)
LAST = (dict, dict)
HISTORY = (dict,)
MISTAKES = (_mistakes_to_2,)
EXPORT = (_export_to_2, _export_to_3, dict)
