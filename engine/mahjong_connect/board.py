"""A position: which face lies in which cell, where the stones and specials are, and how the tiles slide."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from itertools import combinations
from numbers import Integral
from types import MappingProxyType

from . import notation, slides
from .errors import BadInputError, as_cell, check_choice, check_type
from .routes import Route, Sightlines, Terrain, to_spot
from .routes.lines import crossed
from .specials import (
    BARRIERS,
    FRAGILE,
    HOLDING,
    KEYED,
    ON_TILES,
    SPECIALS,
    Specials,
    beside,
    cells_of,
    remaining,
)
from .tiles import COPIES, FACES, Cell, Face, Pair

_LONGEST_SIDE = 32
_KNOWN_FACES = frozenset(FACES)


class Board:
    """An immutable rectangle of tiles, stones, specials and empty cells.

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
    >>> print(Board.parse("2p@ 1m! 1m 2p* []").play((0, 1), (0, 2)))
    2p -- -- 2p []
    """

    __slots__ = ("_code", "_cols", "_rows", "_slide", "_specials", "_stones", "_tiles")

    def __init__(
        self,
        rows: int,
        cols: int,
        tiles: Mapping[Cell, Face],
        slide: str | None = None,
        stones: Iterable[Cell] = (),
        specials: Specials = MappingProxyType({}),
    ) -> None:
        _check_size(rows, cols)
        check_type("tiles", tiles, Mapping)
        check_type("stones", stones, Iterable)
        check_type("specials", specials, Mapping)
        self._rows, self._cols, self._slide, self._code = int(rows), int(cols), slide, ""
        self._tiles = dict(sorted((as_cell(cell), face) for cell, face in tiles.items()))
        self._stones = frozenset(map(as_cell, stones))
        self._specials = {as_cell(cell): specials[cell] for cell in sorted(specials, key=as_cell)}
        _check_tiles(self)
        _check_stones(self)
        _check_specials(self)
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

    @property
    def specials(self) -> Specials:
        """The `ice`, `crate`, `key`, `lock` or `gate` of each cell that has one, in reading order."""
        return MappingProxyType(self._specials)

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
        return self._after((a, b), tiles)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._layout() == other._layout()

    def __hash__(self) -> int:
        return hash((frame(self), *self._tiles.items(), *self._specials.items()))

    def __str__(self) -> str:
        return notation.write_text(self._layout())

    def __repr__(self) -> str:
        return f"Board.from_code({self.code()!r})"

    def _layout(self) -> notation.Layout:
        return notation.Layout(self._rows, self._cols, self._tiles, self._slide, self._stones, self._specials)

    def _after(self, gone: Collection[Cell], tiles: dict[Cell, Face]) -> "Board":
        after = object.__new__(Board)  # valid already, so spared the checks
        after._rows, after._cols, after._slide = self._rows, self._cols, self._slide
        after._tiles, after._stones, after._code = tiles, self._stones, ""
        after._specials = self._specials and remaining(self._specials, gone)
        return after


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
    for cell in (a, b):
        if is_held(board, cell):
            return f"the {board.specials[cell]} on {cell} holds its tile"
    return None if terrain(board).joins(a, b) else f"no route joins {a} and {b}"


def is_held(board: Board, cell: Cell) -> bool:
    """Whether ice or a lock keeps the tile from being picked."""
    return board.specials.get(cell) in HOLDING


def freeing(board: Board, cell: Cell) -> list[Cell]:
    """The tiles whose removal ends a cell's special: any one for ice or a crate, all for a lock or a gate."""
    special = board.specials.get(cell)
    if special in FRAGILE:
        return [other for other in beside(cell) if other in board.tiles]
    return cells_of(board.specials, "key") if special in KEYED else []


def alone(board: Board, cells: Collection[Cell]) -> Board:
    """A still board as it would be with every tile removed but these, which are whole pairs."""
    tiles = {cell: board.tiles[cell] for cell in sorted(cells)}
    return board._after(board.tiles.keys() - tiles.keys(), tiles)


def hindrances(board: Board, fewer: Board, pair: Pair) -> list[Cell]:
    """Tiles that `board` has and `fewer` lacks. The pair joins on `fewer` until one of them is put back."""
    route = terrain(fewer).best_route(*pair)
    assert route
    near = (other for cell in (*crossed(route), *pair) for other in (cell, *freeing(board, cell)))
    return [cell for cell in near if cell in board.tiles and cell not in fewer.tiles]


def shifts(board: Board, a: Cell, b: Cell) -> dict[Cell, Cell]:
    """From where to where each tile goes, of those that slide when this pair is removed."""
    if board.slide is None:
        return {}
    return slides.settle(slides.stages(board.rows, board.cols, board.slide), board.tiles, (a, b))


def terrain(board: Board) -> Terrain:
    return Terrain(board.rows, board.cols, _occupied(board), board.stones)


def sightlines(board: Board) -> Sightlines:
    return Sightlines(board.rows, board.cols, map(to_spot, _occupied(board)))


def _occupied(board: Board) -> Set[Cell]:
    tiles = board.tiles.keys()
    return tiles | board.stones | board.specials.keys() if board.stones or board.specials else tiles


def twins(board: Board) -> dict[Face, list[Cell]]:
    """The cells of each face, in reading order."""
    cells: dict[Face, list[Cell]] = {}
    for cell, face in board.tiles.items():
        cells.setdefault(face, []).append(cell)
    return cells


def open_pairs(board: Board) -> Iterator[Pair]:
    sight, held = sightlines(board), cells_of(board.specials, *HOLDING)
    for cells in twins(board).values():
        for a, b in combinations(cells, 2):
            if sight.joins(to_spot(a), to_spot(b)) and a not in held and b not in held:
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


def _check_specials(board: Board) -> None:
    for cell, special in board.specials.items():
        check_choice("special", special, SPECIALS)
        if not (0 <= cell[0] < board.rows and 0 <= cell[1] < board.cols):
            raise ValueError(f"the {special} at {cell} is off the board")
        if special in ON_TILES and cell not in board.tiles:
            raise BadInputError(
                "There is ice, a key or a lock on no tile, in row {row}, column {col}.",
                row=cell[0] + 1,
                col=cell[1] + 1,
            )
        if special in BARRIERS and (cell in board.tiles or cell in board.stones):
            raise ValueError(f"the {special} at {cell} is on a {'tile' if cell in board.tiles else 'stone'}")
    if cells_of(board.specials, *KEYED) and not cells_of(board.specials, "key"):
        raise BadInputError("The board has a lock or a gate, but no key.")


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
    if board.specials:
        raise BadInputError("A board with specials (ice, crates, keys, locks or gates) cannot slide.")
    if cell := slides.unsettled(slides.stages(board.rows, board.cols, slide), board.tiles):
        raise BadInputError(
            "The board is not at rest: the tile in row {row}, column {col} has a gap to slide into.",
            row=cell[0] + 1,
            col=cell[1] + 1,
        )
