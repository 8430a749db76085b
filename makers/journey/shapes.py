"""The outlines that levels fill. In a drawing, `o` is a tile, `#` a stone and `.` a gap."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mahjong_connect import Cell

TILE, STONE = "o", "#"

_PICTURE_WIDTH = 12  # characters, with the space after it


class Shape(NamedTuple):
    rows: int
    cols: int
    cells: frozenset[Cell]  # of the tiles
    stones: frozenset[Cell]


def marks(drawing: str) -> dict[Cell, str]:
    """The mark in each cell of a drawing whose rows are apart by white space."""
    return {(row, col): mark for row, line in enumerate(drawing.split()) for col, mark in enumerate(line)}


def shape(marked: Mapping[Cell, str]) -> Shape:
    last_row, last_col = max(marked)
    cells, stones = (frozenset(cell for cell in marked if marked[cell] == mark) for mark in (TILE, STONE))
    return Shape(last_row + 1, last_col + 1, cells, stones)


def pictures() -> list[Shape]:
    """In the order of play. The file has strips of drawings side by side, each under its name."""
    found = []
    for strip in Path(__file__).with_name("pictures.txt").read_text(encoding="utf-8").split("\n\n"):
        names, *lines = strip.splitlines()
        for left in range(0, len(names), _PICTURE_WIDTH):
            drawing = " ".join(line[left : left + _PICTURE_WIDTH] for line in lines)
            found.append(shape(marks(drawing)))
    return found
