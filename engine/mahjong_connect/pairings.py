"""Every way to pair a board's tiles, and which of those pairs a route joins.

link     two twins, whether or not they join yet: a face on four tiles has six
pairing  two links that use up a face: it has three (on two tiles, its one link)
lane     the row or column of a route's middle stretch, which fixes the whole route

Sets of tiles and of links are bit masks. One long integer with a bit for each lane of each link
lets a few dozen integer operations test every route on the board at once.
A special blocks routes as a tile does, for as long as it lasts: ice and locks block all those of their tile.
"""

from dataclasses import dataclass
from functools import reduce
from itertools import accumulate, combinations
from operator import getitem, or_

from .board import Board, freeing, twins
from .specials import FRAGILE, HOLDING, KEYED, cells_of
from .tiles import Cell, Pair
from .work import Work

# Bit n is the nth tile in reading order.
Tiles = int
# Bit n is the nth link.
Links = int
# One copy of `Links` for each lane, end to end.
_Routes = int

_REMEMBERED = 1300  # positions; few enough to forget them all within one step


@dataclass(slots=True, eq=False)
class Link:
    pair: Pair
    tiles: Tiles
    bit: Links
    pairing: Links  # this link and the one that goes with it
    rivals: Links  # the face's other pairings
    face: Links


class _Blocked(dict[int, _Routes]):
    """The routes that each subset of eight tiles blocks, worked out when first asked for."""

    def __init__(self, singly: list[_Routes]) -> None:
        super().__init__({0: 0} | {1 << index: routes for index, routes in enumerate(singly)})

    def __missing__(self, subset: int) -> _Routes:
        lowest = subset & -subset
        routes = self[subset] = self[subset ^ lowest] | self[lowest]
        return routes


class _Specials:
    """The routes that a board's specials block, which follows from the tiles that are left."""

    def __init__(self, board: Board, tile: dict[Cell, Tiles], blocked: dict[Cell, _Routes]) -> None:
        self._keys = sum(tile[cell] for cell in cells_of(board.specials, "key"))
        self._keyed = reduce(or_, (blocked[cell] for cell in cells_of(board.specials, *KEYED)), 0)
        self._fragile = [
            (sum(tile[other] for other in freeing(board, cell)), blocked[cell])
            for cell in cells_of(board.specials, *FRAGILE)
        ]

    def blocked(self, present: Tiles) -> _Routes:
        routes, gone = self._keyed if present & self._keys else 0, ~present
        for around, own in self._fragile:
            if not around & gone:
                routes |= own
        return routes


class PairTable:
    """The links of one board. Make it with `pair_table_steps`."""

    def __init__(
        self,
        links: list[Link],
        blocked_by_tile: list[_Routes],
        blocked_by_stones: _Routes,
        specials: _Specials | None,
        lanes: int,
    ) -> None:
        self.links = links
        self.all_links: Links = (1 << len(links)) - 1
        self.all_tiles: Tiles = (1 << len(blocked_by_tile)) - 1
        self._by_pair = {link.pair: link for link in links}
        self._bytes = [_Blocked(blocked_by_tile[at : at + 8]) for at in range(0, len(blocked_by_tile), 8)]
        self._blocked_by_stones = blocked_by_stones
        self._specials = specials
        self._known: dict[Tiles, Links] = {}
        self._folds = []
        while lanes > 1:
            self._folds.append(lanes // 2 * len(links))
            lanes -= lanes // 2

    def between(self, a: Cell, b: Cell) -> Link | None:
        """The link of two cells, in either order; None unless they hold twins."""
        return self._by_pair.get((a, b) if a < b else (b, a))

    def each(self, links: Links) -> list[Link]:
        found = []
        while links:
            link = self.links[links.bit_length() - 1]
            found.append(link)
            links ^= link.bit
        return found

    def open(self, present: Tiles) -> Links:
        """The links that a route joins among these tiles, even if a link's own tiles have gone."""
        links = self._known.get(present)
        if links is None:
            subsets = present.to_bytes(len(self._bytes), "little")
            blocked = reduce(or_, filter(None, map(getitem, self._bytes, subsets)), self._blocked_by_stones)
            if self._specials:
                blocked |= self._specials.blocked(present)
            for fold in self._folds:  # halve the lanes until one is left: a link is shut if all are
                blocked &= blocked >> fold
            if len(self._known) == _REMEMBERED:
                self._known.clear()
            links = self._known[present] = self.all_links ^ blocked
        return links


def pair_table_steps(board: Board) -> Work[PairTable]:
    tile = {cell: 1 << index for index, cell in enumerate(board.tiles)}
    links: list[Link] = []
    ending_at = dict.fromkeys([*tile, *board.stones, *board.specials], 0)
    for number, cells in enumerate(twins(board).values()):
        if number % 12 == 0:
            yield
        pairs = list(combinations(cells, 2))
        bits = [1 << len(links) + index for index in range(len(pairs))]
        face = sum(bits)
        # In this order, the pair that goes with each one is its mirror image in the list.
        for (a, b), bit, partner in zip(pairs, bits, reversed(bits), strict=True):
            links.append(Link((a, b), tile[a] | tile[b], bit, bit | partner, face ^ (bit | partner), face))
            ending_at[a] |= bit
            ending_at[b] |= bit

    rows = [[(row, col) for col in range(board.cols)] for row in range(board.rows)]
    cols = [[(row, col) for row in range(board.rows)] for col in range(board.cols)]
    lanes = [1 << lane * len(links) for lane in range(board.cols + 2 + board.rows + 2)]
    by_rows = yield from _blocking(rows, ending_at, lanes[: board.cols + 2])
    by_cols = yield from _blocking(cols, ending_at, lanes[board.cols + 2 :])
    yield
    by_stones = reduce(or_, (by_rows[cell] | by_cols[cell] for cell in board.stones), 0)
    by_specials = {
        cell: ending_at[cell] * sum(lanes) if special in HOLDING else by_rows[cell] | by_cols[cell]
        for cell, special in board.specials.items()
    }
    specials = _Specials(board, tile, by_specials) if by_specials else None
    return PairTable(links, [by_rows[cell] | by_cols[cell] for cell in tile], by_stones, specials, len(lanes))


def _blocking(
    rows: list[list[Cell]], ending_at: dict[Cell, Links], lanes: list[int]
) -> Work[dict[Cell, _Routes]]:
    """What each filled cell blocks of the routes that leave both ends along a row and meet in a column.

    `lanes` has the lowest bit of each column's lane, the border's included, so multiplying links by
    a sum of lanes copies them into those lanes. Given columns for rows, this does the other routes.
    """
    ends = [[ending_at.get(cell, 0) for cell in row] for row in rows]
    above, below = _on_either_side([reduce(or_, row) for row in ends])
    lanes_up_to, lanes_from = _on_either_side(lanes)
    blocked = {}
    for row, cells in enumerate(rows):
        if row % 2 == 0:
            yield
        passing = above[row] & below[row]
        left, right = _on_either_side(ends[row])
        for col, cell in enumerate(cells):
            if cell in ending_at:
                # A tile stops a run along its row from reaching its own lane or any beyond it.
                along = left[col] * lanes_from[col] | right[col] * lanes_up_to[col + 2]
                blocked[cell] = along | passing << lanes[col + 1].bit_length() - 1
    return blocked


def _on_either_side(masks: list[int]) -> tuple[list[int], list[int]]:
    """For each place in `masks`, the union of all before it and the union of all after it."""
    before = list(accumulate(masks[:-1], or_, initial=0))
    after = list(accumulate(reversed(masks[1:]), or_, initial=0))
    return before, after[::-1]
