"""Boards as text for people and as codes for links. Both forms are frozen."""

import csv
import re
from typing import NamedTuple

from .errors import BadInputError, check_type
from .specials import Special
from .tiles import FACES, Cell, Face

_TEXT_FORM = (
    "Write one line a row, with cells apart by spaces, commas, semicolons or tabs. "
    "A cell is 1m-9m, 1p-9p, 1s-9s, 1z-7z, 1f or 2f; an empty one is -- or, in a spreadsheet, blank. "
    "A stone is ##, a crate [] and a gate ||. After a face, * is ice, ! a key and @ a lock."
)

_EMPTY = "--"
_STONE = "##"
_LONGEST_INPUT = 20_000
_SIGN_OF = {"ice": "*", "key": "!", "lock": "@", "crate": "[]", "gate": "||"}
_SPECIAL_OF = {sign: special for special, sign in _SIGN_OF.items()}
_SIGN = re.compile("|".join(map(re.escape, _SPECIAL_OF)))
# Letters only, so that no chat app takes the end of a code for punctuation.
_LETTER_OF = dict(zip(FACES, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ", strict=True))
_LETTER_OF |= {"!": "K", "@": "L", "*": "M", "||": "W", "[]": "X", _STONE: "Y", _EMPTY: "Z"}
_TEXT_OF = {letter: text for text, letter in _LETTER_OF.items()}
_CELL_IN_CODE = re.compile("([KLM]*)([^KLM])")


class Layout(NamedTuple):
    """The parts of a board, not yet known to make one."""

    rows: int
    cols: int
    tiles: dict[Cell, Face]
    slide: str | None
    stones: frozenset[Cell]
    specials: dict[Cell, Special]


def read_text(text: str) -> Layout:
    check_type("board text", text, str)
    if len(text) > _LONGEST_INPUT:
        raise ValueError(f"the board text is too large: {len(text)} characters, at most {_LONGEST_INPUT}")
    grid = _without_padding(_read_rows(text.replace("\ufeff", "").lower()))
    for number, cells in enumerate(grid, 1):
        if unknown := next((cell for cell in cells if not _is_known(cell)), None):
            place = f"row {number}, column {cells.index(unknown) + 1}"
            raise ValueError(f"unknown face {unknown[:12]!r} in {place}. {_TEXT_FORM}")
        if len(cells) != len(grid[0]):
            fault = f"row {number} has {len(cells)} cells but row 1 has {len(grid[0])}"
            raise ValueError(f"ragged rows: {fault}. {_TEXT_FORM}")
    return _from_cells(len(grid), len(grid[0]), [cell for cells in grid for cell in cells], None)


def _is_known(cell: str) -> bool:
    """Signs in the wrong place pass, to be refused by cause."""
    bare = _SIGN.sub("", cell)
    return cell.startswith(bare) and (not bare or bare in _LETTER_OF)


def _read_rows(text: str) -> list[list[str]]:
    """The cells of each line, with "" for a blank one."""
    if stated := re.match(r'\s*"?sep=([^"\r\n])[^\r\n]*', text):  # Excel's first line
        delimiter, text = stated[1], text[stated.end() :]
    else:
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
    if unknown := next((letter for letter in letters if letter not in _TEXT_OF), None):
        raise BadInputError("There is an unknown face {face} in the board code.", face=repr(unknown))
    cells = [
        "".join(_TEXT_OF[letter] for letter in last + signs)
        for signs, last in _CELL_IN_CODE.findall(letters.rstrip("KLM"))
    ]
    counts = {"found": len(cells), "needed": rows * cols}
    if len(cells) < rows * cols:
        raise BadInputError("The board code is cut short (cells found: {found}, needed: {needed}).", **counts)
    if letters.endswith(("K", "L", "M")):  # the start of one more
        counts["found"] += 1
    if counts["found"] > rows * cols:
        raise BadInputError("The board code is too long (cells found: {found}, needed: {needed}).", **counts)
    return _from_cells(rows, cols, cells, slide)


def write_code(layout: Layout) -> str:
    # A sign follows its face in text, but its letter comes first.
    letters = [
        _LETTER_OF.get(cell[2:], "") + _LETTER_OF[cell[:2]] for row in _to_grid(layout) for cell in row
    ]
    code = f"{layout.rows}x{layout.cols}{''.join(letters)}"
    return f"{layout.slide}-{code}" if layout.slide else code


def _from_cells(rows: int, cols: int, cells: list[str], slide: str | None) -> Layout:
    """`cells` are as the text form has them, in reading order."""
    texts = {divmod(index, cols): text for index, text in enumerate(cells)}
    tiles = {cell: text[:2] for cell, text in texts.items() if text[:2] in FACES}
    stones = frozenset(cell for cell, text in texts.items() if text[:2] == _STONE)
    specials = {}
    for (row, col), text in texts.items():
        for sign in _SIGN.findall(text):
            if (row, col) in specials:
                raise BadInputError(
                    "There are two specials on one cell, in row {row}, column {col}.",
                    row=row + 1,
                    col=col + 1,
                )
            specials[row, col] = _SPECIAL_OF[sign]
    return Layout(rows, cols, tiles, slide, stones, specials)


def _to_grid(layout: Layout) -> list[list[str]]:
    filled = layout.tiles | dict.fromkeys(layout.stones, _STONE)
    filled |= {cell: filled.get(cell, "") + _SIGN_OF[special] for cell, special in layout.specials.items()}
    return [[filled.get((row, col), _EMPTY) for col in range(layout.cols)] for row in range(layout.rows)]
