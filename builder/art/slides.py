"""Pictures of the slides: an icon of arrows, and a few tiles that act each one out."""

from itertools import product

from mahjong_connect.slides import SLIDES, settle, stages, transposed

from .geometry import Point

_Arrow = tuple[Point, Point]

# From tail to head, in a square of 24. The rest are these, transposed.
_ARROWS: dict[str, list[_Arrow]] = {
    "down": [((12, 4), (12, 20))],
    "up": [((12, 20), (12, 4))],
    "rows-apart": [((12, 10), (12, 2)), ((12, 14), (12, 22))],
    "rows-together": [((12, 2), (12, 10)), ((12, 22), (12, 14))],
    "rows-shear": [((20, 7), (4, 7)), ((4, 17), (20, 17))],
    "outwards": [((12 + 2 * x, 12 + 2 * y), (12 + 8 * x, 12 + 8 * y)) for x, y in product((-1, 1), repeat=2)],
    "inwards": [((12 + 9 * x, 12 + 9 * y), (12 + 3 * x, 12 + 3 * y)) for x, y in product((-1, 1), repeat=2)],
}
_STILL = "M7 7h10v10H7z"
_BARB = 4.5
_SIDE = 6
# One in each of two opposite quarters, where every slide has something to move.
_TAKEN = ((1, 1), (4, 4))


def arrows() -> dict[str, str]:
    """Path data by the slide's name."""
    turned = {transposed(name): [(a[::-1], b[::-1]) for a, b in lines] for name, lines in _ARROWS.items()}
    return {"still": _STILL} | {name: "".join(map(_arrow, (turned | _ARROWS)[name])) for name in SLIDES}


def demos() -> dict[str, list[str]]:
    """For each tile of a small board, in reading order, the classes that move it as the engine does."""
    cells = list(product(range(_SIDE), range(_SIDE)))
    found = {}
    for name in SLIDES:
        moved = settle(stages(_SIDE, _SIDE, name), cells, _TAKEN)
        motions = {(row, col): f"x{end[1] - col} y{end[0] - row}" for (row, col), end in moved.items()}
        found[name] = ["taken" if cell in _TAKEN else motions.get(cell, "") for cell in cells]
    return found


def _arrow(arrow: _Arrow) -> str:
    tail, head = (complex(*point) for point in arrow)
    back = (tail - head) / abs(tail - head) * _BARB
    points = (tail, head, head + back * (0.7 + 0.7j), head, head + back * (0.7 - 0.7j))
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)
