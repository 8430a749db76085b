"""Why a still game was lost: a few tiles that block one another for good.

deadlock  all the tiles left of some faces, of which no pair joins even with every other tile gone.
          With stones or specials, one face can be a deadlock
culprits  the two twins that the fatal move left behind

Two deadlocks together make one, so every set of faces has a largest deadlock within it: its core.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ..board import Board, alone, hindrances, twins
from ..pairings import Link, PairTable, Tiles, pair_table_steps
from ..tiles import Cell, Face
from ..work import Work, within

MOST_TILES = 28  # a quarter of a Medium board: more explain nothing at a glance
FEW_TILES = 8  # a player can see a deadlock of this size coming
_BUDGET = 4_000  # steps, for finding one that is larger than that


@dataclass(frozen=True)
class Deadlock:
    """The tiles in `cells` can never leave `positions[position]`."""

    position: int
    cells: frozenset[Cell]


def deadlock_steps(positions: Sequence[Board], face: Face) -> Work[Deadlock | None]:
    """The smallest deadlock that would come undone without the culprits; None if none is small.

    `positions` are the board just after the fatal move, which removed a pair of `face`, and then the
    boards that the player went through. The deadlock is given on the first of them that has it.
    """
    if not positions or len(twins(positions[0]).get(face, ())) != 2:
        raise ValueError(f"the first position must have the two tiles of {face!r} that the fatal move left")
    if positions[0].slide:
        raise ValueError("only a still board has deadlocks")
    return _explaining(tuple(positions), face)


def smallest_deadlock_steps(board: Board, most: int = MOST_TILES) -> Work[frozenset[Cell]]:
    """The cells of the smallest deadlock of at most `most` tiles; empty if there is none.

    Exact up to `FEW_TILES`. Beyond that it is the smallest that a limited search finds.
    """
    if board.slide:
        raise ValueError("only a still board has deadlocks")
    return _smallest(board, most)


def _smallest(board: Board, most: int) -> Work[frozenset[Cell]]:
    hunt = _Hunt(board, (yield from pair_table_steps(board)))
    yield from hunt.among_all_faces(min(most, FEW_TILES))
    if most > FEW_TILES and not hunt.found:
        yield from within(_BUDGET, hunt.among_all_faces(most), otherwise=None)
    return hunt.found


def _explaining(positions: Sequence[Board], face: Face) -> Work[Deadlock | None]:
    last = positions[-1]  # a deadlock stays, so this has those of all the others
    if face not in last.tiles.values():
        return None
    hunt = _Hunt(last, (yield from pair_table_steps(last)))
    yield from hunt.caused_by(face)
    cells = hunt.found
    faces = {last.tiles[cell] for cell in cells}
    for index, position in enumerate(positions if cells else ()):
        yield
        if sum(other in faces for other in position.tiles.values()) == len(cells):
            return Deadlock(index, cells)
    return None


class _Hunt:
    """Grows a deadlock from one face: while a pair joins, a face that could stop it must be added."""

    def __init__(self, board: Board, table: PairTable) -> None:
        self.found: frozenset[Cell] = frozenset()  # the smallest so far
        self._most = MOST_TILES
        self._board, self._table = board, table
        self._tile = {cell: 1 << index for index, cell in enumerate(board.tiles)}
        self._tiles_of = {
            face: sum(map(self._tile.__getitem__, cells)) for face, cells in twins(board).items()
        }

    def caused_by(self, face: Face) -> Work[None]:
        culprits = self._tiles_of[face]
        yield from self._adding([culprits], 0, self._table.all_tiles, culprits)

    def among_all_faces(self, most: int) -> Work[None]:
        self._most = most
        yield from self._adding(sorted(self._tiles_of.values(), key=int.bit_count), 0, self._table.all_tiles)

    def _adding(self, faces: list[Tiles], chosen: Tiles, pool: Tiles, culprits: Tiles = 0) -> Work[None]:
        """Try the deadlocks within `pool` that have all of `chosen` and at least one of `faces`."""
        for face in faces:
            grown = chosen | face
            if not face & pool or grown.bit_count() > self._most:
                continue
            pool = yield from self._core(pool)
            if chosen & ~pool:
                return
            if face & pool and not (culprits and (yield from self._core(grown ^ culprits))):
                if joining := self._joining(grown):
                    yield from self._adding(self._blockers(joining[0], grown), grown, pool, culprits)
                else:
                    self.found, self._most = self._cells(grown), grown.bit_count() - 1
            pool &= ~face  # every deadlock with this face has now been tried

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
        """The faces that could shut the best route which `present` leaves open."""
        fewer = alone(self._board, self._cells(present))
        return [self._face_at(cell) for cell in hindrances(self._board, fewer, link.pair)]

    def _face_at(self, cell: Cell) -> Tiles:
        return self._tiles_of[self._board.tiles[cell]]

    def _cells(self, tiles: Tiles) -> frozenset[Cell]:
        return frozenset(cell for cell, tile in self._tile.items() if tile & tiles)
