"""Where the time went, in one game and over many."""

from collections import Counter
from functools import lru_cache

from app.model.game import ModeGame
from app.model.history import Finished, History, outcome, read_searches, write_searches
from mahjong_connect import Board, Pair
from mahjong_connect.game import Game, Position, Stretch, replay
from mahjong_connect.pace import blind_spot, is_long, search_on
from mahjong_connect.work import Work

from .step import Step

_LONGEST = 3
_GAMES_FOR_USUAL = 10


def move_step(game: Game, move: int) -> Step:
    """The board before a move, counted from zero, with the pair that was removed."""
    moves = _moves(game)
    if move >= len(moves):
        return Step("end", game.board)
    board, pair = moves[move]
    millis = game.searches[move] if game.timings else None
    return Step("move", board, board.tiles[pair[0]], highlighted=frozenset(pair), open=(pair,), millis=millis)


def longest_steps(game: Game) -> list[Step]:
    """The long searches, the longest first, each with every pair that was open."""
    searches = [*zip((board for board, _pair in _moves(game)), game.searches, strict=False), *game.given_up]
    boards = {board.code(): board for board, _millis in searches}  # a board keeps its code, but not its hash
    spent: Counter[str] = Counter()
    for board, millis in searches:
        spent[board.code()] += millis  # an undo may have brought it back
    median = _median(game.searches)
    long = [(boards[code], ms) for code, ms in spent.most_common() if is_long(boards[code], ms, median)]
    return [_long_search(*search) for search in long[:_LONGEST]]


def usual(history: History, game: ModeGame) -> int | None:
    """The player's usual search in other games of this kind."""
    kind = _kind_name(game)
    paces = [other.pace for other in history if other.kind == kind and other.pace and other.id != game.id]
    return _median(paces[-_GAMES_FOR_USUAL:]) or None


@lru_cache(maxsize=1)
def blind_spot_in(history: History) -> str | None:
    return blind_spot([read_searches(game) for game in history if game.searches])


def history_entry(game: ModeGame, moment: int) -> Work[Finished]:
    """The first search began before the clock did, and a hint ends one early, so those are left out."""
    yield
    searches = []
    for move, ((board, _pair), millis) in enumerate(zip(_moves(game), game.searches, strict=False)):
        if move and not game.timings[move].hinted:
            yield
            searches.append(search_on(board, millis))
    pace, when = _median([search.millis for search in searches]), max(moment, 0)
    return Finished(
        game.id, _kind_name(game), when, outcome(game.score), game.millis or 0, pace, write_searches(searches)
    )


def _kind_name(game: ModeGame) -> str:
    return game.kind.name if game.kind else game.mode


@lru_cache(maxsize=_LONGEST)
def _long_search(board: Board, millis: int) -> Step:
    pairs = tuple(board.pairs())
    cells = frozenset(cell for pair in pairs for cell in pair)
    return Step("longest", board, highlighted=cells, open=pairs, millis=millis)


def _moves(game: Game) -> list[tuple[Board, Pair]]:
    """Each pair of the game as finally played, with the board that it was removed from."""
    latest = zip((position.board for position in game.positions), game.moves, strict=False)
    return [*_replayed(game.earlier), *latest]


@lru_cache(maxsize=2)
def _replayed(stretches: tuple[Stretch, ...]) -> list[tuple[Board, Pair]]:
    return [
        (position.board, move)
        for start, moves in stretches
        for position, move in zip(replay(Position(start), moves)[:-1], moves, strict=False)
    ]


def _median(values: list[int]) -> int:
    return sorted(values)[len(values) // 2] if values else 0
