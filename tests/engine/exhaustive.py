"""A plain search over every order of moves, and small boards to try it on."""

from functools import lru_cache
from itertools import product

from hypothesis import strategies as st

from mahjong_connect.board import Board
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.solving.verdict import Verdict
from mahjong_connect.tiles import FACES
from tests.engine.reference import clears


@lru_cache(maxsize=50_000)
def clearable(board):
    return not board.tiles or any(clearable(board.play(a, b)) for a, b in board.pairs())


def assert_right(verdict, board, can_clear):
    if can_clear:
        assert verdict.status == "clearable"
        assert clears(board, verdict.solution)
        assert all(a < b for a, b in verdict.solution)
    else:
        assert verdict == Verdict("dead", None)


def steps(work):
    return sum(1 for _ in work)


def scattered(rows, cols, fours, rng, gaps=0):
    """A uniform layout with up to `fours` faces on four tiles, and the other faces on two."""
    cells = list(product(range(rows), range(cols)))
    rng.shuffle(cells)
    pairs = max(0, len(cells) - gaps) // 2
    faces = [*FACES[:fours] * 2, *FACES[fours:]][:pairs]
    return Board(rows, cols, dict(zip(cells, faces * 2, strict=False)))


def careless_game(board, rng):
    moves = []
    while pairs := board.pairs():
        moves.append(pairs[rng.below(len(pairs))])
        board = board.play(*moves[-1])
    return moves


rngs = st.integers(0, 2**32).map(Rng)


def treacherous(rows, cols, fours, rng):
    """A layout that a careless game has lost. Small boards are seldom dead, but many of these are."""
    while True:
        board = scattered(rows, cols, fours, rng)
        if not clears(board, careless_game(board, rng)):
            return board


_sides, _fours = st.integers(1, 4), st.integers(0, 4)
_any_boards = st.builds(scattered, _sides, _sides, _fours, rngs, gaps=st.integers(0, 5))
_tight_boards = st.builds(treacherous, st.just(4), st.just(4), st.integers(0, 3), rngs)
small_boards = _tight_boards | _any_boards
