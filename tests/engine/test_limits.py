"""The work that `solve` and `review` do is limited on any board. bench/solver.py times the worst."""

from itertools import repeat
from pathlib import Path

import pytest

from mahjong_connect import Board, deal, review, solve
from mahjong_connect.dealing.choices import SIZES
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.solving.review import review_steps
from mahjong_connect.solving.sliding import MOST_POSITIONS
from mahjong_connect.solving.solver import DEFAULT_BUDGET, solve_steps, steps_allowed
from tests.engine.exhaustive import careless_game, steps
from tests.engine.reference import clears

SLOW = Board.from_code((Path(__file__).parent / "cases" / "slow-slide.txt").read_text().strip())


def test_a_step_on_the_largest_board_counts_as_eight():
    assert steps(solve_steps(SLOW, 2400)) == 300
    assert solve(SLOW, 2400).status == "unknown"
    assert steps_allowed(SLOW, DEFAULT_BUDGET) <= 35_000


def test_a_review_shares_one_limit_between_all_of_its_searches():
    moves = careless_game(SLOW, Rng(1))[:3]
    assert steps(review_steps(SLOW, moves, 2400)) == 300 + len(moves)


@pytest.mark.parametrize(("rows", "cols"), SIZES.values())
def test_on_a_size_of_the_game_the_default_budget_outlasts_a_sliding_search(rows, cols):
    for board in (Board(rows, cols, {}), Board(cols, rows, {})):
        assert steps_allowed(board, DEFAULT_BUDGET) > 2 * MOST_POSITIONS + 1000


def test_a_still_board_of_the_largest_size_is_solved_and_reviewed():
    board = Board(32, 32, deal("large", 1, "tricky").board.tiles)
    solution = solve(board).solution
    assert clears(board, solution)
    assert review(board, solution).status == "sound"


def test_an_endless_list_of_moves_is_refused_at_its_first_illegal_one():
    with pytest.raises(ValueError, match="move 1 is illegal"):
        review(Board.parse("1m 1m"), repeat(((0, 0), (0, 1))))
