"""Sliding layouts that can be cleared. Frozen, like all of dealing.

Few uniform layouts can be cleared once tiles slide, so one is played through and mended on the way:
any two tiles that join are made twins, by swapping one's face with a twin of the other. Both tiles
of that swap are still on the board, so the moves before it stay legal.
"""

from .. import slides
from ..board import Board
from ..packed import Packed, Packing
from ..routes.planes import Plane, Planes
from ..tiles import Cell, Face, Pair
from ..work import Work
from .rng import Rng

# Of ten moves, how many are made by a swap although play is not stuck.
_SWAPS_IN_TEN = {"relaxed": 10, "classic": 3, "tricky": 0}
# A `relaxed` layout is drawn again if random play loses it, and a `tricky` one if random play wins it.
_DRAWS = {"relaxed": 3, "classic": 1, "tricky": 3}
_PARTINGS = 2

_Layout = dict[Cell, Face]
_Solved = tuple[_Layout, list[Pair]]


def arranging(board: Board, style: str, rng: Rng) -> Work[_Solved]:
    """Another layout of the board's faces on its cells, if there is one, and moves that clear it."""
    yield
    packing = Packing(board)
    layout, moves = yield from _drawing(board, packing, style, rng)
    for _ in range(_DRAWS[style] - 1):
        if (yield from _random_play_wins(packing, packing.pack(layout), rng)) == (style == "relaxed"):
            break
        layout, moves = yield from _drawing(board, packing, style, rng)
    return layout, moves


def _drawing(board: Board, packing: Packing, style: str, rng: Rng) -> Work[_Solved]:
    faces = sorted(board.tiles.values())
    while True:
        yield
        rng.shuffle(faces)
        layout = dict(zip(board.tiles, faces, strict=True))
        if style == "tricky":
            yield from _parting(layout, rng)
        moves = yield from _mending(board, packing, layout, _SWAPS_IN_TEN[style], rng)
        if layout != board.tiles or len(set(faces)) < 2:
            return layout, moves


def _parting(layout: _Layout, rng: Rng) -> Work[None]:
    """Swap away most twins that lie side by side: they are pairs for free."""
    cells = list(layout)
    for _ in range(_PARTINGS):
        yield
        for row, col in cells:
            if layout[row, col] in (layout.get((row + 1, col)), layout.get((row, col + 1))):
                other = cells[rng.below(len(cells))]
                layout[row, col], layout[other] = layout[other], layout[row, col]


def _mending(
    board: Board, packing: Packing, layout: _Layout, swaps_in_ten: int, rng: Rng
) -> Work[list[Pair]]:
    """Play `layout` to the end, changing it where that is needed or where chance says so."""
    stages = slides.stages(board.rows, board.cols, board.slide)
    planes = Planes(board.rows, board.cols, 1)
    origins = {cell: cell for cell in layout}  # where each tile that is left began
    position, moves = packing.pack(layout), []
    while origins:
        yield
        pair = None if rng.below(10) < swaps_in_ten else _random_pair(packing, position, rng)
        if pair is None:
            cells = sorted(origins)
            pair = a, b = yield from _any_that_join(planes, position & planes.whole, cells, rng)
            face, other = layout[origins[a]], layout[origins[b]]
            if face != other:
                twins = [cell for cell in cells if cell != a and layout[origins[cell]] == face]
                twin = twins[rng.below(len(twins))]
                layout[origins[b]], layout[origins[twin]] = face, other
                position += packing.pack({b: face, twin: other}) - packing.pack({b: other, twin: face})
            pair = min(pair), max(pair)
        moves.append(pair)
        position = packing.play(position, packing.move(pair))
        moved = slides.settle(stages, origins, pair)
        del origins[pair[0]], origins[pair[1]]
        origins.update({target: origins.pop(source) for source, target in moved.items()})
    return moves


def _any_that_join(planes: Planes, occupied: Plane, cells: list[Cell], rng: Rng) -> Work[Pair]:
    """Any two or more tiles include two that join."""
    while True:
        a, b = cells[rng.below(len(cells))], cells[rng.below(len(cells))]
        if a != b and any(planes.joined(planes.bit(a) | planes.bit(b), occupied)):
            return a, b
        yield


def _random_pair(packing: Packing, position: Packed, rng: Rng) -> Pair | None:
    last, others = packing.moves(position)
    pairs = sorted(map(packing.pair, last + others))
    return pairs[rng.below(len(pairs))] if pairs else None


def _random_play_wins(packing: Packing, position: Packed, rng: Rng) -> Work[bool]:
    while pair := _random_pair(packing, position, rng):
        yield
        position = packing.play(position, packing.move(pair))
    return not position
