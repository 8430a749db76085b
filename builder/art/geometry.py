"""SVG path data for simple shapes, and ways to move it.

An outline is path data in absolute M, L, Q, C and Z commands only, so that every pair of numbers is a point.
`place`, `pair`, `symmetric` and `around` take outlines; `circle` and `box` give arcs, which they cannot move.
Angles are in degrees, clockwise from twelve o'clock.
"""

import itertools
import math
import re
from collections.abc import Callable

WIDTH, HEIGHT = 100, 108

Point = tuple[float, float]

_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_SEGMENT = re.compile(r"([MLQC])([^MLQC]+)")


def number(value: float) -> str:
    # Adding zero turns -0 into 0.
    return f"{round(value, 1) + 0.0:g}"


def points(*corners: Point) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in corners)


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle))


def circle(x: float, y: float, radius: float) -> str:
    r, diameter = number(radius), number(2 * round(radius, 1))
    return f"M{points((x, y))}m-{r} 0a{r} {r} 0 1 0 {diameter} 0a{r} {r} 0 1 0-{diameter} 0z"


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    r, across, down = number(radius), number(width - 2 * radius), number(height - 2 * radius)
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{points((x + radius, y))}h{across}{arc} {r} {r}v{down}{arc}-{r} {r}"
        f"h-{across}{arc}-{r}-{r}v-{down}{arc} {r}-{r}z"
    )


def star(x: float, y: float, outer: float, inner: float, tips: int) -> str:
    corners = (polar(x, y, inner if step % 2 else outer, step * 180 / tips) for step in range(2 * tips))
    return f"M{points(*corners)}Z"


def rosette(x: float, y: float, radius: float, petals: int) -> str:
    """A disc with a scalloped edge whose petals just reach `radius`."""
    half_petal = math.pi / petals
    notch = radius / (math.cos(half_petal) + math.sin(half_petal))
    bulge = number(notch * math.sin(half_petal))
    notches = [polar(0, 0, notch, (step + 0.5) * 360 / petals) for step in range(petals + 1)]
    # Relative steps repeat from one rosette to the next, which compresses well.
    rounded = [(round(across, 1), round(down, 1)) for across, down in notches]
    arcs = (
        f"a{bulge} {bulge} 0 0 1 {points((end[0] - start[0], end[1] - start[1]))}"
        for start, end in itertools.pairwise(rounded)
    )
    return f"M{points((x, y))}m{points(rounded[0])}{''.join(arcs)}z"


def place(outline: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
    """Turn and scale an outline about the origin, then move the origin to (x, y)."""
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    return _moved(outline, lambda u, v: (x + u * cos - v * sin, y + u * sin + v * cos))


def around(outline: str, x: float, y: float, copies: int, start: float = 0) -> str:
    return "".join(place(outline, x, y, start + step * 360 / copies) for step in range(copies))


def pair(outline: str) -> str:
    """An outline and its mirror image across the middle of the tile."""
    return outline + _mirrored(outline, WIDTH / 2)


def symmetric(half: str, axis: float = WIDTH / 2) -> str:
    """Close an outline that starts and ends on a vertical axis by walking its mirror image back."""
    mirror = _mirrored(half, axis)
    way_back = [f"{x} {y}" for x, y in _POINT.findall(mirror)][-2::-1]
    closed = half
    for command, arguments in reversed(_SEGMENT.findall(mirror)[1:]):
        count = len(_POINT.findall(arguments))
        closed += command + " ".join(way_back[:count])
        del way_back[:count]
    return closed + "Z"


def _mirrored(outline: str, axis: float) -> str:
    return _moved(outline, lambda x, y: (2 * axis - x, y))


def _moved(outline: str, move: Callable[[float, float], Point]) -> str:
    return _POINT.sub(lambda point: points(move(float(point[1]), float(point[2]))), outline)
