"""Symmetric shapes: a few motifs are drawn on one quarter of a rectangle, and mirrored into the others."""

from itertools import product

from mahjong_connect import Cell
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.routes import DIRECTIONS
from mahjong_connect.slides import stages

from .shapes import STONE, TILE, Shape, marks, shape

_CORNERS = (
    *("", ".", ".", ".. .o", ".. .o", "... ..o .oo", ".. ..", ".. .. .o .o", ". .", "o. .o"),
    *("oo o.", "#", "oo o#", ".o o#", ".# #o", "..o .oo oo#", ".o oo o#"),
)
_SIDES = ("", "", "", ".", ".. .o", ". .", "o .", "oo ..", "#", "o#", "##", ".#")
_ENDS = ("", "", "", ".", ". .", ".. .o", "o.", "#", "o #", ". #")
_CENTRES = (
    *("", ".", ". .", ".. .o", ".. .. .o", ". . .", "o .", "o o .", ". o .", "oo o.", "o. o."),
    *("#", "# #", "## #o", "o #", "o o #", "oo o#", "# o #", ". #", ".. .#", "o# oo #o", "oo o# oo o#"),
)
_MOST_STONES = 10  # among more, a fair layout is very rare
# Each motif starts at its place and is drawn inwards: whether that is the middle row, and the middle column.
_PLACES = {(False, False): _CORNERS, (True, False): _SIDES, (False, True): _ENDS, (True, True): _CENTRES}


def pattern(rows: int, cols: int, stony: bool, rng: Rng) -> Shape | None:
    """None if the motifs that were drawn run into one another, or leave the stones out."""
    last_row, last_col = (rows - 1) // 2, (cols - 1) // 2
    quarter: dict[Cell, str] = {}
    for (middle_row, middle_col), motifs in _PLACES.items():
        choices = [motif for motif in motifs if stony or STONE not in motif]
        for (row, col), mark in marks(choices[rng.below(len(choices))]).items():
            cell = (last_row - row if middle_row else row, last_col - col if middle_col else col)
            if quarter.setdefault(cell, mark) != mark or row > last_row or col > last_col:
                return None
    if stony and STONE not in quarter.values():
        return None
    return shape(
        {
            (row, col): quarter.get((min(row, rows - 1 - row), min(col, cols - 1 - col)), TILE)
            for row, col in product(range(rows), range(cols))
        }
    )


def settled(loose: Shape, slide: str | None) -> Shape:
    """The shape once its tiles have come to rest."""
    cells = loose.cells
    for stage in stages(loose.rows, loose.cols, slide):
        tracks = set(stage.values())
        cells = frozenset(cell for track in tracks for cell in track[: len(cells.intersection(track))])
    return loose._replace(cells=cells)


def is_pleasing(candidate: Shape, slide: str | None) -> bool:
    """Whether it is as symmetric as its slide allows, reaches all four edges, and is one stout piece."""
    rows, cols, cells, stones, _ = candidate
    return (
        (slide in ("up", "down") or all((rows - 1 - row, col) in cells for row, col in cells))
        and (slide in ("left", "right") or all((row, cols - 1 - col) in cells for row, col in cells))
        and len({row for row, _ in cells}) == rows
        and len({col for _, col in cells}) == cols
        and len(stones) <= min(_MOST_STONES, len(cells) / 5)
        and sum(len(_beside(cell) & cells) < 2 for cell in cells) * 10 <= len(cells)
        and _is_one_piece(cells)
    )


def _is_one_piece(cells: frozenset[Cell]) -> bool:
    reached, unreached = [min(cells)], set(cells) - {min(cells)}
    for cell in reached:
        reached += _beside(cell) & unreached
        unreached -= _beside(cell)
    return not unreached


def _beside(cell: Cell) -> set[Cell]:
    return {(cell[0] + down, cell[1] + right) for down, right in DIRECTIONS}
