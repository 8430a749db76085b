"""A position: which face lies in which cell."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations
from types import MappingProxyType

from . import notation
from .dealing.tiles import COPIES, FACES, Face
from .routes import Cell, Pair, Route, Sightlines, Terrain, to_spot

_LONGEST_SIDE = 32
_KNOWN_FACES = frozenset(FACES)


class Board:
    """An immutable rectangle of tiles and empty cells.

    >>> board = Board.parse("1m 2p 1m\\n-- 2p --")
    >>> board.pairs()
    [((0, 0), (0, 2)), ((0, 1), (1, 1))]
    >>> board.route((0, 0), (0, 2))
    ((0, 0), (-1, 0), (-1, 2), (0, 2))
    >>> print(board.play((0, 1), (1, 1)))
    1m -- 1m
    -- -- --
    """

    __slots__ = ("_code", "_cols", "_rows", "_tiles")

    def __init__(self, rows: int, cols: int, tiles: Mapping[Cell, Face]) -> None:
        _check(rows, cols, tiles)
        self._rows, self._cols, self._tiles = rows, cols, dict(sorted(tiles.items()))
        self._code = ""

    @classmethod
    def parse(cls, text: str) -> "Board":
        """Read one line a row, faces apart by spaces or commas, `--` for an empty cell."""
        return cls(*notation.read_text(text))

    @classmethod
    def from_code(cls, code: str) -> "Board":
        return cls(*notation.read_code(code))

    def code(self) -> str:
        """A short form that is safe in a URL."""
        self._code = self._code or notation.write_code(self._rows, self._cols, self._tiles)
        return self._code

    @property
    def rows(self) -> int:
        return self._rows

    @property
    def cols(self) -> int:
        return self._cols

    @property
    def tiles(self) -> Mapping[Cell, Face]:
        """The face in each occupied cell, in reading order."""
        return MappingProxyType(self._tiles)

    def pairs(self) -> list[Pair]:
        """Every pair that can go now."""
        return sorted(open_pairs(self))

    def route(self, a: Cell, b: Cell) -> Route | None:
        """The best route between two twins, as `(a, *corners, b)`; None if they cannot go."""
        a, b = (a[0], a[1]), (b[0], b[1])  # cells read from JSON are lists
        if a == b or a not in self._tiles or self._tiles[a] != self._tiles.get(b):
            return None
        return terrain(self).best_route(a, b)

    def play(self, a: Cell, b: Cell) -> "Board":
        """The board after taking a pair; ValueError if that pair cannot go."""
        route = self.route(a, b)
        if route is None:
            raise ValueError(f"{a} and {b} are not twins that a route joins")
        after = object.__new__(Board)  # sound already, so spared the checks
        after._rows, after._cols, after._tiles, after._code = self._rows, self._cols, self._tiles.copy(), ""
        del after._tiles[route[0]], after._tiles[route[-1]]
        return after

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self._rows, self._cols, self._tiles) == (other._rows, other._cols, other._tiles)

    def __hash__(self) -> int:
        return hash((self._rows, self._cols, *self._tiles.items()))

    def __str__(self) -> str:
        return notation.write_text(self._rows, self._cols, self._tiles)

    def __repr__(self) -> str:
        return f"Board.from_code({self.code()!r})"


def terrain(board: Board) -> Terrain:
    return Terrain(board.rows, board.cols, board.tiles.keys())


def sightlines(board: Board) -> Sightlines:
    return Sightlines(board.rows, board.cols, map(to_spot, board.tiles))


def twins(board: Board) -> dict[Face, list[Cell]]:
    """The cells of each face, in reading order."""
    cells: dict[Face, list[Cell]] = {}
    for cell, face in board.tiles.items():
        cells.setdefault(face, []).append(cell)
    return cells


def open_pairs(board: Board) -> Iterator[Pair]:
    sight = sightlines(board)
    for cells in twins(board).values():
        for a, b in combinations(cells, 2):
            if sight.joins(to_spot(a), to_spot(b)):
                yield a, b


def _check(rows: int, cols: int, tiles: Mapping[Cell, Face]) -> None:
    if min(rows, cols) < 1:
        raise ValueError("a board needs at least one row and one column")
    if max(rows, cols) > _LONGEST_SIDE:
        raise ValueError(f"the board is too large: {rows} by {cols}, at most {_LONGEST_SIDE} cells a side")
    for (row, col), face in tiles.items():
        if not (0 <= row < rows and 0 <= col < cols):
            raise ValueError(f"the cell {(row, col)} is off the board")
        if face not in _KNOWN_FACES:
            raise ValueError(f"unknown face {face[:12]!r} in row {row + 1}, column {col + 1}")
    for face, count in Counter(tiles.values()).items():
        if count > COPIES:
            raise ValueError(f"the face {face} is on {count} tiles, more than four")
        if count % 2:
            raise ValueError(f"the face {face} is on an odd number of tiles ({count})")
