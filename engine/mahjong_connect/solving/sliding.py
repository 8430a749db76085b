"""The search for an order of moves that clears a sliding board.

A pair that joins now may not join later, so this search is over positions.

layer    the positions with the same number of pairs left
promise  how good a position looks: faces that can go now, faces already gone, likeness to the guide
sweep    going on from the most promising position that waits in each layer, from the fullest down

It is a beam of width one that forgets nothing (cyclic best-first search). Each sweep takes up what
the others left, no position is looked at twice, and the board is dead when none is left waiting.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush

from ..board import Board, frame
from ..dealing.dealer import Deal
from ..packed import Move, OpenFaces, Packing, Position
from ..routes import Pair
from ..work import Work
from .verdict import Solution, Verdict

MOST_POSITIONS = 100_000  # bounds memory, whatever the budget
_FACE_WORTH = 10  # in bits by which a key differs from the guide's

# Both are flat, and name a parent by its place among the followed, so the garbage collector skips them.
# Lack of promise, minus the parent (so the newest comes first), the move, the open faces, the faces gone.
_Waiting = tuple[int, int, Move, OpenFaces, int]
# The position, its parent, and the move from there.
_Followed = tuple[Position, int, Move]


class Search:
    """It remembers the positions that it has proved dead, so one search serves a whole game."""

    def __init__(self, first: Board) -> None:
        self._packing = Packing(first)
        self._dead: defaultdict[int, set[Position]] = defaultdict(set)

    def deciding(self, board: Board, guide: Deal | None) -> Work[Verdict]:
        """Takes a step for each position. `board` is the first one, or a later one of the same game."""
        packing, top = self._packing, len(board.tiles) // 2
        line = yield from self._tracing(board, guide)
        known = guide.solution if guide else ()
        start = packing.pack(board.tiles)
        if start & packing.key_mask == line.get(top):
            return Verdict("clearable", known[len(known) - top :])
        yield
        # One set a layer, so that none grows large enough to stall a step when it is resized.
        seen: list[set[Position]] = [set() for _ in range(top + 1)]
        seen[top].add(start & packing.key_mask)
        waiting: list[list[_Waiting]] = [[] for _ in seen]
        waiting[top].append((0, 0, 0, packing.open_faces(start), 0))
        followed: list[_Followed] = []
        count = sum(map(len, self._dead.values()))
        for layer in _sweeps(waiting):
            if count > MOST_POSITIONS:
                return Verdict("unknown")
            yield
            _, parent, move, open_faces, ended = heappop(waiting[layer])
            position = packing.play(followed[-parent][0], move) if followed else start
            newest = -len(followed)
            followed.append((position, -parent, move))
            left = layer - 1
            goal, met, dead = line.get(left), seen[left], self._dead[left]
            for move, child, ends_face in _children(packing, position, open_faces):
                key = child & packing.key_mask
                if key == goal:
                    return Verdict("clearable", self._path(followed, move) + known[len(known) - left :])
                if key in met or key in dead:
                    continue
                yield
                met.add(key)
                count += 1
                faces = packing.open_faces(child)
                if opened := faces.count(1):
                    unlike = (key ^ goal).bit_count() if goal else 0
                    lack = unlike - _FACE_WORTH * (opened + ended + ends_face)
                    heappush(waiting[left], (lack, newest, move, faces, ended + ends_face))
        for left, keys in enumerate(seen):
            yield
            self._dead[left] |= keys
        return Verdict("dead")

    def _tracing(self, board: Board, guide: Deal | None) -> Work[dict[int, Position]]:
        """The keys along the guide's solution, by pairs left. Whoever reaches one has won."""
        line = {0: 0}
        if guide and frame(guide.board) == frame(board):
            yield
            key = self._packing.pack(guide.board.tiles) & self._packing.key_mask
            for played, pair in enumerate(guide.solution):
                if played % 8 == 0:
                    yield
                line[len(guide.solution) - played] = key
                key = self._packing.play(key, self._packing.move(pair))
        return line

    def _path(self, followed: list[_Followed], last: Move) -> Solution:
        """The moves to the newest position followed, and then `last`."""
        moves, at = [last], len(followed) - 1
        while at:
            _, at, move = followed[at]
            moves.append(move)
        return tuple(map(self._packing.pair, reversed(moves)))


def most_promising(board: Board) -> Pair | None:
    """The move that a search would follow first; None if there is no move."""
    packing = Packing(board)
    start = packing.pack(board.tiles)
    best = max(
        _children(packing, start, packing.open_faces(start)),
        key=lambda child: (faces := packing.open_faces(child[1]).count(1)) and faces + child[2],
        default=None,
    )
    return packing.pair(best[0]) if best else None


def _sweeps(waiting: list[list[_Waiting]]) -> Iterator[int]:
    while any(waiting):
        yield from (left for left in reversed(range(len(waiting))) if waiting[left])


def _children(
    packing: Packing, position: Position, open_faces: OpenFaces
) -> list[tuple[Move, Position, bool]]:
    """The moves worth trying, each with where it leads and whether it is the last of its face."""
    last, others = packing.moves(position, open_faces)
    children = []
    for move in last:
        children.append((move, packing.play(position, move), True))
        if packing.only_in_the_way(position, move, children[-1][1]):
            return children[-1:]  # taking these two at once cannot hurt
    return children + [(move, packing.play(position, move), False) for move in others]
