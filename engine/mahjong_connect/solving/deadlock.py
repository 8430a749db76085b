"""Why a still game was lost: a few tiles that block one another for good.

deadlock  all the tiles left of some faces, of which no pair joins even when they stand alone
culprits  the two twins that the fatal move left behind

Two deadlocks together make one, so every set of faces has a largest deadlock within it: its core.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ..board import Board, twins
from ..routes import Terrain
from ..routes.lines import crossed
from ..routes.pairings import Link, PairTable, Tiles, pair_table_steps
from ..tiles import Cell, Face
from ..work import Work

MOST_TILES = 28  # a quarter of a Medium board: more explain nothing at a glance


@dataclass(frozen=True)
class Deadlock:
    """The tiles in `cells` can never leave `positions[position]`."""

    position: int
    cells: frozenset[Cell]


def deadlock_steps(positions: Sequence[Board], face: Face) -> Work[Deadlock | None]:
    """The smallest deadlock that would come undone without the culprits; None if none is small.

    `positions` are the board just after the fatal move, which took a pair of `face`, and then the
    boards that the player went through. The deadlock is given on the first of them that has it.
    """
    if not positions or len(twins(positions[0]).get(face, ())) != 2:
        raise ValueError(f"the first position must have the two tiles of {face!r} that the fatal move left")
    if positions[0].slide:
        raise ValueError("only a still board has deadlocks")
    return _explaining(tuple(positions), face)


def _explaining(positions: Sequence[Board], face: Face) -> Work[Deadlock | None]:
    last = positions[-1]  # a deadlock stays, so this has those of all the others
    if face not in last.tiles.values():
        return None
    table = yield from pair_table_steps(last)
    cells = yield from _Hunt(last, table).smallest(face)
    faces = {last.tiles[cell] for cell in cells}
    for index, position in enumerate(positions if cells else ()):
        yield
        if sum(other in faces for other in position.tiles.values()) == len(cells):
            return Deadlock(index, cells)
    return None


class _Hunt:
    """Grows a deadlock from the culprits: while a pair joins, a face on its route must be added."""

    def __init__(self, board: Board, table: PairTable) -> None:
        self._board, self._table = board, table
        self._tile = {cell: 1 << index for index, cell in enumerate(board.tiles)}
        self._tiles_of = {
            face: sum(map(self._tile.__getitem__, cells)) for face, cells in twins(board).items()
        }

    def smallest(self, face: Face) -> Work[frozenset[Cell]]:
        culprits = self._tiles_of[face]
        found = yield from self._growing(culprits, culprits, self._table.all_tiles, MOST_TILES)
        return self._cells(found)

    def _growing(self, culprits: Tiles, chosen: Tiles, pool: Tiles, most: int) -> Work[Tiles]:
        """The smallest deadlock of at most `most` tiles that has all of `chosen` and lies in `pool`."""
        pool = yield from self._core(pool)
        if chosen & ~pool or (yield from self._core(chosen ^ culprits)):
            return 0
        joining = self._joining(chosen)
        if not joining:
            return chosen
        best = 0
        for blocker in self._blockers(joining[0], chosen):
            if blocker & pool and (chosen | blocker).bit_count() <= most:
                if found := (yield from self._growing(culprits, chosen | blocker, pool, most)):
                    best, most = found, found.bit_count() - 1
                pool ^= blocker  # every deadlock with this face has now been tried
        return best

    def _core(self, present: Tiles) -> Work[Tiles]:
        while True:
            yield
            joining = self._joining(present)
            if not joining:
                return present
            for link in joining:
                present &= ~self._face_at(link.pair[0])

    def _joining(self, present: Tiles) -> list[Link]:
        return [link for link in self._table.each(self._table.open(present)) if link.tiles & present]

    def _blockers(self, link: Link, present: Tiles) -> list[Tiles]:
        """The faces that lie on the best route which `present` leaves open."""
        route = Terrain(self._board.rows, self._board.cols, self._cells(present)).best_route(*link.pair)
        assert route
        return [self._face_at(cell) for cell in crossed(route) if cell in self._tile]

    def _face_at(self, cell: Cell) -> Tiles:
        return self._tiles_of[self._board.tiles[cell]]

    def _cells(self, tiles: Tiles) -> frozenset[Cell]:
        return frozenset(cell for cell, tile in self._tile.items() if tile & tiles)
