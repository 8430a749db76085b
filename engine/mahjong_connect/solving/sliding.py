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
from ..packed import Move, Packed, Packing
from ..tiles import Pair
from ..work import Work
from .verdict import Verdict

MOST_POSITIONS = 100_000  # bounds memory, whatever the budget
_FACE_WORTH = 10  # in bits by which a key differs from the guide's

# A position waits as one integer: its lack of promise times this, less its number, so the newest wins a tie.
_NUMBERS = 2 * MOST_POSITIONS


class _Tree:
    """Each position's key and how it was reached, by its number.

    Plain lists of integers: a tuple for each would stall the step that frees them, or collects garbage.
    """

    def __init__(self, root: Packed) -> None:
        self.keys, self.faces_gone, self._parents, self._moves = [root], [0], [0], [0]

    def add(self, key: Packed, parent: int, move: Move, ends_face: bool) -> int:
        self.keys.append(key)
        self._parents.append(parent)
        self._moves.append(move)
        self.faces_gone.append(self.faces_gone[parent] + ends_face)
        return len(self.keys) - 1

    def path(self, number: int) -> list[Move]:
        moves = []
        while number:
            moves.append(self._moves[number])
            number = self._parents[number]
        return moves[::-1]


class SlidingSolver:
    """It remembers the positions that it has proved dead, so one solver serves a whole game."""

    def __init__(self, first: Board) -> None:
        self._packing = Packing(first)
        self._dead: defaultdict[int, set[Packed]] = defaultdict(set)

    def deciding(self, board: Board, guide: Deal | None) -> Work[Verdict]:
        """Takes a step for each position. `board` is the first one, or a later one of the same game."""
        packing, top = self._packing, len(board.tiles) // 2
        line = yield from self._tracing(board, guide)
        known = guide.solution if guide else ()
        start = packing.pack(board.tiles) & packing.key_mask
        if start == line.get(top):
            return Verdict("clearable", known[len(known) - top :])
        yield
        # One set a layer, so that none grows large enough to stall a step when it is resized.
        seen: list[set[Packed]] = [set() for _ in range(top + 1)]
        seen[top].add(start)
        waiting: list[list[int]] = [[] for _ in seen]
        waiting[top].append(0)
        tree = _Tree(start)
        room = MOST_POSITIONS - sum(map(len, self._dead.values()))
        for layer in _sweeps(waiting):
            if len(tree.keys) > room:
                return Verdict("unknown")
            yield
            parent = -heappop(waiting[layer]) % _NUMBERS
            left = layer - 1
            goal, met, dead = line.get(left), seen[left], self._dead[left]
            for move, child, ends_face in _children(packing, packing.from_key(tree.keys[parent])):
                key = child & packing.key_mask
                if key == goal:
                    way = map(packing.pair, (*tree.path(parent), move))
                    return Verdict("clearable", (*way, *known[len(known) - left :]))
                if key in met or key in dead:
                    continue
                yield
                met.add(key)
                number = tree.add(key, parent, move, ends_face)
                if opened := packing.open_faces(child).count(1):
                    unlike = (key ^ goal).bit_count() if goal else 0
                    lack = unlike - _FACE_WORTH * (opened + tree.faces_gone[number])
                    heappush(waiting[left], lack * _NUMBERS - number)
        for left, keys in enumerate(seen):
            yield
            self._dead[left] |= keys
        return Verdict("dead")

    def _tracing(self, board: Board, guide: Deal | None) -> Work[dict[int, Packed]]:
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


def most_promising(board: Board) -> Pair | None:
    """The move that a search would follow first; None if there is no move."""
    packing = Packing(board)
    best = max(
        _children(packing, packing.pack(board.tiles)),
        key=lambda child: (faces := packing.open_faces(child[1]).count(1)) and faces + child[2],
        default=None,
    )
    return packing.pair(best[0]) if best else None


def _sweeps(waiting: list[list[int]]) -> Iterator[int]:
    while any(waiting):
        yield from (left for left in reversed(range(len(waiting))) if waiting[left])


def _children(packing: Packing, position: Packed) -> list[tuple[Move, Packed, bool]]:
    """The moves worth trying, each with where it leads and whether it is the last of its face."""
    last, others = packing.moves(position)
    children = []
    for move in last:
        children.append((move, packing.play(position, move), True))
        if packing.only_in_the_way(position, move, children[-1][1]):
            return children[-1:]  # removing these two at once cannot hurt
    return children + [(move, packing.play(position, move), False) for move in others]
