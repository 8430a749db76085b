"""The suit of Dots: ringed coins."""

from .geometry import around, circle, rosette
from .markup import by_colour, carve, fill
from .palette import BLUE, GREEN, IVORY, RED

Coin = tuple[float, float, str]


def _rows(columns: tuple[float, ...], *rows: tuple[float, str]) -> list[Coin]:
    return [(x, y, colour) for y, colour in rows for x in columns]


# The radius, then the coins. Slopes rise to the right, which leaves room for the corner index.
LAYOUTS: dict[int, tuple[float, list[Coin]]] = {
    2: (21.5, [(50, 30, GREEN), (50, 78, BLUE)]),
    3: (16.5, [(73, 25, BLUE), (50, 54, RED), (27, 83, GREEN)]),
    4: (16.5, [(32, 38, BLUE), (69, 38, GREEN), (32, 76, GREEN), (69, 76, BLUE)]),
    5: (14.5, [(31, 33, BLUE), (73, 33, GREEN), (52, 56, RED), (31, 79, GREEN), (73, 79, BLUE)]),
    6: (13.5, _rows((37, 66), (21, GREEN), (59, RED), (87.5, RED))),
    7: (11.8, [(76, 18, BLUE), (53.5, 28, BLUE), (31, 38, BLUE), *_rows((39, 65), (65.5, RED), (90, RED))]),
    8: (11.4, _rows((38, 64), (18, BLUE), (42, BLUE), (66, BLUE), (90, BLUE))),
    9: (11.7, _rows((27, 51.5, 76), (33, BLUE), (58.5, RED), (84, GREEN))),
}


def dots(rank: int) -> str:
    if rank == 1:
        return great_coin(50, 56)
    radius, coins = LAYOUTS[rank]
    shapes = by_colour((colour, _coin(x, y, radius)) for x, y, colour in coins)
    return "".join(carve(colour, shape) for colour, shape in shapes.items())


def great_coin(x: float, y: float) -> str:
    petal = "M0 -18.5Q-5.5 -23 0 -29Q5.5 -23 0 -18.5Z"
    return (
        carve(GREEN, rosette(x, y, 40, 20), circle(x, y, 32.5))
        + carve(BLUE, circle(x, y, 30.5), circle(x, y, 17))
        + fill(IVORY, around(petal, x, y, 12))
        + carve(RED, circle(x, y, 15), rosette(x, y, 10.5, 6), circle(x, y, 4.5))
    )


def _coin(x: float, y: float, radius: float) -> str:
    """Small coins get less ornament, so that each still reads as one solid spot on a phone."""
    rim = circle(x, y, radius)
    if radius < 13:
        return rim + circle(x, y, radius * 0.58) + circle(x, y, radius * 0.4)
    return rim + circle(x, y, radius * 0.72) + rosette(x, y, radius * 0.62, 8) + circle(x, y, radius * 0.19)
