"""Sliding positions as single integers, for the dealer and the solver, which go through thousands.

A position is a stack of planes (see routes/planes.py), and a slide shifts them all alike:

plane 0     the cells that hold a tile
planes 1-6  each tile's face, in binary. With plane 0 they are the position's key: short, yet exact
the rest    the tiles of each face
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations, compress

from . import slides
from .board import Board
from .routes.planes import Plane, Planes, Stack
from .tiles import FACES, Cell, Face, Pair

Packed = Stack
# The two cells of a pair.
Move = Plane

_KEY_PLANES = 1 + len(FACES).bit_length()
_MOST_PLANES = 6 * len(FACES)  # every pair of twins
_REMEMBERED = 2000  # layouts of a face

_planes = lru_cache(maxsize=4)(Planes)


@lru_cache(maxsize=4)
def _key_marks(size: int) -> dict[Face, Stack]:
    """A tile of each face in the first place of the key's planes, to be shifted to its own."""
    codes = {face: index << 1 | 1 for index, face in enumerate(FACES)}
    return {
        face: sum((code >> plane & 1) << plane * size for plane in range(_KEY_PLANES))
        for face, code in codes.items()
    }


class _Closings(dict[Plane, tuple[int, Stack, Stack, int]]):
    """How each cell's gap closes: how many cells are behind it, what stays, what moves, and by what shift."""

    def __init__(self, planes: Planes, stage: slides.Stage, copies: Stack) -> None:
        self._planes, self._stage, self._copies = planes, stage, copies

    def __missing__(self, gap: Plane) -> tuple[int, Stack, Stack, int]:
        cell = self._planes.cell(gap)
        track = self._stage[cell]
        behind = [self._planes.bit(other) for other in track[track.index(cell) + 1 :]]
        shift = gap.bit_length() - behind[0].bit_length() if behind else 0
        staying = self._planes.whole - gap - sum(behind)
        self[gap] = len(behind), staying * self._copies, sum(behind) * self._copies, shift
        return self[gap]


class Packing:
    """Packs and plays the positions that have the frame and at most the faces of one board."""

    def __init__(self, board: Board) -> None:
        self._planes = planes = _planes(board.rows, board.cols, _MOST_PLANES)
        self._stones = sum(map(planes.bit, board.stones))
        faces = sorted(set(board.tiles.values()))
        self._key_size = _KEY_PLANES * planes.size
        self.key_mask = (1 << self._key_size) - 1
        self._offsets = [self._key_size + index * planes.size for index in range(len(faces))]
        self._marks = dict(_key_marks(planes.size))
        for face, offset in zip(faces, self._offsets, strict=True):
            self._marks[face] |= 1 << offset
        self._once_a_face = planes.copies[len(faces)]
        # For each plane of a key, the planes of the faces that leave it unmarked.
        self._unmarked = {
            at: sum(
                planes.whole << n * planes.size
                for n, face in enumerate(faces)
                if not self._marks[face] >> at & 1
            )
            for at in range(0, self._key_size, planes.size)
        }
        copies = planes.copies[_KEY_PLANES + len(faces)]
        stages = slides.stages(board.rows, board.cols, board.slide) or [
            {cell: (cell,) for cell in board.tiles}
        ]
        self._stages = [_Closings(planes, stage, copies) for stage in stages]
        self._twins: dict[Plane, tuple[list[Move], Stack]] = {}

    def pack(self, tiles: Mapping[Cell, Face]) -> Packed:
        return sum(self._marks[face] << self._planes.place(cell) for cell, face in tiles.items())

    def from_key(self, key: Packed) -> Packed:
        tiles = -1
        for at, unmarked in self._unmarked.items():
            tiles &= (key >> at & self._planes.whole) * self._once_a_face ^ unmarked
        return key | tiles << self._key_size

    def move(self, pair: Pair) -> Move:
        return self._planes.bit(pair[0]) | self._planes.bit(pair[1])

    def pair(self, move: Move) -> Pair:
        return self._planes.cell(move & -move), self._planes.cell(move)

    def open_faces(self, position: Packed) -> bytes:
        """A byte for each face: whether it has a pair that joins."""
        return self._planes.joined(position >> self._key_size, position & self._planes.whole | self._stones)

    def moves(self, position: Packed) -> tuple[list[Move], list[Move]]:
        """Every legal move: those that remove the last two of a face, and the others."""
        whole, size = self._planes.whole, self._planes.size
        last: list[Move] = []
        doubtful: list[Move] = []
        stack = 0
        for offset in compress(self._offsets, self.open_faces(position)):
            tiles = position >> offset & whole
            if tiles.bit_count() == 2:
                last.append(tiles)
            else:
                pairs, planes = self._twins.get(tiles) or self._pair_up(tiles)
                stack |= planes << len(doubtful) * size
                doubtful += pairs
        joined = self._planes.joined(stack, position & whole | self._stones) if stack else b""
        return last, list(compress(doubtful, joined))

    def play(self, position: Packed, move: Move) -> Packed:
        """`Board.play` without its checks. Given a key, it gives a key."""
        whole = self._planes.whole
        for closings in self._stages:
            occupied, low = position & whole, move & -move
            one, other = closings[low], closings[move ^ low]
            # Of two gaps on one track, closing the one in front would move the other.
            for _, staying, moving, shift in (one, other) if one[0] < other[0] else (other, one):
                tail = position & moving
                position = position & staying | (tail << shift if shift > 0 else tail >> -shift)
            move = occupied ^ position & whole  # the gaps are now at the ends of the tracks
        return position

    def only_in_the_way(self, position: Packed, move: Move, after: Packed) -> bool:
        """Whether no other tile's place will ever depend on these two, being the last on their tracks."""
        # With a second stage, a tile at the end of one track can come to stand inside another.
        return len(self._stages) == 1 and (position ^ after) & self._planes.whole == move

    def _pair_up(self, tiles: Plane) -> tuple[list[Move], Stack]:
        bits, rest = [], tiles
        while rest:
            bits.append(rest & -rest)
            rest ^= bits[-1]
        pairs = [a | b for a, b in combinations(bits, 2)]
        if len(self._twins) == _REMEMBERED:
            self._twins.clear()
        self._twins[tiles] = pairs, sum(pair << index * self._planes.size for index, pair in enumerate(pairs))
        return self._twins[tiles]
