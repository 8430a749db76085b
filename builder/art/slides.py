"""Pictures of the slides: an icon of arrows, and a few tiles that act each one out."""

from collections import defaultdict
from itertools import product, starmap
from statistics import pstdev

from mahjong_connect.slides import SLIDES, settle, stages

_STILL = "M7 7h10v10H7z"
_BARB = 4.5
_REACH = 1.2  # half an arrow, as a multiple of how far its part spreads that way
_SIDE = 6
# One in each of two opposite quarters, where every slide has something to move.
_TAKEN = ((1, 1), (4, 4))


def arrows() -> dict[str, str]:
    """Path data by the slide's name, in a square of 24: an arrow over each part that moves as one."""
    return {"still": _STILL} | {name: "".join(starmap(_arrow, _parts(name).items())) for name in SLIDES}


def demos() -> dict[str, list[str]]:
    """For each tile of a small board, in reading order, the classes that move it as the engine does."""
    cells = list(product(range(_SIDE), range(_SIDE)))
    found = {}
    for name in SLIDES:
        moved = settle(stages(_SIDE, _SIDE, name), cells, _TAKEN)
        motions = {(row, col): f"x{end[1] - col} y{end[0] - row}" for (row, col), end in moved.items()}
        found[name] = ["taken" if cell in _TAKEN else motions.get(cell, "") for cell in cells]
    return found


def _parts(slide: str) -> dict[complex, list[complex]]:
    """Places in the icon, by the direction in which the tiles there slide."""
    parts = defaultdict(list)
    for row, col in product(range(_SIDE), repeat=2):
        tracks = (stage[row, col] for stage in stages(_SIDE, _SIDE, slide))
        way = sum((complex(*track[0][::-1]) - complex(*track[1][::-1]) for track in tracks), 0j)
        parts[way].append(complex(col + 0.5, row + 0.5) * 24 / _SIDE)
    return parts


def _arrow(way: complex, places: list[complex]) -> str:
    way /= abs(way)
    middle = sum(places) / len(places)
    reach = way * _REACH * pstdev((place / way).real for place in places)
    tail, head, back = middle - reach, middle + reach, -way * _BARB
    points = (tail, head, head + back * (0.7 + 0.7j), head, head + back * (0.7 - 0.7j))
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)
