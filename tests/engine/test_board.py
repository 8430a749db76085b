import doctest
import pickle
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mahjong_connect
from mahjong_connect import Board
from tests.engine.reference import boards


@given(boards())
def test_text_and_code_give_the_board_back(board):
    assert (
        Board.parse(str(board)) == Board.from_code(board.code()) == pickle.loads(pickle.dumps(board)) == board
    )
    assert hash(Board.parse(str(board))) == hash(board)
    assert quote(board.code()) == board.code()


def test_the_code_is_frozen():
    assert Board.parse("1m 9s --\n1m 9s --\n2f 7z 1p\n2f 7z 1p").code() == "4x3aAZaAZJHjJHj"


@pytest.mark.parametrize(
    "text",
    ["1M 2P\n2p 1m", "1m\t2p\r\n2p,1m\r\n", "\ufeff\n 1m, 2p \n\n\n2p\u00a0 1m,\n\n", "1m 2p\r2p 1m"],
)
def test_text_as_people_type_it(text):
    assert str(Board.parse(text)) == "1m 2p\n2p 1m"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("1m 1m\n2m", "ragged rows: row 2"),
        ("1m 1m\n8z 8z", "unknown face '8z' in row 2, column 1"),
        ("1m 1m 1m --", "odd number"),
        ("1m 1m 1m 1m 1m 1m", "more than four"),
        ("-- " * 33, "too large"),
        ("-- " * 100_000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text_is_refused_by_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Board.parse(text)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "size"),
        ("2x2aab", "cut short"),
        ("1x2aab", "too long"),
        ("1x2a!", "unknown face '!'"),
        ("1x2ab", "odd number"),
        ("1x6aaaaaa", "more than four"),
        ("0x0", "at least one"),
        ("1x40" + "Z" * 40, "too large"),
        ("9x9" + "Z" * 100_000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_codes_are_refused_by_cause(code, cause):
    with pytest.raises(ValueError, match=cause):
        Board.from_code(code)


@given(st.text("12xmpaZ- ,\n") | st.text())
def test_any_text_is_a_board_or_a_value_error(text):
    for read in (Board.parse, Board.from_code):
        try:
            board = read(text)
        except ValueError:
            continue
        assert len(board.tiles) % 2 == 0


def test_an_illegal_move_is_refused():
    with pytest.raises(ValueError, match="not twins that a route joins"):
        Board.parse("1m 2m\n2m 1m").play((0, 0), (1, 1))


@pytest.mark.parametrize("module", [mahjong_connect, mahjong_connect.board])
def test_the_examples_in_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried
    assert not failed


def test_the_exported_names():
    """Each of these is a promise."""
    functions = {"daily", "deal", "review", "shuffle", "solve"}
    types = {"Board", "Cell", "Deal", "Pair", "Review", "Route", "Verdict"}
    assert set(mahjong_connect.__all__) == functions | types
