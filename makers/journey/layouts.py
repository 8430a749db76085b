"""Shares a shape's cells out among faces, with traps planted. Dealing at random gives almost none.

trap  twins that stones keep apart; a cross: two pairs of twins, corner to corner in a square; or one that
      depends on a special (see special_traps.py)
bait  the other two tiles of a trap's face. They join from the start, and the trap cannot do without them
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, zip_longest
from typing import TypeVar

from mahjong_connect import Cell
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.routes import Terrain, length
from mahjong_connect.specials import HOLDING, cells_of
from mahjong_connect.tiles import COPIES, FACES, Face

from .shapes import Shape
from .special_traps import Trap

T = TypeVar("T")

# Faces that are easy to take for one another.
_LOOKALIKES = (
    *("1p", "1s", "5z", "6z", "7z", "1f 2f", "1z 2z 3z 4z"),
    *("1m 2m 3m", "4m 5m 6m 7m 8m 9m", "2p 3p", "4p 5p", "6p 7p 8p 9p", "2s 3s", "4s 5s", "6s 7s 8s 9s"),
)
_IN_VIEW = 4  # steps between twins that stones keep apart: any further, and nobody would notice
_TRIES = 1  # special traps to offer, once one has been planted


def faces(distinct: bool, rng: Rng) -> list[Face]:
    """Every face, in a random order. If `distinct`, lookalikes come as late as they can."""
    groups = [_shuffled(group.split(), rng) for group in _LOOKALIKES] if distinct else [[f] for f in FACES]
    return [face for turn in zip_longest(*_shuffled(groups, rng)) for face in turn if face]


class Planter:
    def __init__(self, shape: Shape, special_traps: Sequence[Trap] = ()) -> None:
        rows, cols, cells, stones, specials = shape
        self._shape, self._cells, self._special_traps = shape, sorted(cells), special_traps
        pairs = list(combinations(self._cells, 2))
        bare, full = Terrain(rows, cols, stones), Terrain(rows, cols, cells.union(stones, specials))
        self._apart = [(pair,) for pair in pairs if length(pair) <= _IN_VIEW and not bare.joins(*pair)]
        self._crosses = [
            (((row, col), (row + 1, col + 1)), ((row, col + 1), (row + 1, col)))
            for row, col in self._cells
            if {(row, col + 1), (row + 1, col), (row + 1, col + 1)} <= cells
        ]
        held = set(cells_of(specials, *HOLDING))
        self._baits = [pair for pair in pairs if held.isdisjoint(pair) and full.joins(*pair)]

    def layout(self, traps: int, names: list[Face], rng: Rng) -> dict[Cell, Face]:
        """Four tiles of each of `names` in turn, or two of the last, with `traps` traps if there is room."""
        free = set(self._cells)
        in_order: list[Cell] = []
        for _ in range(traps):
            sites = [*_shuffled(self._apart, rng)[: rng.below(3)], *_shuffled(self._crosses, rng)]
            sites[:0] = _shuffled(self._special_traps, rng)[: _TRIES if in_order else None]
            trap = next((site for site in sites if all(map(free.issuperset, site))), ())
            if planted := self._baited(trap, free, rng):
                in_order += planted
                free.difference_update(planted)
        in_order += _shuffled(sorted(free), rng)
        return {cell: names[index // COPIES] for index, cell in enumerate(in_order)}

    def _baited(self, trap: Trap, free: set[Cell], rng: Rng) -> list[Cell]:
        """A trap's twins, each with a bait that could also free them; none if there is no room."""
        rows, cols, _, stones, _ = self._shape
        ground = Terrain(rows, cols, stones.union(*trap))
        free, cells = free.difference(*trap), list[Cell]()
        for a, b in trap:
            for c, d in _shuffled(self._baits, rng):
                if {c, d} <= free and ground.joins(a, c) and ground.joins(b, d):
                    cells += [a, b, c, d]
                    free -= {c, d}
                    break
            else:
                return []
        return cells


def _shuffled(items: Iterable[T], rng: Rng) -> list[T]:
    shuffled = list(items)
    rng.shuffle(shuffled)
    return shuffled
