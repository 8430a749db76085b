"""Winter, Harbour and Castle. tests/makers/test_journey.py checks how fair and how hard they are."""

import hashlib

import pytest

from mahjong_connect import solve
from mahjong_connect.journey import COUNT, level, stuck_after
from mahjong_connect.journey.worlds import WORLDS, world_of
from tests.engine.reference import clears

LATER = WORLDS[1:]
BOARDS = {number: level(number).board for world in LATER for number in world.levels}


def test_the_levels_are_frozen():
    assert [(world.name, world.first) for world in LATER] == [
        ("winter", 301),
        ("harbour", 361),
        ("castle", 421),
    ]
    assert list(BOARDS) == list(range(301, COUNT + 1)) == list(range(301, 481))
    codes = " ".join(board.code() for board in BOARDS.values())
    assert hashlib.sha256(codes.encode()).hexdigest()[:12] == "ad9d531dd4e2"


def test_each_is_soon_proved_clearable():
    for number, board in BOARDS.items():
        assert clears(board, solve(board, budget=2000).solution), number


def test_each_has_large_tiles_no_empty_edge_and_a_shape_of_its_own():
    for number, board in BOARDS.items():
        assert board.rows <= 10
        assert board.cols <= 7
        rows, cols = zip(*board.tiles, *board.stones, *board.specials, strict=True)
        assert (min(rows), min(cols), max(rows), max(cols)) == (0, 0, board.rows - 1, board.cols - 1), number
    assert len({(*board.tiles, *board.specials.items()) for board in BOARDS.values()}) == len(BOARDS)


def test_each_has_its_worlds_special_and_only_a_second_half_mixes_in_earlier_ones():
    for number, board in BOARDS.items():
        world, kinds = world_of(number), set(board.specials.values())
        assert kinds & (set(world.specials) - {"key"})
        assert kinds <= {kind for other in LATER if other.first <= number for kind in other.specials}
        assert number >= world.first + 30 or (kinds <= set(world.specials) and not board.stones)


def test_no_face_among_the_keys_is_drawn_as_a_key():
    assert not any("9p" in BOARDS[number].tiles.values() for number in WORLDS[-1].levels)


@pytest.mark.parametrize("world", LATER, ids=lambda world: world.name)
def test_the_third_level_offers_its_trap_at_once(world):
    board = BOARDS[world.first + 2]
    assert any(stuck_after(board, pair) for pair in board.pairs())
