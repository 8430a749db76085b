"""A mode's game in progress, as JSON."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import partial

from app.round import Round
from mahjong_connect import Board, Pair, Verdict
from mahjong_connect.arcade import LEVELS, Run
from mahjong_connect.board import frame
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.game import UNKNOWN, Allowance, Game, Position, Stretch, replay
from mahjong_connect.puzzles import COUNT

from . import fields as check
from .fields import Fields, number, of_type, one_of, optional
from .format import Format, Json, as_object

_MOST_MOVES = 72
_MOST_SHUFFLES = 99


def _write(saved: Round | None) -> Json:
    if saved is None:
        return {}
    game = saved.game
    # Most precious first, in case the text is ever cut short.
    return {
        "start": game.start.code(),
        "moves": _flat(game.moves),
        "id": game.id,
        "size": game.size,
        "style": game.style,
        "day": game.day and game.day.isoformat(),
        "practice": game.practice,
        "millis": saved.millis,
        "paused": saved.paused,
        "hints": game.hints,
        "undos": game.undos,
        "shuffles": game.shuffles,
        "watched": game.watched,
        "timed_out": game.timed_out,
        "allowance": game.allowance._asdict(),
        "run": saved.run and asdict(saved.run),
        "puzzle": saved.puzzle,
        "first": game.first.code(),
        "challenge": saved.challenge and saved.challenge._asdict(),
        "hinted": game.hinted and _flat([game.hinted])[0],
        "advice": saved.advice and _flat([saved.advice])[0],
        "undone": _flat(game.undone),
        "earlier": [{"start": start.code(), "moves": _flat(moves)} for start, moves in game.earlier],
        "dead_since": game.dead_since,
        "solution": _flat(game.solution or ()),
    }


def _read(fields: Fields) -> Round | None:
    start, first = fields.get("start", check.board), fields.get("first", check.board)
    if not (start := start or first):
        return None
    played = _replayed(fields, "moves", Position(start))
    positions = played + _replayed(fields, "undone", played[-1])[1:]
    game = _with_knowledge(fields, Game("0", first or start, positions, len(played) - 1))
    hinted, advice = (fields.get(name, optional(check.pair)) for name in ("hinted", "advice"))
    if hinted and not game.board.route(*hinted):
        fields.fault("hinted")
        hinted = None
    if advice and not game.board.tiles.keys() >= set(advice):
        fields.fault("advice")
        advice = None
    earlier = tuple(fields.items("earlier", partial(_stretch, start), _MOST_SHUFFLES))
    challenge = fields.maybe("challenge", check.score)
    paused = bool(fields.get("paused", check.flag))

    faults_before_score = len(fields.faults)
    millis, run = fields.get("millis", optional(check.millis)), fields.maybe("run", _run)
    puzzle = fields.get("puzzle", optional(number(COUNT, least=1)))
    allowance = fields.maybe("allowance", _allowance) or Allowance()
    most_hints = check.LARGEST if allowance.hints is None else allowance.hints
    game = replace(
        game,
        id=fields.get("id", check.identifier) or "0",
        earlier=earlier,
        size=fields.get("size", optional(one_of(SIZES))),
        style=fields.get("style", one_of(STYLES)) or "classic",
        day=fields.get("day", optional(check.date)),
        allowance=allowance,
        hinted=hinted,
        hints=fields.get("hints", number(most_hints)) or 0,
        undos=fields.get("undos", check.count) or 0,
        shuffles=fields.get("shuffles", number(allowance.shuffles)) or 0,
        watched=bool(fields.get("watched", check.flag)),
        timed_out=bool(fields.get("timed_out", check.flag)),
        # Read last: a game whose time or counts were damaged must not set a record.
        practice=fields.get("practice", check.flag) or len(fields.faults) > faults_before_score,
    )
    return Round(game, millis, paused and not game.over, advice, challenge, run, puzzle)


def _replayed(fields: Fields, name: str, start: Position) -> tuple[Position, ...]:
    claimed = fields.items(name, check.pair, _MOST_MOVES)
    positions = replay(start, claimed)
    if len(positions) <= len(claimed):
        fields.fault(name)
    return positions


def _with_knowledge(fields: Fields, game: Game) -> Game:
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
    """Its moves are replayed only when they are needed, after a win."""
    part = as_object(value)
    stretch = Stretch(
        check.board(part.get("start")), tuple(map(check.pair, of_type(list)(part.get("moves"))))
    )
    if len(stretch.moves) > _MOST_MOVES or frame(stretch.start) != frame(later):
        raise ValueError(value)
    return stretch


def _allowance(fields: Fields) -> Allowance:
    shuffles = fields.get("shuffles", number(_MOST_SHUFFLES)) or 0
    return Allowance(
        fields.get("hints", optional(check.count)), shuffles, bool(fields.get("undo", check.flag))
    )


def _run(fields: Fields) -> Run:
    limits = {"level": number(len(LEVELS), least=1), "shuffles": number(_MOST_SHUFFLES - len(LEVELS))}
    found = {name: fields.get(name, limits.get(name, check.count)) for name in vars(Run.start())}
    return Run(**{name: value for name, value in found.items() if value is not None})


def _flat(pairs: Iterable[Pair]) -> list[list[int]]:
    return [[*a, *b] for a, b in pairs]


def _to_version_2(old: Json) -> Json:
    """A challenge's seconds become a score."""
    challenge = as_object(old.get("challenge"))
    if not isinstance(seconds := challenge.get("time"), float):
        return old
    return old | {
        "challenge": challenge | {"millis": seconds * 1000, "undos": 0.0, "watched": False, "traps": None}
    }


FORMAT = Format(
    _read,
    _write,
    migrations=(_to_version_2,),
    defaults={
        "paused": False,
        "timed_out": False,
        "earlier": [],
        "advice": None,
        "puzzle": None,
        "dead_since": None,
    },
)
