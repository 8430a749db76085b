"""A game in progress, as JSON."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from mahjong_connect import Board, Pair, Verdict
from mahjong_connect.board import frame
from mahjong_connect.dealing.choices import STYLES
from mahjong_connect.game import (
    KEPT_DEAD_ENDS,
    KEPT_SEARCHES,
    UNKNOWN,
    Game,
    Position,
    Stretch,
    Timing,
    replay,
)

from . import fields as check
from . import migrations
from .fields import Fields, number, of_type, one_of, optional
from .format import Format, Json, as_object

G = TypeVar("G", bound=Game)

_MOST_MOVES = 72
MOST_SHUFFLES = 99
_DEFAULTS: Json = {
    "paused": False,
    "advice": None,
    "dead_since": None,
    **{name: [] for name in ("earlier", "dead_ends", "times", "hinted_moves", "given_up")},
}


def format_of(
    game_type: type[G], read_own: Callable[[Fields, G], G | None], write_own: Callable[[G], Json]
) -> Format[G | None]:
    """`read_own` and `write_own` deal with the fields that its mode adds."""
    return Format(
        partial(_read, game_type, read_own),
        # An empty document still has a version, which keeps an earlier release from writing there.
        lambda game: _write(game, write_own(game)) if game else {"empty": True},
        migrations.GAME,
        _DEFAULTS,
    )


def _write(game: Game, own: Json) -> Json:
    # Most precious first, in case the text is ever cut short.
    return {
        "start": game.start.code(),
        "moves": _flat(game.moves),
        "id": game.id,
        **own,
        "style": game.style,
        "practice": game.practice,
        "millis": game.millis,
        "paused": game.paused,
        "hints": game.hints,
        "undos": game.undos,
        "shuffles": game.shuffles,
        "watched": game.watched,
        "first": game.first.code(),
        "hinted": game.hinted and _flat([game.hinted])[0],
        "advice": game.advice and _flat([game.advice])[0],
        "undone": _flat(game.undone),
        "times": [timing.millis for timing in game.timings],
        "hinted_moves": [index for index, timing in enumerate(game.timings) if timing.hinted],
        "searches": game.searches,
        "since": game.since,
        "given_up": [[board.code(), millis] for board, millis in game.given_up],
        "earlier": _stretches(game.earlier),
        "dead_ends": _stretches(game.dead_ends),
        "dead_since": game.dead_since,
        "solution": _flat(game.solution or ()),
    }


def _read(game_type: type[G], read_own: Callable[[Fields, G], G | None], fields: Fields) -> G | None:
    if fields.raw("empty") is True:
        return None
    start, first = fields.get("start", check.board), fields.get("first", check.board)
    if not (start := start or first):
        return None
    earlier = tuple(fields.items("earlier", partial(_stretch, start), MOST_SHUFFLES))
    if first and not _may_lead_to(first, start):
        fields.fault("first")
        first = None
    first = first or next((board for board, _moves in earlier if _may_lead_to(board, start)), start)
    if 2 * sum(len(moves) for _board, moves in earlier) > len(first.tiles) - len(start.tiles):
        fields.fault("earlier")
        earlier = ()
    played = _replayed(fields, "moves", Position(start))
    positions = played + _replayed(fields, "undone", played[-1])[1:]
    game = _with_knowledge(fields, game_type("0", first, positions, len(played) - 1))
    hinted, advice = (fields.get(name, optional(check.pair)) for name in ("hinted", "advice"))
    if hinted and not game.board.route(*hinted):
        fields.fault("hinted")
        hinted = None
    if advice and not game.board.tiles.keys() >= set(advice):
        fields.fault("advice")
        advice = None
    game = replace(
        game,
        hinted=hinted,
        advice=advice,
        earlier=earlier,
        dead_ends=tuple(fields.items("dead_ends", partial(_stretch, start), KEPT_DEAD_ENDS)),
        timings=_timings(fields, game.removed),
        since=fields.get("since", check.count) or 0,
        given_up=tuple(fields.items("given_up", partial(_search, start), KEPT_SEARCHES)),
        paused=bool(fields.get("paused", check.flag)),
    )
    if not (own := read_own(fields, game)):
        return None
    game, faults_so_far = own, len(fields.faults)
    game = replace(
        game,
        id=fields.get("id", check.identifier) or "0",
        style=fields.get("style", one_of(STYLES)) or "classic",
        millis=fields.get("millis", optional(check.count)),
        hints=fields.get("hints", check.count if game.hint_limit is None else number(game.hint_limit)) or 0,
        undos=fields.get("undos", check.count) or 0,
        shuffles=fields.get("shuffles", number(game.shuffle_limit)) or 0,
        watched=bool(fields.get("watched", check.flag)),
        # Read last: a game whose time or counts were damaged must not set a record.
        practice=fields.get("practice", check.flag) or game.practice or len(fields.faults) > faults_so_far,
    )
    if game.timings:
        # Or else the next search would take less than no time.
        game = replace(game, millis=max(game.millis or 0, game.timings[-1].millis))
    return replace(game, paused=False) if game.over else game


def _may_lead_to(board: Board, later: Board) -> bool:
    return frame(board) == frame(later) and len(board.tiles) >= len(later.tiles)


def _timings(fields: Fields, removed: int) -> tuple[Timing, ...]:
    times = fields.items("times", check.count, _MOST_MOVES)
    hinted = fields.items("hinted_moves", check.count, _MOST_MOVES)
    if times and (len(times) < removed or times != sorted(times)):
        fields.fault("times")
        return ()
    searches = [*fields.items("searches", check.count, _MOST_MOVES), *[0] * removed]
    return tuple(Timing(millis, at in hinted, searches[at]) for at, millis in enumerate(times[:removed]))


def _replayed(fields: Fields, name: str, start: Position) -> tuple[Position, ...]:
    claimed = fields.items(name, check.pair, _MOST_MOVES)
    positions = replay(start, claimed)
    if len(positions) <= len(claimed):
        fields.fault(name)
    return positions


def _with_knowledge(fields: Fields, game: G) -> G:
    """A solution is believed once it has been played through."""
    solution = fields.items("solution", check.pair, _MOST_MOVES)
    # It begins with the moves that were played, and those need no second replay.
    shared = next((at for at, pair in enumerate(game.moves) if solution[at : at + 1] != [pair]), game.played)
    line = replay(game.positions[shared], solution[shared:])
    if not line[-1].board.tiles:
        rest = tuple(position.move for position in line[1:] if position.move)
        game = game.learn(Verdict("clearable", rest), shared)
    elif solution:
        fields.fault("solution")
    dead_since = fields.get("dead_since", optional(number(_MOST_MOVES)))
    if dead_since is not None and dead_since <= game.played and game.positions[dead_since].verdict == UNKNOWN:
        game = game.learn(Verdict("dead"), dead_since)
    return game


def _stretch(later: Board, value: object) -> Stretch:
    """Its moves are replayed only when they are needed, for the review."""
    part = as_object(value)
    stretch = Stretch(
        check.board(part.get("start")), tuple(map(check.pair, of_type(list)(part.get("moves"))))
    )
    if len(stretch.moves) > _MOST_MOVES or frame(stretch.start) != frame(later):
        raise ValueError(value)
    return stretch


def _search(later: Board, value: object) -> tuple[Board, int]:
    code, millis = of_type(list)(value)
    if frame(board := check.board(code)) != frame(later):
        raise ValueError(value)
    return board, check.count(millis)


def _stretches(stretches: Iterable[Stretch]) -> list[Json]:
    return [{"start": start.code(), "moves": _flat(moves)} for start, moves in stretches]


def _flat(pairs: Iterable[Pair]) -> list[list[int]]:
    return [[*a, *b] for a, b in pairs]
