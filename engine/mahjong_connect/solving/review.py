"""Where a game went wrong: the move after which the board could not be cleared, and a better one."""

from collections.abc import Iterable, Sequence
from itertools import islice

from ..board import Board
from ..dealing.dealer import Deal
from ..errors import as_pair, check_type
from ..tiles import Pair
from ..work import Work, finish, within
from . import sliding_review, still_review
from .solver import DEFAULT_BUDGET, steps_allowed
from .verdict import Review

__all__ = ["Review", "review", "review_steps"]


def review(board: Board, moves: Sequence[Pair], budget: int = DEFAULT_BUDGET) -> Review:
    """Judge `moves`, played in order on `board`; ValueError if one is illegal."""
    return finish(review_steps(board, moves, budget))


def review_steps(
    board: Board, moves: Sequence[Pair], budget: int = DEFAULT_BUDGET, guide: Deal | None = None
) -> Work[Review]:
    """`review` in steps. `guide` is a position of the game with its solution, to be tried first."""
    check_type("board", board, Board)
    steps = steps_allowed(board, budget)
    check_type("moves", moves, Iterable)
    most = len(board.tiles) // 2 + 1  # the last of these is illegal, so there is no need to read on
    return _reviewing(board, [as_pair(move) for move in islice(moves, most)], steps, guide)


def _reviewing(board: Board, moves: Sequence[Pair], budget: int, guide: Deal | None) -> Work[Review]:
    # The replay is outside the budget, so that no budget lets an illegal move pass.
    positions = [board]
    for index, (a, b) in enumerate(moves):
        yield
        try:
            positions.append(positions[-1].play(a, b))
        except ValueError as error:
            raise ValueError(f"move {index} is illegal: {error}") from None
    if board.slide:
        return (yield from sliding_review.judging(positions, budget, guide))
    judging = still_review.judging(board, moves, guide.solution if guide else ())
    return (yield from within(budget, judging, otherwise=Review("unknown")))
