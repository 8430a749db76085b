from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect import Board
from mahjong_connect.board import sightlines, terrain
from mahjong_connect.routes import length, to_spot
from mahjong_connect.routes.lines import crossed
from tests.engine.reference import boards, cases, cheapest_line, twin_pairs


def turns(route):
    return len(route) - 2


def is_open(board, line):
    straight = all((a[0] == b[0]) != (a[1] == b[1]) for a, b in pairwise(line))
    return straight and not any(cell in board.tiles for cell in crossed(line))


def test_every_labelled_route():
    for case in cases("routes"):
        board = Board.parse(case["board"])
        routes = [board.route(a, b) for a, b in board.pairs()]
        assert [[*route[0], *route[-1], turns(route), length(route)] for route in routes] == sorted(
            case["pairs"]
        )


@given(boards())
def test_routes_agree_with_a_step_by_step_search(board):
    for a, b in twin_pairs(board):
        route = board.route(b, a)
        assert (route and (turns(route), length(route))) == cheapest_line(board, a, b)
        assert ((a, b) in board.pairs()) == terrain(board).joins(b, a) == bool(route)
        if route:
            assert (route[0], route[-1]) == (b, a)
            assert is_open(board, route)


@given(boards(), st.randoms())
def test_sightlines_stay_true_as_tiles_leave(board, random):
    sight, tiles = sightlines(board), dict(board.tiles)
    for a, b in random.sample(twin_pairs(board), len(twin_pairs(board))):
        if a in tiles and b in tiles:
            assert sight.joins(to_spot(b), to_spot(a)) == bool(
                Board(board.rows, board.cols, tiles).route(a, b)
            )
            for cell in (a, b):
                sight.remove(to_spot(cell))
                del tiles[cell]


@given(boards())
def test_every_refusal_has_a_true_reason(board):
    for a, b in set(twin_pairs(board)) - set(board.pairs()):
        line = terrain(board).detour(a, b)
        assert (line and (turns(line), length(line))) == cheapest_line(board, a, b, most_turns=3)
        assert not line or is_open(board, line)
        route, blockers = terrain(board).nearest_blocked(a, b)
        assert blockers == [cell for cell in crossed(route) if cell in board.tiles] != []


def test_only_twins_have_a_route():
    board = Board.parse("1m 2m --\n2m 1m --")
    assert board.route((0, 0), (1, 1)) is None  # corner to corner
    assert board.route((0, 0), (0, 1)) is None
    assert board.route((0, 0), (0, 0)) is None
    assert board.route((0, 2), (1, 2)) is None
    assert board.route((0, 0), (9, 9)) is None
