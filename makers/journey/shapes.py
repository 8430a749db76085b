"""The outlines that levels fill, and how drawings of them are read.

o  a tile    *  a tile under ice     x  a crate    #  a stone
.  a gap     !  a tile with a key    |  a gate     @  a tile with a lock
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mahjong_connect import Board, Cell
from mahjong_connect.specials import Specials
from mahjong_connect.tiles import Face

TILE, STONE = "o", "#"

_TILES = "o*!@"
_SPECIALS = {"*": "ice", "x": "crate", "!": "key", "@": "lock", "|": "gate"}
_DRAWING_WIDTH = 12  # characters, with the space after it


class Shape(NamedTuple):
    rows: int
    cols: int
    cells: frozenset[Cell]  # of the tiles
    stones: frozenset[Cell]
    specials: Specials

    def filled(self, tiles: Mapping[Cell, Face], slide: str | None = None) -> Board:
        return Board(self.rows, self.cols, tiles, slide, self.stones, self.specials)


def marks(drawing: str) -> dict[Cell, str]:
    """The mark in each cell of a drawing whose rows are apart by white space."""
    return {(row, col): mark for row, line in enumerate(drawing.split()) for col, mark in enumerate(line)}


def shape(marked: Mapping[Cell, str]) -> Shape:
    last_row, last_col = max(marked)
    cells, stones = (frozenset(cell for cell in marked if marked[cell] in kind) for kind in (_TILES, STONE))
    specials = {cell: _SPECIALS[mark] for cell, mark in marked.items() if mark in _SPECIALS}
    return Shape(last_row + 1, last_col + 1, cells, stones, specials)


def drawings(world: str) -> list[Shape]:
    """In the order of play. A world's file has strips of drawings side by side, each under its name."""
    found = []
    for strip in Path(__file__).with_name(f"{world}.txt").read_text(encoding="utf-8").split("\n\n"):
        names, *lines = strip.splitlines()
        for left in range(0, len(names), _DRAWING_WIDTH):
            drawing = " ".join(line[left : left + _DRAWING_WIDTH] for line in lines)
            found.append(shape(marks(drawing)))
    return found
