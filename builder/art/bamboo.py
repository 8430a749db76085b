"""The suit of Bamboo: jointed sticks, and a bird for the one."""

from .geometry import circle, place, polar, symmetric
from .markup import by_colour, fill, inlay, line
from .palette import BLUE, GREEN, IVORY, RED, YELLOW

# x, y, colour, tilt
Stick = tuple[float, float, str, float]


def _row(y: float, columns: tuple[float, ...], *colours: str) -> list[Stick]:
    return [(x, y, colour, 0) for x, colour in zip(columns, colours, strict=True)]


def _gate(y: float, lean: float) -> list[Stick]:
    """Half of the eight: a W, or an M when it leans the other way."""
    return [(43, y, GREEN, lean), (63, y, GREEN, -lean), *_row(y, (27, 79), GREEN, GREEN)]


_TWO, _WIDE, _THREE = (34, 68), (30, 74), (30, 52, 74)

# The length and width of a stick, then the sticks.
LAYOUTS: dict[int, tuple[float, float, list[Stick]]] = {
    2: (45, 22, _row(30, (50,), BLUE) + _row(78, (50,), GREEN)),
    3: (45, 21, _row(30, (50,), BLUE) + _row(78, (30, 70), GREEN, GREEN)),
    4: (44, 21, _row(30, _TWO, BLUE, GREEN) + _row(78, _TWO, GREEN, BLUE)),
    5: (43, 18, _row(30, _WIDE, GREEN, BLUE) + _row(54, (52,), RED) + _row(78, _WIDE, BLUE, GREEN)),
    6: (42, 17, _row(29, _THREE, GREEN, GREEN, GREEN) + _row(79, _THREE, BLUE, BLUE, BLUE)),
    7: (
        29,
        17,
        _row(21, (52,), RED) + _row(54, _THREE, GREEN, GREEN, GREEN) + _row(87, _THREE, GREEN, GREEN, GREEN),
    ),
    8: (42, 13, _gate(29, 25) + _gate(79, -25)),
    9: (29, 17, [stick for y in (21, 54, 87) for stick in _row(y, _THREE, BLUE, RED, GREEN)]),
}


def bamboo(rank: int) -> str:
    if rank == 1:
        return _bird()
    length, width, sticks = LAYOUTS[rank]
    cane, groove = _cane(length / 2, width / 2), _groove(length / 2)
    canes = by_colour((colour, place(cane, x, y, tilt)) for x, y, colour, tilt in sticks)
    grooves = (place(groove, x, y, tilt) for x, y, _, tilt in sticks)
    return "".join(fill(colour, shape) for colour, shape in canes.items()) + line(IVORY, width / 10, *grooves)


def _cane(end: float, joint: float) -> str:
    """A stick about the origin that swells to `joint` at its middle and at both ends."""
    waist, neck, knob = joint * 0.5, joint * 0.82, joint * 1.1
    return symmetric(
        f"M0 {-end}L{joint - 3} {-end}C{knob} {-end} {knob} {4 - end} {neck} {5 - end}"
        f"Q{waist} {-end / 2} {neck} -2.2Q{knob + 0.5} 0 {neck} 2.2Q{waist} {end / 2} {neck} {end - 5}"
        f"C{knob} {end - 4} {knob} {end} {joint - 3} {end}L0 {end}",
        axis=0,
    )


def _groove(end: float) -> str:
    return f"M0 {5.5 - end}L0 -3.5M0 3.5L0 {end - 5.5}"


def _bird() -> str:
    """A peacock in profile on a bamboo perch, its train fanned out behind."""
    plume = "M0 0C-2 14 -8 27 -8 36C-8 43 -3 46 0 49C3 46 8 43 8 36C8 27 2 14 0 0Z"
    fan = [
        (54, 55, angle, scale) for angle, scale in ((94, 0.94), (10, 0.96), (73, 1), (31, 1.06), (52, 1.1))
    ]
    eyes = [polar(x, y, 37 * scale, angle + 180) for x, y, angle, scale in fan]
    body = (
        "M70 17C78 16 81 23 78 29C75 35 85 40 85 51C85 65 70 72 57 68L43 58"
        "C48 46 61 44 65 38C68 33 59 19 70 17Z"
    )
    wing = "M74 47C77 60 57 67 37 44C50 47 66 35 74 47Z"
    return (
        inlay(GREEN, *(place(plume, *feather) for feather in fan), place(_cane(15, 4.5), 78, 86, 80))
        + fill(YELLOW, *(circle(*eye, 4.8) for eye in eyes))
        + line(RED, 2.6, "M70 67L72 83M77 64L81 81M69 18L62 12M71 17L70 10")
        + fill(BLUE, body, *(circle(*eye, 2.6) for eye in eyes))
        + inlay(RED, wing, "M68 48Q64 55 54 53")
        + fill(RED, "M78 21L91 26L78 29Z", circle(60.5, 11, 3), circle(70, 9, 3))
        + fill(IVORY, circle(72.5, 24, 2.6))
    )
