"""The suit of Bamboo: jointed sticks, and a bird for the one."""

from .geometry import circle, place, symmetric
from .markup import by_colour, fill, line
from .palette import AMBER, BLUE, GREEN, IVORY, RED

# x, y, colour, tilt
Stick = tuple[float, float, str, float]


def _row(y: float, columns: tuple[float, ...], *colours: str) -> list[Stick]:
    return [(x, y, colour, 0) for x, colour in zip(columns, colours, strict=True)]


def _gate(y: float, lean: float) -> list[Stick]:
    """Half of the eight: a W, or an M when it leans the other way."""
    return [(42, y, GREEN, lean), (62, y, GREEN, -lean), *_row(y, (27, 77), GREEN, GREEN)]


_TWO, _WIDE, _THREE = (34, 68), (28, 74), (29, 51, 73)

# The length and width of a stick, then the sticks.
LAYOUTS: dict[int, tuple[float, float, list[Stick]]] = {
    2: (45, 19, _row(30, (50,), BLUE) + _row(78, (50,), GREEN)),
    3: (45, 18, _row(30, (50,), BLUE) + _row(78, (30, 70), GREEN, GREEN)),
    4: (44, 18, _row(30, _TWO, BLUE, GREEN) + _row(78, _TWO, GREEN, BLUE)),
    5: (43, 16, _row(30, _WIDE, GREEN, BLUE) + _row(54, (51,), RED) + _row(78, _WIDE, BLUE, GREEN)),
    6: (42, 15, _row(29, _THREE, GREEN, GREEN, GREEN) + _row(79, _THREE, BLUE, BLUE, BLUE)),
    7: (
        29,
        15,
        _row(21, (51,), RED) + _row(54, _THREE, GREEN, GREEN, GREEN) + _row(87, _THREE, GREEN, GREEN, GREEN),
    ),
    8: (42, 12, _gate(30, 26) + _gate(78, -26)),
    9: (29, 15, [stick for y in (21, 54, 87) for stick in _row(y, _THREE, BLUE, RED, GREEN)]),
}


def bamboo(rank: int) -> str:
    if rank == 1:
        return _bird()
    length, width, sticks = LAYOUTS[rank]
    cane, groove = _cane(length / 2, width / 2), _groove(length / 2)
    canes = by_colour((colour, place(cane, x, y, tilt)) for x, y, colour, tilt in sticks)
    grooves = (place(groove, x, y, tilt) for x, y, _, tilt in sticks)
    return "".join(fill(colour, shape) for colour, shape in canes.items()) + line(IVORY, width / 8, *grooves)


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
    """A peacock in profile, its train sweeping down behind the perch."""
    plume = "M0 0C-3 12 -10 26 -8 36C-6 46 6 46 8 36C10 26 3 12 0 0Z"
    eye = "M0 27Q-7 37 0 40Q7 37 0 27Z"
    fan = [(47, 55, 6, 1.08), (47, 55, 34, 1.1), (47, 55, 63, 0.98)]
    body = (
        "M68 15C76 14 80 21 77 27C74 33 81 38 81 48C81 62 66 70 52 67L38 58"
        "C44 44 56 42 61 36C64 31 57 17 68 15Z"
    )
    wing = "M69 43C73 56 55 65 28 45C42 46 58 32 69 43Z"
    return (
        fill(GREEN, *(place(plume, *feather) for feather in fan))
        + fill(IVORY, *(place(eye, *feather) for feather in fan))
        + line(RED, 2.6, "M65 66L67 81M72 63L76 79M66 16L60 10M68 15L67 9")
        + fill(BLUE, body)
        + f'<path fill="{GREEN}" stroke="{IVORY}" stroke-width="1.8" d="{wing}"/>'
        + fill(RED, "M77 19L90 24L77 27Z", circle(58, 10, 3), circle(67, 8.5, 3))
        + line(AMBER, 5, "M61 84L90 79")
        + fill(IVORY, circle(70.5, 22, 2.6))
    )
