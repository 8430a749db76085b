"""Still layouts that can be cleared. Frozen, like all of dealing.

A removal only opens routes, so one set of sightlines serves a whole play-through.
"""

from itertools import combinations

from ..board import Board, sightlines
from ..routes import Sightlines, Spot, to_cell, to_spot
from ..tiles import Cell, Face, Pair
from ..work import Work
from .rng import BITS, Rng

# Any layout: how many are drawn at most, and how often each is played through.
_DRAWS = 200
_TRIES_A_DRAW = 6
# `tricky` ones: the same for swaps, and how many play-throughs in a row must lose.
_SWAPS_A_TILE = 30
_TRIES_A_SWAP = 32
_TRICKY_LOSSES = 13

_Moves = list[tuple[Spot, Spot]]
_Layout = dict[Spot, Face]
_Solved = tuple[_Layout, _Moves]


def arranging(board: Board, style: str, rng: Rng) -> Work[tuple[dict[Cell, Face], list[Pair]]]:
    """Another layout of the board's faces on its cells, if there is one, and moves that clear it."""
    present = {to_spot(cell): face for cell, face in board.tiles.items()}
    sight = sightlines(board)
    drawn = None if style == "relaxed" else (yield from _drawing(present, sight, rng))
    layout, moves = drawn or (yield from _building(present, sight, rng))
    if style == "tricky":
        layout, moves = yield from _hardening((layout, moves), present, sight, rng)
    tiles = {to_cell(spot): face for spot, face in layout.items()}
    return tiles, [(to_cell(a), to_cell(b)) for a, b in moves]


def _drawing(present: _Layout, sight: Sightlines, rng: Rng) -> Work[_Solved | None]:
    """Draw uniform layouts until random play clears one."""
    spots, faces = list(present), sorted(present.values())
    for _ in range(_DRAWS if len(set(faces)) > 1 else 0):
        rng.shuffle(spots)
        layout = dict(zip(spots, faces, strict=True))
        if layout != present:
            _, moves = yield from _trying(layout, _TRIES_A_DRAW, sight, rng)
            if moves:
                return layout, moves
    return None


def _hardening(start: _Solved, present: _Layout, sight: Sightlines, rng: Rng) -> Work[_Solved]:
    """Swap two tiles at a time, keeping swaps that make random play lose more, yet still win in the end."""
    (layout, moves), spots, to_beat = start, list(present), 0
    for _ in range(_SWAPS_A_TILE * len(spots)):
        a, b = spots[rng.below(len(spots))], spots[rng.below(len(spots))]
        swapped = {**layout, a: layout[b], b: layout[a]}
        if swapped == present:
            continue
        losses, cleared_by = yield from _trying(swapped, _TRIES_A_SWAP, sight, rng)
        if cleared_by and losses >= to_beat:
            layout, moves, to_beat = swapped, cleared_by, losses
            if losses >= _TRICKY_LOSSES:
                break
        elif cleared_by:
            to_beat -= 1  # the last score may have been luck
    return layout, moves


def _trying(layout: _Layout, tries: int, sight: Sightlines, rng: Rng) -> Work[tuple[int, _Moves]]:
    """How many random play-throughs lose before one wins, and that one's moves, if any."""
    pairs = _twin_pairs(layout)
    for losses in range(tries):
        yield
        moves = _play_at_random(pairs, sight.copy(), rng)
        if 2 * len(moves) == len(layout):
            return losses, moves
    return tries, []


def _twin_pairs(layout: _Layout) -> _Moves:
    spots: dict[Face, list[Spot]] = {}
    for spot in sorted(layout):
        spots.setdefault(layout[spot], []).append(spot)
    return [pair for twins in spots.values() for pair in combinations(twins, 2)]


def _play_at_random(pairs: _Moves, sight: Sightlines, rng: Rng) -> _Moves:
    """Remove a uniformly random legal pair until none is left. Dealing spends most of its time here."""
    moves: _Moves = []
    blocked: _Moves = []
    untried, count = pairs[:], len(pairs)  # only the first `count` of the list are in use
    across, down, joins, remove = sight.across, sight.down, sight.joins, sight.remove
    for number in rng.numbers if count else ():
        index = number * count >> BITS
        count -= 1
        a, b = pair = untried[index]
        untried[index] = untried[count]
        if (from_a := across[a]) and (from_b := across[b]):  # both are still there
            if (from_a & from_b or down[a] & down[b]) and joins(a, b):
                remove(a)
                remove(b)
                moves.append(pair)
                untried[count:] = blocked
                count += len(blocked)
                blocked.clear()
            else:
                blocked.append(pair)
        if not count:
            break
    return moves


def _building(present: _Layout, sight: Sightlines, rng: Rng) -> Work[_Solved]:
    """Choose the moves first and give them faces after. This always ends, and makes easy boards."""
    spots, moves = list(present), []
    while spots:
        yield
        rng.shuffle(spots)
        candidates = (
            (a, b) for gap in range(1, len(spots)) for a, b in zip(spots, spots[gap:], strict=False)
        )
        # Any two or more tiles include two that join.
        a, b = sorted(next(pair for pair in candidates if sight.joins(*pair)))
        moves.append((a, b))
        for spot in (a, b):
            sight.remove(spot)
            spots.remove(spot)
    faces = sorted(present.values())[::2]
    rng.shuffle(faces)
    if all(present[a] == present[b] == face for (a, b), face in zip(moves, faces, strict=True)):
        faces = faces[1:] + faces[:1]
    return {spot: face for move, face in zip(moves, faces, strict=True) for spot in move}, moves
