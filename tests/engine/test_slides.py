import pickle

import pytest
from hypothesis import given

from mahjong_connect import Board
from mahjong_connect.board import shifts
from mahjong_connect.errors import BadInputError
from mahjong_connect.slides import SLIDES, transposed
from tests.engine.reference import cases, settled, sliding_boards


def test_the_labelled_moves():
    labelled = cases("slides")
    assert {case["slide"] for case in labelled} == set(SLIDES)
    for case in labelled:
        board = Board.parse(case["board"], case["slide"])
        assert board.play(case["move"][:2], case["move"][2:]) == Board.parse(case["after"], case["slide"])


@given(sliding_boards())
def test_every_move_agrees_with_sliding_one_step_at_a_time(board):
    for pair in board.pairs():
        left = {cell: cell for cell in board.tiles if cell not in pair}
        origins = settled(board.rows, board.cols, left, board.slide)
        assert shifts(board, *pair) == {source: cell for cell, source in origins.items() if source != cell}
        expected = sorted((cell, board.tiles[source]) for cell, source in origins.items())
        assert list(board.play(*pair).tiles.items()) == expected
        assert Board.from_code(board.play(*pair).code()).slide == board.slide


def test_nothing_shifts_on_a_still_board():
    assert shifts(Board.parse("1m 2p\n1m 2p"), (0, 0), (1, 0)) == {}


@given(sliding_boards())
def test_a_transposed_slide_moves_the_transposed_board_alike(board):
    def turned(board):
        tiles = {cell[::-1]: face for cell, face in board.tiles.items()}
        return Board(board.cols, board.rows, tiles, transposed(board.slide))

    assert turned(turned(board)) == board
    if transposed(board.slide) != board.slide:  # the two stages would come in the other order
        for a, b in board.pairs():
            assert turned(board.play(a, b)) == turned(board).play(a[::-1], b[::-1])


@given(sliding_boards())
def test_the_slide_is_part_of_a_board_and_its_code_but_not_of_its_text(board):
    still = Board.parse(str(board))
    assert (still.slide, still.tiles) == (None, board.tiles)
    assert still != board
    assert board.code() == f"{board.slide}-{still.code()}"
    copies = (
        Board.from_code(board.code()),
        Board.parse(str(board), board.slide),
        pickle.loads(pickle.dumps(board)),
    )
    assert set(copies) == {board}


@pytest.mark.parametrize("slide", ["sideways", "Down", ""])
def test_an_unknown_slide_is_refused(slide):
    with pytest.raises(BadInputError, match=r"unknown slide .* down, up"):
        Board.parse("1m 1m", slide)


@given(sliding_boards())
def test_a_board_is_refused_exactly_when_it_is_not_at_rest(board):
    for slide in SLIDES:
        if settled(board.rows, board.cols, board.tiles, slide) == board.tiles:
            assert Board.parse(str(board), slide).slide == slide
        else:
            with pytest.raises(BadInputError, match="not at rest"):
                Board.parse(str(board), slide)
