from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect.board import Board, twins
from mahjong_connect.dealing.dealer import Deal
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.solving.review import Review, review, review_steps
from mahjong_connect.solving.solver import solve
from mahjong_connect.work import finish
from tests.engine.exhaustive import (
    careless_game,
    clearable,
    rngs,
    scattered,
    small_boards,
)
from tests.engine.reference import after, cases, clears

GAMES = [
    (
        Board.parse(case["board"]),
        [(tuple(move[:2]), tuple(move[2:])) for move in case["moves"]],
        case["spoiled_by"],
    )
    for case in cases("spoiled")
]


def solvable(board):
    return solve(board).status == "clearable"


def move_by_move(board, moves, can_clear):
    if not can_clear(board):
        return "dead", None
    for index, (a, b) in enumerate(moves):
        board = board.play(a, b)
        if not can_clear(board):
            return "spoiled", index
    return "sound", None


def assert_good_advice(found, board, moves, can_clear):
    if found.status != "spoiled":
        assert found == Review(found.status, None, None, None)
        return
    before = after(board, moves[: found.spoiled_by])
    face = before.tiles[tuple(moves[found.spoiled_by][0])]
    assert found.clearable_at == found.spoiled_by
    assert clears(before, found.solution)
    assert found.better == next(pair for pair in found.solution if before.tiles[pair[0]] == face)
    if before.route(*found.better):
        assert found.solution[0] == found.better
    else:
        ready = [pair for pair in combinations(twins(before)[face], 2) if before.route(*pair)]
        assert not any(can_clear(before.play(*pair)) for pair in ready)


@pytest.mark.parametrize("line", range(len(GAMES)))
def test_finds_the_fatal_move_of_the_labelled_games(line):
    board, moves, spoiled_by = GAMES[line]
    found = review(board, moves)
    assert (found.status, found.spoiled_by) == ("spoiled", spoiled_by)
    assert_good_advice(found, board, moves, solvable)


def test_the_better_pair_waits_only_for_moves_that_it_needs():
    waits = 0
    for board, moves, spoiled_by in GAMES:
        found, before = review(board, moves), after(board, moves[:spoiled_by])
        needed = set(found.solution[: found.solution.index(found.better)])
        waits += bool(needed)
        for spared in needed:
            left = before
            while ready := (needed - {spared}).intersection(left.pairs()):
                left = after(left, ready)
            assert found.better not in left.pairs()
    assert waits >= 20


@given(small_boards, rngs, st.integers(0, 4))
def test_agrees_with_exhaustive_search_after_every_move(board, rng, unplayed):
    moves = careless_game(board, rng)[: -unplayed or None]
    found = finish(review_steps(board, moves, guide=Deal(board, careless_game(board, rng))))
    assert (found.status, found.spoiled_by) == move_by_move(board, moves, clearable)
    assert_good_advice(found, board, moves, clearable)


def test_agrees_with_solving_after_every_move_on_tight_boards():
    statuses = Counter()
    for seed in range(70):
        rng = Rng(seed)
        board = scattered(6, 8, 6, rng)
        moves = careless_game(board, rng)
        found = review(board, moves)
        assert (found.status, found.spoiled_by) == move_by_move(board, moves, solvable)
        assert_good_advice(found, board, moves, solvable)
        statuses[found.status] += 1
    assert min(statuses["sound"], statuses["spoiled"], statuses["dead"]) >= 10


@pytest.mark.parametrize(("board", "moves", "spoiled_by"), GAMES[::12])
def test_a_game_is_sound_until_its_fatal_move(board, moves, spoiled_by):
    assert review(board, moves[:spoiled_by]) == Review("sound")
    assert review(board, moves[: spoiled_by + 1]).spoiled_by == spoiled_by


@pytest.mark.parametrize(("board", "moves", "spoiled_by"), GAMES[::12])
def test_neither_a_guide_nor_the_order_of_cells_changes_the_finding(board, moves, spoiled_by):
    backwards = [(b, a) for a, b in moves]
    for guide in (solve(board).solution, solve(after(board, moves[:spoiled_by])).solution, moves):
        assert finish(review_steps(board, backwards, guide=Deal(board, guide))).spoiled_by == spoiled_by


def test_a_board_without_moves_is_judged_as_it_stands():
    assert review(Board.parse("--"), []) == Review("sound")
    assert review(Board.parse("1m 2p\n2p 1m"), []) == Review("dead")


def test_every_budget_gives_unknown_or_the_full_answer():
    board, moves, _ = GAMES[1]
    enough = sum(1 for _ in review_steps(board, moves)) + 1
    found = [review(board, moves, budget) for budget in range(enough + 1)]
    assert found[0] == Review("unknown")
    assert set(found) == {Review("unknown"), review(board, moves)}


@pytest.mark.parametrize("start", [review, review_steps])
def test_a_negative_budget_is_refused_at_once(start):
    with pytest.raises(ValueError, match="budget cannot be negative"):
        start(Board.parse("1m 1m"), [], -1)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (((0, 2), (0, 3)), r"no tile at \(0, 2\)"),
        (((1, 2), (0, 3)), r"no tile at \(0, 3\)"),
        (([0, 0], [7, -1]), r"no tile at \(7, -1\)"),
        (((0, 0), (0, 0)), "twice"),
        (((0, 0), (0, 1)), "different faces"),
        (((0, 0), (1, 1)), "no route"),
    ],
)
@pytest.mark.parametrize("budget", [0, 1000])
def test_an_illegal_move_is_named_with_its_cause(move, cause, budget):
    board = Board.parse("1m 2p 3s 3s\n2p 1m 3s 3s")
    with pytest.raises(ValueError, match=f"move 1 is illegal: .*{cause}"):
        review(board, [((0, 2), (0, 3)), move], budget)
