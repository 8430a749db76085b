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
    4: (16.5, [(33, 37, BLUE), (70, 37, GREEN), (33, 77, GREEN), (70, 77, BLUE)]),
    5: (14, [(32, 30, BLUE), (72, 30, GREEN), (52, 56, RED), (32, 82, GREEN), (72, 82, BLUE)]),
    6: (13.5, _rows((36, 66), (21, GREEN), (59, RED), (87.5, RED))),
    7: (11.5, [(76, 18, GREEN), (53, 27, GREEN), (30, 36, GREEN), *_rows((38, 64), (66, RED), (90.5, RED))]),
    8: (11.4, _rows((38, 64), (18, BLUE), (42, BLUE), (66, BLUE), (90, BLUE))),
    9: (11, _rows((29, 52, 75), (29, BLUE), (57, RED), (85, GREEN))),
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
        return rim + circle(x, y, radius * 0.68) + circle(x, y, radius * 0.52) + circle(x, y, radius * 0.16)
    return rim + circle(x, y, radius * 0.75) + rosette(x, y, radius * 0.63, 8) + circle(x, y, radius * 0.19)
