"""Fair deals and shuffles, each with a solution.

Frozen: a seed or a date deals the same board for ever, so nothing here may lean on the solver.
docs/dealing-and-solving.md gives the reasons for the method.
"""

import datetime
from dataclasses import dataclass
from itertools import combinations, product

from .board import COPIES, Board, sightlines
from .notation import FACES, Face
from .rng import Rng
from .routes import Pair
from .sightlines import Sightlines, Spot, to_cell, to_spot
from .work import Work, finish

# Rows and columns.
SIZES = {"small": (6, 10), "medium": (8, 14), "large": (9, 16)}
STYLES = ("relaxed", "classic", "tricky")
DAILY_SIZE, DAILY_STYLE = "medium", "classic"

# How many careless play-throughs a layout should lose before one clears it.
_LOSSES = {"classic": range(10), "tricky": range(8, 24)}
_LAYOUTS_TRIED = 300

_Moves = list[tuple[Spot, Spot]]
_Layout = tuple[dict[Spot, Face], _Moves]


@dataclass(frozen=True)
class Deal:
    """A board, and pairs that clear it when taken in order."""

    board: Board
    solution: tuple[Pair, ...]


def deal(size: str, seed: int, style: str = "classic") -> Deal:
    """A full board: `small`, `medium` or `large`; `relaxed`, `classic` or `tricky`."""
    return finish(dealing(size, seed, style))


def daily(day: datetime.date) -> Deal:
    """The board that everyone gets on a UTC day."""
    return finish(dealing_daily(day))


def shuffle(board: Board, seed: int, style: str = "classic") -> Deal:
    """The same faces on the same cells, in a layout that clears: another one, if there is one."""
    return finish(shuffling(board, seed, style))


def dealing(size: str, seed: int, style: str) -> Work[Deal]:
    if size not in SIZES:
        raise ValueError(f"unknown size {size!r}: choose from {', '.join(SIZES)}")
    return _filling(size, style, _seeded(size, style, seed))


def dealing_daily(day: datetime.date) -> Work[Deal]:
    return _filling(DAILY_SIZE, DAILY_STYLE, Rng("daily", day.toordinal()))


def shuffling(board: Board, seed: int, style: str) -> Work[Deal]:
    return _arranging(board, style, _seeded("shuffle", style, seed))


def _seeded(purpose: str, style: str, seed: int) -> Rng:
    if style not in STYLES:
        raise ValueError(f"unknown style {style!r}: choose from {', '.join(STYLES)}")
    if not isinstance(seed, int):
        raise TypeError(f"the seed must be a whole number, not {seed!r}")
    return Rng(purpose, style, int(seed))


def _filling(size: str, style: str, rng: Rng) -> Work[Deal]:
    rows, cols = SIZES[size]
    faces = list(FACES)
    rng.shuffle(faces)
    tiles = zip(product(range(rows), range(cols)), faces[: rows * cols // COPIES] * COPIES, strict=True)
    return _arranging(Board(rows, cols, dict(tiles)), style, rng)


def _arranging(board: Board, style: str, rng: Rng) -> Work[Deal]:
    present = {to_spot(cell): face for cell, face in board.tiles.items()}
    sight = sightlines(board)
    drawn = (yield from _drawing(present, sight, _LOSSES[style], rng)) if style in _LOSSES else None
    layout, moves = drawn or (yield from _building(present, sight, rng))
    return Deal(
        Board(board.rows, board.cols, {to_cell(spot): face for spot, face in layout.items()}),
        tuple((to_cell(a), to_cell(b)) for a, b in moves),
    )


def _drawing(present: dict[Spot, Face], sight: Sightlines, wanted: range, rng: Rng) -> Work[_Layout | None]:
    """Draw uniform layouts until one is as hard as wanted; failing that, the hardest that cleared."""
    faces = sorted(present.values())
    spots = list(present)
    hardest, most_losses = None, -1
    for _ in range(_LAYOUTS_TRIED if len(set(faces)) > 1 else 0):
        rng.shuffle(spots)
        layout = dict(zip(spots, faces, strict=True))
        if layout == present:
            continue
        pairs = _twin_pairs(layout)
        for losses in range(wanted.stop):
            yield
            moves = _play_carelessly(pairs, sight.copy(), rng)
            if 2 * len(moves) == len(layout):
                if losses in wanted:
                    return layout, moves
                if losses > most_losses:
                    hardest, most_losses = (layout, moves), losses
                break
    return hardest


def _twin_pairs(layout: dict[Spot, Face]) -> _Moves:
    spots: dict[Face, list[Spot]] = {}
    for spot in sorted(layout):
        spots.setdefault(layout[spot], []).append(spot)
    return [pair for twins in spots.values() for pair in combinations(twins, 2)]


def _play_carelessly(pairs: _Moves, sight: Sightlines, rng: Rng) -> _Moves:
    """Sweep the pairs in a random order, taking any that joins, until a sweep takes none."""
    rng.shuffle(pairs)
    moves: _Moves = []
    gone: set[Spot] = set()
    while True:
        taken, waiting = len(moves), []
        for pair in pairs:
            a, b = pair
            if a in gone or b in gone:
                continue
            if sight.joins(a, b):
                sight.remove(a)
                sight.remove(b)
                gone.update(pair)
                moves.append(pair)
            else:
                waiting.append(pair)
        if len(moves) == taken:
            return moves
        pairs = waiting


def _building(present: dict[Spot, Face], sight: Sightlines, rng: Rng) -> Work[_Layout]:
    """Choose the moves first and give them faces after. This always ends, and makes easy boards."""
    spots, moves = list(present), []
    while spots:
        yield
        rng.shuffle(spots)
        candidates = ((a, b) for gap in range(1, len(spots)) for a, b in zip(spots, spots[gap:], strict=False))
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
