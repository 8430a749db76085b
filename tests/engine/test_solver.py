import doctest
from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect.board import Board, terrain, twins
from mahjong_connect.dealing.dealer import Deal
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.pairings import pair_table_steps
from mahjong_connect.solving import solver
from mahjong_connect.solving.solver import (
    DEFAULT_BUDGET,
    Verdict,
    best_guess,
    solve,
    solve_steps,
    verdict_after,
)
from mahjong_connect.work import finish
from tests.engine.exhaustive import (
    assert_right,
    careless_game,
    clearable,
    rngs,
    scattered,
    small_boards,
    steps,
    treacherous,
)
from tests.engine.reference import after, boards, cases, sliding_boards
from tests.engine.timing import measure

POSITIONS = cases("positions")
LARGE = [case for case in POSITIONS if len(case["board"].split()) == 144]


def some_pairing_clears(board):
    """Try every pairing of every face, each by taking its pairs as they open."""
    ways = [
        [{(a, b), (c, d)}, {(a, c), (b, d)}, {(a, d), (b, c)}]
        for a, b, c, d in (cells for cells in twins(board).values() if len(cells) == 4)
    ]
    forced = {tuple(cells) for cells in twins(board).values() if len(cells) == 2}
    for choice in product(*ways):
        chosen, left = forced.union(*choice), board
        while ready := chosen.intersection(left.pairs()):
            left = after(left, ready)
        if not left.tiles:
            return True
    return False


@pytest.mark.parametrize("line", range(len(POSITIONS)))
def test_decides_the_labelled_positions_with_budget_to_spare(line):
    board = Board.parse(POSITIONS[line]["board"])
    assert_right(solve(board, DEFAULT_BUDGET // 20), board, POSITIONS[line]["verdict"] == "clearable")


@given(small_boards)
def test_agrees_with_exhaustive_search(board):
    assert_right(solve(board), board, clearable(board))


def test_agrees_with_trying_every_pairing_on_tight_boards():
    verdicts = Counter()
    for seed in range(50):
        board = treacherous(5, 6, 3, Rng(seed))
        verdict = solve(board)
        assert_right(verdict, board, some_pairing_clears(board))
        verdicts[verdict.status] += 1
    assert min(verdicts["clearable"], verdicts["dead"]) >= 15


@pytest.mark.parametrize("seed", range(12))
def test_a_mirror_image_gets_the_same_verdict(seed):
    """Too large to check exhaustively, but the search takes another course on each."""
    board = scattered(9, 16, 36, Rng(seed))
    mirrored = Board(16, 9, {(col, 8 - row): face for (row, col), face in board.tiles.items()})
    verdict = solve(board)
    assert_right(verdict, board, verdict.status == "clearable")
    assert_right(solve(mirrored), mirrored, verdict.status == "clearable")


@given(small_boards, rngs)
def test_open_links_are_the_pairs_with_a_route_even_from_gone_tiles(board, rng):
    table = finish(pair_table_steps(board))
    later = after(board, careless_game(board, rng)[: rng.below(5)])
    present = sum(1 << index for index, cell in enumerate(board.tiles) if cell in later.tiles)
    pairs = (pair for cells in twins(board).values() for pair in combinations(cells, 2))
    assert {link.pair for link in table.each(table.open(present))} == {
        pair for pair in pairs if terrain(later).best_route(*pair)
    }


def test_an_empty_board_is_already_clear():
    assert solve(Board.parse("-- --")) == Verdict("clearable", ())


def test_solves_the_widest_board():
    board = scattered(32, 32, 36, Rng(1), gaps=32 * 32 - 144)
    assert_right(solve(board), board, True)


@given(small_boards, st.data())
def test_a_misleading_guide_changes_no_verdict(board, data):
    cells = st.tuples(st.integers(-1, 5), st.integers(-1, 5))
    same_face = [pair for cells in twins(board).values() for pair in product(cells, repeat=2)]
    guide = data.draw(
        st.lists(st.sampled_from(same_face or [((0, 0), (0, 0))]) | st.tuples(cells, cells), max_size=20)
    )
    assert_right(finish(solve_steps(board, guide=Deal(board, guide))), board, clearable(board))


def test_a_losing_game_as_guide_changes_no_verdict():
    for case in cases("spoiled")[::4]:
        board = Board.parse(case["board"])
        guide = [(tuple(move[:2]), tuple(move[2:])) for move in case["moves"]]
        assert_right(finish(solve_steps(board, guide=Deal(board, guide))), board, True)


def test_a_guide_that_still_holds_is_followed_without_search():
    large = [Board.parse(case["board"]) for case in LARGE if case["verdict"] == "clearable"]
    board = max(large[-8:], key=lambda board: steps(solve_steps(board)))
    guide = Deal(board, solve(board).solution)
    later = after(board, guide.solution[:2])
    assert set(finish(solve_steps(later, guide=guide)).solution) == set(guide.solution[2:])
    assert steps(solve_steps(later, guide=guide)) < 30 < steps(solve_steps(later))


@pytest.mark.parametrize("case", LARGE[::10], ids=lambda case: case["verdict"])
def test_a_short_budget_gives_unknown_and_enough_gives_the_same_answer(case):
    board = Board.parse(case["board"])
    needed = steps(solve_steps(board)) + 1
    for budget in (0, 1, needed // 2, needed - 1):
        assert solve(board, budget) == Verdict("unknown", None)
        assert steps(solve_steps(board, budget)) == budget
    assert solve(board, needed) == solve(board)


@pytest.mark.parametrize("start", [solve, solve_steps])
def test_a_negative_budget_is_refused_at_once(start):
    with pytest.raises(ValueError, match="budget cannot be negative"):
        start(Board.parse("1m 1m"), -1)


@given(small_boards | sliding_boards(3, 4))
def test_a_verdict_carried_over_a_move_is_right_or_unknown(board):
    verdict = solve(board)
    for a, b in board.pairs():
        later, carried = board.play(a, b), verdict_after(board, verdict, (b, a))
        if carried.status == "unknown":
            assert (a, b) not in (verdict.solution[:1] if board.slide else verdict.solution)
        else:
            assert_right(carried, later, clearable(later))


def test_a_still_solution_outlasts_another_pairing_of_four_tiles_that_can_all_go():
    board = Board.parse("1m 1m 1m 1m")
    verdict = Verdict("clearable", (((0, 0), (0, 1)), ((0, 2), (0, 3))))
    assert verdict_after(board, verdict, ((0, 1), (0, 2))).solution == (((0, 0), (0, 3)),)
    assert verdict_after(board, Verdict("unknown"), ((0, 1), (0, 2))) == Verdict("unknown")


@given(boards() | sliding_boards())
def test_a_guess_is_legal_and_leaves_a_pair_if_any_move_does(board):
    if board.pairs():
        assert best_guess(board) in board.pairs()
        going_on = [pair for pair in board.pairs() if board.play(*pair).pairs()]
        assert best_guess(board) in going_on or not going_on
    else:
        with pytest.raises(ValueError, match="no pair"):
            best_guess(board)


def test_the_examples_in_the_docstrings_hold():
    failed, tried = doctest.testmod(solver)
    assert tried
    assert not failed


def test_the_benchmark_reports_and_checks_its_verdicts():
    case = '{"board": "1m 1m", "verdict": "%s"}'
    figures = measure(case % "clearable")
    assert figures["positions"] == 1
    assert figures["longest_step_ms"] <= figures["worst_ms"] == figures["total_ms"]
    with pytest.raises(AssertionError, match="line 1 is dead"):
        measure(case % "dead")
