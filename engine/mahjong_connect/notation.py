"""Boards as text for people and as codes for links. Both forms are frozen."""

import csv
import re
from typing import NamedTuple

from .errors import BadInputError, check_type
from .tiles import FACES, Cell, Face

_TEXT_FORM = (
    "Write one line a row, with cells apart by spaces, commas, semicolons or tabs. "
    "A cell is 1m-9m, 1p-9p, 1s-9s, 1z-7z, 1f or 2f; an empty one is -- or, in a spreadsheet, blank. "
    "A stone is ##."
)

_EMPTY = "--"
_STONE = "##"
_LONGEST_INPUT = 20_000
# Letters only, so that no chat app takes the end of a code for punctuation.
_LETTER_OF = dict(zip((*FACES, _STONE, _EMPTY), "abcdefghijklmnopqrstuvwxyzABCDEFGHIJYZ", strict=True))
_FACE_OF = {letter: face for face, letter in _LETTER_OF.items()}


class Layout(NamedTuple):
    """The parts of a board, not yet known to make one."""

    rows: int
    cols: int
    tiles: dict[Cell, Face]
    slide: str | None
    stones: frozenset[Cell]


def read_text(text: str) -> Layout:
    check_type("board text", text, str)
    if len(text) > _LONGEST_INPUT:
        raise ValueError(f"the board text is too large: {len(text)} characters, at most {_LONGEST_INPUT}")
    grid = _without_padding(_read_rows(text.replace("\ufeff", "").lower()))
    for number, cells in enumerate(grid, 1):
        if unknown := next((cell for cell in cells if cell and cell not in _LETTER_OF), None):
            place = f"row {number}, column {cells.index(unknown) + 1}"
            raise ValueError(f"unknown face {unknown[:12]!r} in {place}. {_TEXT_FORM}")
        if len(cells) != len(grid[0]):
            fault = f"row {number} has {len(cells)} cells but row 1 has {len(grid[0])}"
            raise ValueError(f"ragged rows: {fault}. {_TEXT_FORM}")
    return _from_cells(len(grid), len(grid[0]), [cell for cells in grid for cell in cells], None)


def _read_rows(text: str) -> list[list[str]]:
    """The cells of each line, with "" for a blank one."""
    # Where faces are apart by spaces, a tab only indents or aligns them.
    marks = ",;" if re.search(r"\S +\S", text) else ",;\t"
    delimiter = next((mark for mark in marks if mark in text), ",")
    lines = [line for line in text.splitlines() if line.strip() or delimiter in line]
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return [[cell for field in row for cell in field.split() or [""]] for row in rows]


def _without_padding(rows: list[list[str]]) -> list[list[str]]:
    """Drop the blanks that are no cells, such as the one after a comma that ends each line."""
    width = max((col for cells in rows for col, cell in enumerate(cells, 1) if cell), default=0)
    if not width:
        raise ValueError(f"the board text is empty. {_TEXT_FORM}")
    grid = [cells[:width] for cells in rows if any(cells) or len(cells) >= width]
    written = [cells for cells in grid if any(cells)]
    # Blank rows under a grid that has no other blank are a spreadsheet's leftovers.
    return written if all(map(all, grid[: len(written)])) else grid


def write_text(layout: Layout) -> str:
    return "\n".join(map(" ".join, _to_grid(layout)))


def read_code(code: str) -> Layout:
    check_type("board code", code, str)
    if len(code) > _LONGEST_INPUT:
        raise BadInputError(
            "The board code is too large (characters: {found}, limit: {limit}).",
            found=len(code),
            limit=_LONGEST_INPUT,
        )
    match = re.fullmatch(r"(?:([a-z-]+)-)?([0-9]{1,4})x([0-9]{1,4})(.*)", code.strip(), re.DOTALL)
    if not match:
        raise BadInputError("The board code does not begin with a size such as 8x14.")
    slide, rows, cols, letters = match[1], int(match[2]), int(match[3]), match[4]
    if unknown := next((letter for letter in letters if letter not in _FACE_OF), None):
        raise BadInputError("There is an unknown face {face} in the board code.", face=repr(unknown))
    counts = {"found": len(letters), "needed": rows * cols}
    if len(letters) < rows * cols:
        raise BadInputError("The board code is cut short (cells found: {found}, needed: {needed}).", **counts)
    if len(letters) > rows * cols:
        raise BadInputError("The board code is too long (cells found: {found}, needed: {needed}).", **counts)
    return _from_cells(rows, cols, [_FACE_OF[letter] for letter in letters], slide)


def write_code(layout: Layout) -> str:
    letters = [_LETTER_OF[cell] for cells in _to_grid(layout) for cell in cells]
    code = f"{layout.rows}x{layout.cols}{''.join(letters)}"
    return f"{layout.slide}-{code}" if layout.slide else code


def _from_cells(rows: int, cols: int, cells: list[str], slide: str | None) -> Layout:
    """`cells` are as the text form has them, in reading order."""
    tiles = {divmod(index, cols): cell for index, cell in enumerate(cells) if cell in FACES}
    stones = frozenset(divmod(index, cols) for index, cell in enumerate(cells) if cell == _STONE)
    return Layout(rows, cols, tiles, slide, stones)


def _to_grid(layout: Layout) -> list[list[str]]:
    filled = layout.tiles | dict.fromkeys(layout.stones, _STONE)
    return [[filled.get((row, col), _EMPTY) for col in range(layout.cols)] for row in range(layout.rows)]
