"""The outlines that puzzles fill."""

from typing import NamedTuple

from mahjong_connect import Cell
from mahjong_connect.slides import stages, unsettled


class Shape(NamedTuple):
    rows: int
    cols: int
    cells: tuple[Cell, ...]

    def resting(self, slide: str | None) -> "Shape | None":
        """This shape or a mirror image of it, whichever is at rest."""
        images = (
            self.cells,
            [(self.rows - 1 - row, col) for row, col in self.cells],
            [(row, self.cols - 1 - col) for row, col in self.cells],
        )
        for cells in images:
            if not unsettled(stages(self.rows, self.cols, slide), cells):
                return self._replace(cells=tuple(sorted(cells)))
        return None


def _read(drawings: str) -> list[Shape]:
    """Strips of drawings side by side, in which `#` is a tile."""
    return [
        Shape(len(rows), len(rows[0]), _cells(rows))
        for strip in drawings.strip().split("\n\n")
        for rows in zip(*map(str.split, strip.splitlines()), strict=True)
    ]


def _cells(rows: tuple[str, ...]) -> tuple[Cell, ...]:
    return tuple(
        (row, col) for row, marks in enumerate(rows) for col, mark in enumerate(marks) if mark == "#"
    )


SOLID = _read("""
    ####   .####.   ######
    ####   ######   ######
    ####   .####.   ######

    ####   .###.   ..##..   #####   .####.   ..##..
    ####   #####   ######   #####   ######   .####.
    ####   #####   ######   #####   ######   ######
    ####   .###.   ..##..   #####   .####.   ######
""")

HOLED = _read("""
    #####   ##.##   ##..##   ###.###
    ##.##   #####   ######   #######
    ##.##   #####   ######   #######
    #####   ##.##   ##..##   ###.###

    .###.   #####   .####.   ##.##   ######   ######
    #####   #####   ######   #####   ######   ######
    ##.##   ##.##   ##..##   ##.##   #.##.#   ##..##
    #####   #####   ######   #####   ######   ######
    .###.   #####   .####.   ##.##   ######   ######
""")

LARGE = _read("""
    .#####.   #######   ##...##   ..###..
    #######   #######   #######   #######
    ###.###   #.#.#.#   ###.###   ###.###
    #######   #######   #######   #######
    .#####.   #######   ##...##   ..###..

    .##.##.   .####.   ######   ##..##   .#####.   ..###..   ######
    #######   ######   ######   ######   #######   .#####.   #.##.#
    ###.###   ######   ##..##   ######   ###.###   #######   ######
    .#####.   ######   ##..##   ######   ###.###   #######   ######
    ..###..   ######   ######   ######   #######   .#####.   #.##.#
    ...#...   .####.   ######   ##..##   .#####.   ..###..   ######
""")

# For tiles that all go one way: mirrored, these serve the opposite way too.
HEAPED = _read("""
    ####   .###.   #.#.#   #....#   ..##..   #.##.#   .####.
    ####   #####   #####   ##..##   ######   ######   ######
    ####   #####   #####   ######   ######   ######   ######
    ####   #####   #####   ######   ######   ######   ######

    ####.   #####   ####..   ######   #####.
    #####   ####.   ######   ####..   ######
    #####   ####.   ######   ####..   ######
    ####.   #####   ####..   ######   #####.
""")

# For tiles that go apart, together or past one another.
SPLIT = _read("""
    ####.   #####   .####.   ####..   #####.   ######   ###.###
    #####   ##.##   ######   ######   ######   ######   #######
    #####   ##.##   ######   ######   ######   ######   #######
    .####   #####   .####.   ..####   .#####   ######   ###.###

    #####   .####.   ######
    #####   ######   ######
    ##.##   ######   ##..##
    #####   ######   ######
    #####   .####.   ######
""")

# With few ways in, as the hardest puzzles need.
DENSE = _read("""
    #####   ######   .####.   ######   .#####.   ##..##
    #####   ######   ######   ######   #######   ######
    ##.##   ##..##   ######   ######   ###.###   ######
    #####   ######   ######   ######   #######   ######
    #####   ######   .####.   ######   .#####.   ######

    .####.   ######   ..##..
    ######   ######   ######
    ######   ######   ######
    ######   ######   ######
    ######   ######   ######
    .####.   ######   ######
""")
