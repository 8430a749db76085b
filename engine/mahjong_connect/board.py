"""A position: which face lies in which cell, where the stones are, and how the tiles slide."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, combinations
from numbers import Integral
from types import MappingProxyType

from . import notation, slides
from .errors import BadInputError, as_cell, check_type
from .routes import Route, Sightlines, Terrain, to_spot
from .tiles import COPIES, FACES, Cell, Face, Pair

_LONGEST_SIDE = 32
_KNOWN_FACES = frozenset(FACES)


class Board:
    """An immutable rectangle of tiles, stones and empty cells.

    >>> board = Board.parse("1m 2p 1m\\n-- 2p --")
    >>> board.pairs()
    [((0, 0), (0, 2)), ((0, 1), (1, 1))]
    >>> board.route((0, 0), (0, 2))
    ((0, 0), (-1, 0), (-1, 2), (0, 2))
    >>> print(board.play((0, 1), (1, 1)))
    1m -- 1m
    -- -- --
    >>> print(Board.parse("1m 2p 2p 1m", slide="left").play((0, 1), (0, 2)))
    1m 1m -- --
    >>> Board.parse("1m ## 1m").route((0, 0), (0, 2))
    ((0, 0), (-1, 0), (-1, 2), (0, 2))
    """

    __slots__ = ("_code", "_cols", "_rows", "_slide", "_stones", "_tiles")

    def __init__(
        self,
        rows: int,
        cols: int,
        tiles: Mapping[Cell, Face],
        slide: str | None = None,
        stones: Iterable[Cell] = (),
    ) -> None:
        _check_size(rows, cols)
        check_type("tiles", tiles, Mapping)
        check_type("stones", stones, Iterable)
        self._rows, self._cols, self._slide, self._code = int(rows), int(cols), slide, ""
        self._tiles = dict(sorted((as_cell(cell), face) for cell, face in tiles.items()))
        self._stones = frozenset(map(as_cell, stones))
        _check_tiles(self)
        _check_stones(self)
        if slide is not None:
            _check_slide(self, slide)

    @classmethod
    def parse(cls, text: str, slide: str | None = None) -> "Board":
        """Read one line a row, as typed (`--` for a gap, `##` for a stone) or as a spreadsheet saves it."""
        return cls(*notation.read_text(text)._replace(slide=slide))

    @classmethod
    def from_code(cls, code: str) -> "Board":
        return cls(*notation.read_code(code))

    def code(self) -> str:
        """A short form that is safe in a URL."""
        self._code = self._code or notation.write_code(self._layout())
        return self._code

    @property
    def rows(self) -> int:
        return self._rows

    @property
    def cols(self) -> int:
        return self._cols

    @property
    def slide(self) -> str | None:
        """How the tiles close the gaps after each pair; None on a still board."""
        return self._slide

    @property
    def tiles(self) -> Mapping[Cell, Face]:
        """The face of each tile, by its cell, in reading order."""
        return MappingProxyType(self._tiles)

    @property
    def stones(self) -> frozenset[Cell]:
        """The cells that stay filled for the whole game, and that no route crosses."""
        return self._stones

    def pairs(self) -> list[Pair]:
        """Every pair that can go now."""
        return sorted(open_pairs(self))

    def route(self, a: Cell, b: Cell) -> Route | None:
        """The best route between two twins, as `(a, *corners, b)`; None if they cannot go."""
        a, b = as_cell(a), as_cell(b)
        return None if fault(self, a, b) else terrain(self).best_route(a, b)

    def play(self, a: Cell, b: Cell) -> "Board":
        """The board after a pair has gone and the tiles have slid; ValueError if that pair cannot go."""
        a, b = as_cell(a), as_cell(b)
        if cause := fault(self, a, b):
            raise ValueError(f"{a} and {b} are not twins that a route joins: {cause}")
        tiles = self._tiles.copy()
        del tiles[a], tiles[b]
        if moved := shifts(self, a, b):
            tiles.update({target: tiles.pop(source) for source, target in moved.items()})
            tiles = {cell: tiles[cell] for cell in self._tiles if cell in tiles}  # in reading order again
        after = object.__new__(Board)  # valid already, so spared the checks
        after._rows, after._cols, after._slide = self._rows, self._cols, self._slide
        after._tiles, after._stones, after._code = tiles, self._stones, ""
        return after

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return frame(self) == frame(other) and self._tiles == other._tiles

    def __hash__(self) -> int:
        return hash((frame(self), *self._tiles.items()))

    def __str__(self) -> str:
        return notation.write_text(self._layout())

    def __repr__(self) -> str:
        return f"Board.from_code({self.code()!r})"

    def _layout(self) -> notation.Layout:
        return notation.Layout(self._rows, self._cols, self._tiles, self._slide, self._stones)


def frame(board: Board) -> tuple[int, int, str | None, frozenset[Cell]]:
    """What no move or shuffle changes."""
    return board.rows, board.cols, board.slide, board.stones


def fault(board: Board, a: Cell, b: Cell) -> str | None:
    """Why a pair cannot go; None if it can."""
    tiles = board.tiles
    if a not in tiles or b not in tiles:
        return f"there is no tile at {b if a in tiles else a}"
    if a == b:
        return f"it names {a} twice"
    if tiles[a] != tiles[b]:
        return f"{a} and {b} have different faces"
    return None if terrain(board).joins(a, b) else f"no route joins {a} and {b}"


def shifts(board: Board, a: Cell, b: Cell) -> dict[Cell, Cell]:
    """From where to where each tile goes, of those that slide when this pair is removed."""
    if board.slide is None:
        return {}
    return slides.settle(slides.stages(board.rows, board.cols, board.slide), board.tiles, (a, b))


def terrain(board: Board) -> Terrain:
    tiles, stones = board.tiles.keys(), board.stones
    return Terrain(board.rows, board.cols, tiles | stones if stones else tiles, stones)


def sightlines(board: Board) -> Sightlines:
    return Sightlines(board.rows, board.cols, map(to_spot, chain(board.tiles, board.stones)))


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


def _check_size(rows: int, cols: int) -> None:
    check_type("number of rows", rows, Integral)
    check_type("number of columns", cols, Integral)
    if min(rows, cols) < 1:
        raise BadInputError("A board needs at least one row and one column.")
    if max(rows, cols) > _LONGEST_SIDE:
        raise BadInputError(
            "The board is too large: it is {rows} by {cols}, and the limit is {limit} by {limit}.",
            rows=rows,
            cols=cols,
            limit=_LONGEST_SIDE,
        )


def _check_tiles(board: Board) -> None:
    rows, cols = range(board.rows), range(board.cols)
    for (row, col), face in board.tiles.items():
        if row not in rows or col not in cols:
            raise ValueError(f"the cell {(row, col)} is off the board")
        check_type("face of a tile", face, str)
        if face not in _KNOWN_FACES:
            raise ValueError(f"unknown face {face[:12]!r} in row {row + 1}, column {col + 1}")
    for face, count in Counter(board.tiles.values()).items():
        if count > COPIES:
            raise BadInputError(
                "The face {face} is on more than four tiles ({count}).", face=face, count=count
            )
        if count % 2:
            raise BadInputError(
                "The face {face} is on an odd number of tiles ({count}).", face=face, count=count
            )


def _check_stones(board: Board) -> None:
    for row, col in sorted(board.stones):
        if not (0 <= row < board.rows and 0 <= col < board.cols):
            raise ValueError(f"the stone at {(row, col)} is off the board")
        if (row, col) in board.tiles:
            raise ValueError(f"the stone at {(row, col)} is on a tile")


def _check_slide(board: Board, slide: str) -> None:
    check_type("slide", slide, str)
    if slide not in slides.SLIDES:
        raise BadInputError(
            "The board has an unknown slide {slide}. The slides are: {known}.",
            slide=repr(slide[:20]),
            known=", ".join(slides.SLIDES),
        )
    if board.stones:
        raise BadInputError("A board with stones cannot slide.")
    if cell := slides.unsettled(slides.stages(board.rows, board.cols, slide), board.tiles):
        raise BadInputError(
            "The board is not at rest: the tile in row {row}, column {col} has a gap to slide into.",
            row=cell[0] + 1,
            col=cell[1] + 1,
        )
