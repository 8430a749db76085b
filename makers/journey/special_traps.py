"""Traps that depend on a special: their tiles are stuck for good, and would not be without it."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from mahjong_connect import Board, Cell, Pair
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.routes import length
from mahjong_connect.specials import FRAGILE, Special, beside, cells_of, remaining
from mahjong_connect.tiles import FACES

from .players import StillPlay
from .shapes import Shape

# The last two tiles of one face, or of each of two.
Trap = tuple[Pair, ...]

_NEAR = 3  # steps from a special: a trap with tiles any further off is hard to see coming


def sites(shape: Shape, own: Sequence[Special]) -> list[Trap]:
    """Where a shape has room for a trap that depends on one of `own`."""
    twos = [(pair,) for pair in combinations(sorted(shape.cells), 2) if _depends((pair,), shape, own)]
    fours = [
        trap
        for trap in sorted(set(_fours(shape, own)))
        if _depends(trap, shape, own) and not any(_is_stuck((pair,), shape) for pair in trap)
    ]
    return twos + fours


def special_trap_rate(board: Board, own: Sequence[Special], plays: int, rng: Rng) -> float:
    """How many traps that depend on one of `own` the watchful player meets in a game."""
    shape = Shape(board.rows, board.cols, frozenset(board.tiles), board.stones, board.specials)
    rate = 0.0
    for cells, often in StillPlay(board, watchful=True).traps_met(plays, rng):
        trap = tuple((a, b) for a, b in combinations(cells, 2) if board.tiles[a] == board.tiles[b])
        rate += often * _depends(trap, shape, own)
    return rate


def _fours(shape: Shape, own: Sequence[Special]) -> Iterator[Trap]:
    """Ice or a crate lasts only in a trap that has every tile beside it."""
    for cell in cells_of(shape.specials, *(special for special in own if special in FRAGILE)):
        core = shape.cells.intersection((cell, *beside(cell)))
        near = [other for other in shape.cells - core if length((cell, other)) <= _NEAR]
        for others in combinations(near, 4 - len(core)) if 0 < len(core) <= 4 else ():
            a, b, c, d = sorted(core.union(others))
            yield from (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))


def _depends(trap: Trap, shape: Shape, own: Sequence[Special]) -> bool:
    others = {cell: special for cell, special in shape.specials.items() if special not in own}
    return _is_stuck(trap, shape) and not _is_stuck(trap, shape._replace(specials=others))


def _is_stuck(trap: Trap, shape: Shape) -> bool:
    tiles: dict[Cell, str] = {cell: face for face, pair in zip(FACES, trap, strict=False) for cell in pair}
    left = shape._replace(specials=remaining(shape.specials, shape.cells - tiles.keys()))
    return not left.filled(tiles).pairs()
