"""Whether a board can be cleared, and how. The searches are in still.py and sliding.py."""

from math import ceil, prod
from numbers import Integral

from ..board import Board, fault, twins
from ..dealing.choices import SIZES
from ..dealing.dealer import Deal
from ..errors import check_type
from ..pairings import pair_table_steps
from ..tiles import Pair
from ..work import Work, finish, within
from . import sliding, still
from .verdict import Verdict

__all__ = ["DEFAULT_BUDGET", "PAGE_BUDGET", "Verdict", "best_guess", "solve", "solve_steps", "verdict_after"]

# In steps of work, so that a verdict is the same on every machine. A sliding search needs up to two
# for each of its `MOST_POSITIONS`, a review needs some more, and all must fit in 15 seconds.
DEFAULT_BUDGET = 280_000
# For a sliding board in the page, where someone may be waiting.
PAGE_BUDGET = 60_000

_LARGE_CELLS = prod(SIZES["large"])


def solve(board: Board, budget: int = DEFAULT_BUDGET) -> Verdict:
    """Find pairs that clear the board when removed in order, or prove that there are none.

    >>> solve(Board.parse("1m 2p 2p 1m")).status
    'clearable'
    >>> solve(Board.parse("1m 2p\\n2p 1m"))
    Verdict(status='dead', solution=None)
    """
    return finish(solve_steps(board, budget))


def solve_steps(board: Board, budget: int = DEFAULT_BUDGET, guide: Deal | None = None) -> Work[Verdict]:
    """`solve` in steps. `guide` is another position of the game with its solution, to be tried first."""
    check_type("board", board, Board)
    return within(steps_allowed(board, budget), _deciding(board, guide), otherwise=Verdict("unknown"))


def verdict_after(board: Board, verdict: Verdict, pair: Pair) -> Verdict:
    """What a verdict on `board` still says, with no search, once the legal `pair` has gone."""
    pair = min(pair), max(pair)
    solution = verdict.solution
    if len(board.tiles) == 2:
        return Verdict("clearable", ())
    if solution is None:
        return verdict
    if board.slide:
        return Verdict("clearable", solution[1:]) if solution[0] == pair else Verdict("unknown")
    # On a still board a removal only opens routes, so removing a pair early blocks no other.
    if pair in solution:
        return Verdict("clearable", tuple(move for move in solution if move != pair))
    face = board.tiles[pair[0]]
    a, b = (cell for cell in twins(board)[face] if cell not in pair)
    if fault(board.play(*pair), a, b):
        return Verdict("unknown")
    return Verdict("clearable", ((a, b), *(move for move in solution if board.tiles[move[0]] != face)))


def best_guess(board: Board) -> Pair:
    """A legal pair that looks good, found without a search; ValueError if there is none."""
    if board.specials:  # which a packed position does not hold
        pair = max(board.pairs(), key=lambda pair: len(board.play(*pair).pairs()), default=None)
    else:
        pair = sliding.most_promising(board)
    if pair is None:
        raise ValueError("the board has no pair that joins")
    return pair


def steps_allowed(board: Board, budget: int) -> int:
    """What a budget pays for. A step on a board beyond Large takes longer, so it counts as several."""
    check_type("budget", budget, Integral)
    if budget < 0:
        raise ValueError(f"the budget cannot be negative: {budget}")
    return budget // ceil(board.rows * board.cols / _LARGE_CELLS)


def _deciding(board: Board, guide: Deal | None) -> Work[Verdict]:
    if board.slide:
        return (yield from sliding.SlidingSolver(board).deciding(board, guide))
    table = yield from pair_table_steps(board)
    yield
    solver = still.StillSolver(table, guide.solution if guide else ())
    outcome = yield from solver.clearing(table.all_tiles, table.all_links)
    return Verdict("clearable", outcome) if isinstance(outcome, tuple) else Verdict("dead")
