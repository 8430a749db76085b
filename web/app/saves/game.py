"""The game in play, as JSON."""

from typing import NamedTuple

from app.links import CHALLENGE_LIMITS, Challenge
from mahjong_connect import Board, Pair
from mahjong_connect.dealing.tiles import SIZES, STYLES
from mahjong_connect.game import SHUFFLES, Game, legal_prefix

from . import fields as check
from .fields import Fields, number, of_type, one_of, optional

_MOST_MOVES = 72


class SavedGame(NamedTuple):
    game: Game
    millis: int | None  # None until the clock starts
    challenge: Challenge | None


def write(saved: SavedGame) -> dict[str, object]:
    game = saved.game
    # Most precious first, in case the text is ever cut short.
    return {
        "start": game.start.code(),
        "moves": [[*a, *b] for a, b in game.moves],
        "id": game.id,
        "size": game.size,
        "style": game.style,
        "day": game.day and game.day.isoformat(),
        "practice": game.practice,
        "millis": saved.millis,
        "hints": game.hints,
        "undos": game.undos,
        "shuffles": game.shuffles,
        "watched": game.watched,
        "first": game.first.code(),
        "challenge": saved.challenge and saved.challenge._asdict(),
        "hinted": game.hinted and [*game.hinted[0], *game.hinted[1]],
        "undone": [[*a, *b] for a, b in game.undone],
        "solution": [[*a, *b] for a, b in game.solution or ()],
    }


def read(fields: Fields) -> SavedGame | None:
    start, first = fields.get("start", _board), fields.get("first", _board)
    if not (start := start or first):
        return None
    moves, board = _moves(fields, "moves", start)
    solution, rest = _moves(fields, "solution", start)
    hinted = fields.get("hinted", optional(_pair))
    if hinted and not board.route(*hinted):
        fields.fault("hinted")
        hinted = None
    undone, _ = _moves(fields, "undone", board)
    challenge = _challenge(fields)

    faults_before_score = len(fields.faults)
    millis = fields.get("millis", optional(check.millis))
    game = Game(
        id=fields.get("id", check.game_id) or "0",
        first=first or start,
        start=start,
        board=board,
        size=fields.get("size", optional(one_of(SIZES))),
        style=fields.get("style", one_of(STYLES)) or "classic",
        day=fields.get("day", optional(check.date)),
        moves=moves,
        undone=undone,
        hinted=hinted,
        hints=fields.get("hints", check.count) or 0,
        undos=fields.get("undos", check.count) or 0,
        shuffles=fields.get("shuffles", number(SHUFFLES)) or 0,
        watched=bool(fields.get("watched", check.flag)),
        solution=None if rest.tiles else solution,
        # Read last: a game whose time or counts were damaged must not set a record.
        practice=fields.get("practice", check.flag) or len(fields.faults) > faults_before_score,
    )
    return SavedGame(game, millis, challenge)


def _board(value: object) -> Board:
    board = Board.from_code(of_type(str)(value))
    if not board.tiles:
        raise ValueError(value)
    return board


def _pair(value: object) -> Pair:
    a_row, a_col, b_row, b_col = map(check.count, of_type(list)(value))
    return (a_row, a_col), (b_row, b_col)


def _moves(fields: Fields, name: str, board: Board) -> tuple[tuple[Pair, ...], Board]:
    claimed = fields.items(name, _pair, _MOST_MOVES)
    moves, after = legal_prefix(board, claimed)
    if len(moves) < len(claimed):
        fields.fault(name)
    return moves, after


def _challenge(fields: Fields) -> Challenge | None:
    if fields.get("challenge", optional(of_type(dict))) is None:
        return None
    part = fields.part("challenge")
    values = [part.get(name, number(limit)) for name, limit in CHALLENGE_LIMITS._asdict().items()]
    return None if None in values else Challenge._make(values)
