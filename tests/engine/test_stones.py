from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect import Board, review, shuffle, solve
from mahjong_connect.board import frame, terrain
from mahjong_connect.errors import BadInputError
from mahjong_connect.routes import length
from mahjong_connect.routes.lines import crossed
from mahjong_connect.solving.solver import best_guess
from mahjong_connect.solving.traps import trap_steps
from mahjong_connect.work import finish
from tests.engine.reference import (
    after,
    cases,
    cheapest_line,
    clears,
    special_boards,
    stony_boards,
    twin_pairs,
)


@cache
def can_be_cleared(board):
    return not board.tiles or any(can_be_cleared(board.play(*pair)) for pair in board.pairs())


def test_every_labelled_position():
    labelled = cases("stones")
    assert len(labelled) == 100
    for case in labelled:
        board = Board.parse(case["board"])
        assert str(board) == case["board"]
        assert [[*a, *b] for a, b in board.pairs()] == sorted(case["pairs"])
        verdict = solve(board)
        assert verdict.status == case["verdict"]
        assert verdict.status == "dead" or clears(board, verdict.solution)
        assert not case["pairs"] or best_guess(board) in board.pairs()


@given(stony_boards())
def test_routes_go_round_stones(board):
    for a, b in twin_pairs(board):
        route = board.route(a, b)
        assert (route and (len(route) - 2, length(route))) == cheapest_line(board, a, b)
        assert ((a, b) in board.pairs()) == bool(route)
        if not route:
            line, blockers = terrain(board).nearest_blocked(a, b)
            assert blockers == [cell for cell in crossed(line) if cell in {*board.tiles, *board.stones}]
            alone = Board(board.rows, board.cols, dict.fromkeys((a, b), "1m"), stones=board.stones)
            assert board.stones.isdisjoint(blockers) == bool(alone.pairs())


@given(stony_boards(4, 5) | special_boards(4, 5), st.randoms())
def test_the_solver_the_review_and_the_traps_agree_with_trying_every_order(board, random):
    positions, moves = [board], []
    while pairs := positions[-1].pairs():
        assert best_guess(positions[-1]) in pairs
        moves.append(random.choice(pairs))
        positions.append(positions[-1].play(*moves[-1]))
    alive = [can_be_cleared(position) for position in positions]
    assert [solve(position).status == "clearable" for position in positions] == alive
    assert review(board, moves).spoiled_by == (alive.index(False) - 1 if alive[0] and not alive[-1] else None)
    trapped = {
        position.tiles[pair[0]]
        for position in filter(can_be_cleared, positions)
        for pair in position.pairs()
        if not can_be_cleared(position.play(*pair))
    }
    traps = finish(trap_steps(board, moves))
    assert {trap.face for trap in traps} == trapped
    assert not any(can_be_cleared(positions[trap.played].play(*trap.pair)) for trap in traps)


@given(stony_boards())
def test_text_codes_and_play_keep_the_stones(board):
    assert Board.parse(str(board)) == Board.from_code(board.code()) == board
    assert frame(after(board, board.pairs()[:1])) == frame(board)


def test_a_stone_is_part_of_the_board_but_no_tile():
    board = Board.parse("1m ## 1m")
    assert (board.stones, list(board.tiles), board.code()) == ({(0, 1)}, [(0, 0), (0, 2)], "1x3aYa")
    assert len({board, Board(1, 3, board.tiles, stones=[[0, 1]]), Board.parse("1m -- 1m")}) == 2
    assert solve(Board.parse("## ##")).solution == ()
    with pytest.raises(ValueError, match=r"no tile at \(0, 1\)"):
        board.play((0, 0), (0, 1))


@pytest.mark.parametrize("text", ["1m,##,1m\r\n,,##\r\n", '"1m";"##";"1m"\n;;"##"', "1m\t##\t1m\n\t\t##"])
def test_a_spreadsheet_can_hold_stones(text):
    assert Board.parse(text).code() == "2x3aYaZZY"


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: Board.from_code("left-1x3aaY"), BadInputError, "stones cannot slide"),
        (lambda: Board.parse("1m ## 1m", slide="left"), BadInputError, "stones cannot slide"),
        (lambda: Board(1, 2, {(0, 0): "1m", (0, 1): "1m"}, stones=[(0, 1)]), ValueError, "is on a tile"),
        (lambda: Board(1, 2, {}, stones=[(0, 2)]), ValueError, "is off the board"),
        (lambda: Board(1, 2, {}, stones=[(-1, 0)]), ValueError, "is off the board"),
        (lambda: Board(1, 2, {}, stones=(0, 1)), TypeError, "a cell must be two whole numbers"),
        (lambda: Board(1, 2, {}, stones=3), TypeError, "the stones must be"),
        (lambda: Board.parse("1m # 1m"), ValueError, "A stone is ##"),
        (lambda: shuffle(Board.parse("1m ## 1m"), 1), ValueError, "stones cannot be shuffled"),
    ],
)
def test_refusals_name_their_cause(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()
