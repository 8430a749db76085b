import csv
import doctest
import io
import pickle
import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mahjong_connect
from mahjong_connect import Board, daily, deal, review, shuffle, solve
from mahjong_connect.errors import BadInputError
from tests.engine.reference import boards, sliding_boards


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
    [
        "1M 2P\n2p 1m",
        "1m\t2p\r\n2p,1m\r\n",
        "\ufeff\n 1m, 2p \n\n\n2p\u00a0 1m,\n\n",
        "1m 2p\r2p 1m",
        "1m,2p,\n2p,1m,",
        "\t1m 2p\n\t2p 1m\n\t",
        '"1m"; "2p";;\n"2p";"1m";;\n;;;\n',
        "sep=;\r\n1m;2p\r\n2p;1m\r\n",
        '\ufeff"sep=,"\n1m,2p\n2p,1m',
        "SEP=\t\n1m\t2p\n2p\t1m",
        "sep=|\n1m|2p\n2p|1m",
        "sep=;;;\n1m;2p;;\n2p;1m;;",
    ],
)
def test_text_as_people_type_it(text):
    assert str(Board.parse(text)) == "1m 2p\n2p 1m"


@given(boards(), st.sampled_from(",;\t"), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), st.booleans())
def test_a_grid_as_a_spreadsheet_saves_it(board, delimiter, quoting, closed):
    grid = [[board.tiles.get((row, col), "") for col in range(board.cols)] for row in range(board.rows)]
    grid[-1][-1] = grid[-1][-1] or "--"  # a sheet ends with the last row and column that hold anything
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows(row + [""] * closed for row in grid)
    assert Board.parse(file.getvalue()) == board


def test_a_blank_is_an_empty_cell():
    assert str(Board.parse("1m,,2m\n2m,,1m")) == "1m -- 2m\n2m -- 1m"
    assert str(Board.parse(",,\n1m,,1m\n,,")) == "-- -- --\n1m -- 1m\n-- -- --"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("1m 1m\n2m", "ragged rows: row 2"),
        ("1m 1m\n8z 8z", "unknown face '8z' in row 2, column 1"),
        ("1m|1m", "unknown face .* spaces, commas, semicolons or tabs"),
        ("1m,,1m\n2m,2m", "ragged rows: row 2 has 2 cells but row 1 has 3"),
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
        ("sideways-1x2aa", "unknown slide 'sideways'"),
        ("left-1x3aZa", "not at rest: the tile in row 1, column 3"),
        ("0x0", "at least one"),
        ("1x40" + "Z" * 40, "too large"),
        ("9x9" + "Z" * 100_000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_codes_are_refused_by_cause(code, cause):
    with pytest.raises(BadInputError, match=cause) as refusal:
        Board.from_code(code)
    error = pickle.loads(pickle.dumps(refusal.value))
    assert str(error) == error.template.format(**error.fields) == str(refusal.value)


@st.composite
def damaged(draw, written):
    text = draw(written)
    at = draw(st.integers(0, len(text)))
    return (
        text[:at] + draw(st.text('019xmaZ-{} ,;"\t\r\n\0', max_size=3)) + text[at + draw(st.integers(0, 3)) :]
    )


@settings(max_examples=300)
@given(damaged(boards().map(str)) | st.text('1m- ,;"\t\r\n') | st.text())
def test_any_text_is_a_board_or_is_refused_by_cause(text):
    board = outcome(Board.parse, text)
    if isinstance(board, ValueError):
        assert re.search(
            "empty|ragged|unknown face|odd number|more than four|too large|no tile|no key|special", str(board)
        )
    else:
        assert len(board.tiles) == len(re.findall("[1-9][mpszf]", text.lower().replace('"', "")))


@settings(max_examples=300)
@given(damaged((boards() | sliding_boards()).map(Board.code)) | st.text())
def test_any_code_is_a_board_or_has_a_refusal_to_show(code):
    board = outcome(Board.from_code, code)
    if isinstance(board, ValueError):
        assert isinstance(board, BadInputError)
        assert str(board).endswith(".")
    else:
        assert Board.from_code(board.code()) == board


def outcome(read, text):
    try:
        return read(text)
    except ValueError as error:
        return error


PAIR = Board.parse("1m 1m")


@pytest.mark.parametrize(
    ("call", "arguments", "cause"),
    [
        (Board, (1.0, 2, {}), "number of rows"),
        (Board, (1, "2", {}), "number of columns"),
        (Board, (1, 2, ["1m", "1m"]), "tiles must be of type Mapping, not list"),
        (Board, (1, 2, {(0.5, 0): "1m", (0, 1): "1m"}), r"two whole numbers.*\(0.5, 0\)"),
        (Board, (1, 2, {(0, 0): 1, (0, 1): 1}), "face"),
        (Board, (1, 2, {}, True), "slide"),
        (Board.parse, (b"1m 1m",), "text must be of type str, not bytes"),
        (Board.from_code, (None,), "code"),
        (PAIR.route, (0, 1), "cell"),
        (PAIR.play, ((0, 0), (0, 1, 0)), "cell"),
        (deal, (["small"], 1), "size"),
        (deal, ("small", 1.5), "seed"),
        (deal, ("small", 1, None), "style"),
        (daily, ("2026-12-25",), "day must be of type date, not str"),
        (shuffle, ("1m 1m", 1), "board"),
        (solve, (deal("small", 1),), "board must be of type Board, not Deal"),
        (solve, (PAIR, None), "budget"),
        (review, (None, []), "board"),
        (review, (PAIR, None), "moves"),
        (review, (PAIR, [(0, 0, 0, 1)]), "move must be two cells"),
        (review, (PAIR, ((0, 0), (0, 1))), "cell"),
    ],
)
def test_the_wrong_kind_of_argument_is_named(call, arguments, cause):
    with pytest.raises(TypeError, match=cause):
        call(*arguments)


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
