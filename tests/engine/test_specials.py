"""test_stones.py and test_journey.py also try the solver, the review and blunders on boards with specials."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect import Board, shuffle, solve
from mahjong_connect.board import freeing
from mahjong_connect.errors import BadInputError
from mahjong_connect.game import Game
from mahjong_connect.journey import stuck_after
from mahjong_connect.routes import length
from mahjong_connect.solving.deadlock import smallest_deadlock_steps
from mahjong_connect.work import finish
from tests.engine.exhaustive import clearable
from tests.engine.reference import cases, cheapest_line, clears, keeping, special_boards, twin_pairs

EVERY_KIND = "1m! 1m [] 1m* 1m@ ||"


def test_every_labelled_position():
    labelled = cases("specials")
    assert len(labelled) == 100
    for case in labelled:
        board, move = Board.parse(case["board"]), case["move"]
        assert str(board) == case["board"]
        assert [[*a, *b] for a, b in board.pairs()] == sorted(case["pairs"])
        assert [[*a, *b] for a, b in board.pairs() if stuck_after(board, (a, b))] == sorted(case["blunders"])
        assert not move or str(board.play(move[:2], move[2:])) == case["after"]
        verdict = solve(board)
        assert verdict.status == case["verdict"]
        assert verdict.status == "dead" or clears(board, verdict.solution)


@given(special_boards())
def test_routes_and_moves_follow_the_rules(board):
    for a, b in twin_pairs(board):
        route = board.route(a, b)
        assert (route and (len(route) - 2, length(route))) == cheapest_line(board, a, b)
        assert ((a, b) in board.pairs()) == bool(route)
        assert not route or board.play(a, b) == keeping(board, board.tiles.keys() - {a, b})


@given(special_boards(4, 5))
def test_the_smallest_deadlock_agrees_with_trying_every_set_of_faces(board):
    faces = sorted(set(board.tiles.values()))
    sets = [
        {cell for cell, face in board.tiles.items() if face in some}
        for count in range(1, len(faces) + 1)
        for some in combinations(faces, count)
    ]
    stuck = [cells for cells in sets if not keeping(board, cells).pairs()]
    smallest = [cells for cells in stuck if len(cells) == min(map(len, stuck))]
    assert finish(smallest_deadlock_steps(board)) in (smallest or [set()])


@given(special_boards(4, 5), st.randoms())
def test_a_game_never_carries_a_wrong_verdict_forward(board, random):
    game = Game.on("id", board).learn(solve(board), 0)
    assert not (board.specials and game.can_shuffle)
    while pairs := game.board.pairs():
        assert game.hint().hinted in pairs
        game = game.play(*random.choice(pairs))
        assert game.verdict.solution is None or clears(game.board, game.verdict.solution)
        assert game.verdict.status != "dead" or not clearable(game.board)


@given(special_boards())
def test_text_and_codes_keep_the_specials(board):
    assert Board.parse(str(board)) == Board.from_code(board.code()) == board


def test_the_forms_are_frozen():
    board = Board.parse(EVERY_KIND)
    assert board.code() == "1x6KaaXMaLaW"
    assert board.specials == {(0, 0): "key", (0, 2): "crate", (0, 3): "ice", (0, 4): "lock", (0, 5): "gate"}
    assert Board.parse('sep=;\r\n1M!;1m;"[]";1m*;1m@;||\r\n') == board
    assert len({board, Board(1, 6, board.tiles, specials=board.specials), Board(1, 6, board.tiles)}) == 2
    with pytest.raises(TypeError):
        board.specials[0, 1] = "ice"


def test_what_frees_each_special():
    board = Board.parse(EVERY_KIND)
    assert [freeing(board, (0, col)) for col in range(6)] == [
        *([], [], [(0, 1), (0, 3)]),
        *([(0, 4)], [(0, 0)], [(0, 0)]),
    ]


def test_one_crate_does_not_break_the_next_and_crates_may_remain():
    board = Board.parse("1m 1m [] []")
    assert str(board.play((0, 0), (0, 1))) == "-- -- -- []"
    assert solve(board).status == "clearable"


@pytest.mark.parametrize(
    ("text", "cols", "stuck"),
    [("1m! 1m 1m 1m@", (1, 2), {(0, 0), (0, 3)}), ("1m* 1m -- 1m 1m", (3, 4), {(0, 0), (0, 1)})],
)
def test_the_two_traps(text, cols, stuck):
    board = Board.parse(text)
    assert solve(board).status == "clearable"
    assert stuck_after(board, ((0, cols[0]), (0, cols[1]))) == stuck


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: Board.parse("1m*! 1m"), BadInputError, "two specials on one cell, in row 1, column 1"),
        (lambda: Board.parse("1m 1m []*"), BadInputError, "two specials"),
        (lambda: Board.from_code("1x2aKMa"), BadInputError, "two specials on one cell, in row 1, column 2"),
        (lambda: Board.from_code("1x3aaKW"), BadInputError, "two specials"),
        (lambda: Board.parse("1m 1m --*"), BadInputError, "ice, .* on no tile, in row 1, column 3"),
        (lambda: Board.parse("1m 1m *"), BadInputError, "on no tile"),
        (lambda: Board.from_code("1x3aaMY"), BadInputError, "on no tile"),
        (lambda: Board(1, 1, {}, specials={(0, 0): "ice"}), BadInputError, "on no tile"),
        (lambda: Board.parse("1m@ 1m"), BadInputError, "no key"),
        (lambda: Board.parse("1m 1m ||"), BadInputError, "no key"),
        (lambda: Board.parse("1m* 1m", slide="left"), BadInputError, "specials .* cannot slide"),
        (lambda: Board.from_code("1x2aM"), BadInputError, "cut short"),
        (lambda: Board.from_code("1x2aaM"), BadInputError, "too long"),
        (lambda: Board.parse("*1m 1m"), ValueError, r"After a face, \* is ice"),
        (lambda: Board.parse("1m[] 1m"), ValueError, "crate at .* is on a tile"),
        (lambda: Board(1, 1, {}, stones=[(0, 0)], specials={(0, 0): "crate"}), ValueError, "on a stone"),
        (lambda: Board(1, 1, {}, specials={(0, 1): "crate"}), ValueError, "off the board"),
        (lambda: Board(1, 1, {}, specials={(0, 0): "bomb"}), ValueError, "unknown special 'bomb'"),
        (lambda: Board(1, 1, {}, specials=[(0, 0)]), TypeError, "the specials must be"),
        (lambda: Board.parse("1m* 1m").play((0, 0), (0, 1)), ValueError, r"the ice on \(0, 0\)"),
        (lambda: shuffle(Board.parse("1m! 1m"), 1), ValueError, "specials cannot be shuffled"),
    ],
)
def test_refusals_name_their_cause(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()
