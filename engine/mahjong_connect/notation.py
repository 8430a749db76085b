"""Boards as text for people and as codes for links. Both forms are frozen."""

import re

from .dealing.tiles import FACES, Face
from .routes import Cell

# Rows, columns and tiles, not yet known to make a board.
Layout = tuple[int, int, dict[Cell, Face]]

_EMPTY = "--"
_LONGEST_INPUT = 20_000
# Letters only, so that no chat app takes the end of a code for punctuation.
_LETTER_OF = dict(zip((*FACES, _EMPTY), "abcdefghijklmnopqrstuvwxyzABCDEFGHIJZ", strict=True))
_FACE_OF = {letter: face for face, letter in _LETTER_OF.items()}


def read_text(text: str) -> Layout:
    _refuse_oversized(text, "text")
    lines = text.replace("\ufeff", "").replace(",", " ").lower().splitlines()
    grid = [words for line in lines if (words := line.split())]
    if not grid:
        raise ValueError("the board text is empty")
    for number, words in enumerate(grid, 1):
        if len(words) != len(grid[0]):
            raise ValueError(f"ragged rows: row {number} has {len(words)} cells but row 1 has {len(grid[0])}")
    tiles = {
        (row, col): word for row, words in enumerate(grid) for col, word in enumerate(words) if word != _EMPTY
    }
    return len(grid), len(grid[0]), tiles


def write_text(rows: int, cols: int, tiles: dict[Cell, Face]) -> str:
    return "\n".join(" ".join(tiles.get((row, col), _EMPTY) for col in range(cols)) for row in range(rows))


def read_code(code: str) -> Layout:
    _refuse_oversized(code, "code")
    match = re.fullmatch(r"([0-9]{1,4})x([0-9]{1,4})(.*)", code.strip(), re.DOTALL)
    if not match:
        raise ValueError("the board code does not begin with a size such as 8x14")
    rows, cols, letters = int(match[1]), int(match[2]), match[3]
    if unknown := next((letter for letter in letters if letter not in _FACE_OF), None):
        raise ValueError(f"unknown face {unknown!r} in the board code")
    if len(letters) != rows * cols:
        fault = "cut short" if len(letters) < rows * cols else "too long"
        raise ValueError(f"the board code is {fault}: it has {len(letters)} cells, not {rows * cols}")
    faces = (_FACE_OF[letter] for letter in letters)
    return rows, cols, {divmod(index, cols): face for index, face in enumerate(faces) if face != _EMPTY}


def write_code(rows: int, cols: int, tiles: dict[Cell, Face]) -> str:
    letters = [_LETTER_OF[tiles.get((row, col), _EMPTY)] for row in range(rows) for col in range(cols)]
    return f"{rows}x{cols}{''.join(letters)}"


def _refuse_oversized(given: str, form: str) -> None:
    if len(given) > _LONGEST_INPUT:
        raise ValueError(f"the board {form} is too large: {len(given)} characters, at most {_LONGEST_INPUT}")
