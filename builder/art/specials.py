"""The specials. Those on a tile keep to its edge, so that its face stays whole."""

from .geometry import box, circle
from .markup import fill, line, symbol
from .palette import GOLD

_WOOD, _DARK_WOOD = "#d99a4e", "#5a3411"
_STEEL, _DARK_STEEL = "#c3ccd6", "#232b36"
_FROST, _DARK_FROST = "#f4fcff", "#1b64a0"


def special_symbols() -> str:
    stretched = {"ice": _ice(), "crate": _crate(), "gate": _gate()}
    badges = symbol("key", _key()) + symbol("lock", _lock())
    return badges + "".join(symbol(name, drawing, "none") for name, drawing in stretched.items())


def _outlined(colour: str, edge: str, width: float, *shapes: str) -> str:
    return line(edge, width, *shapes) + fill(colour, *shapes)


def _ice() -> str:
    """Snow on the top edge and icicles under the bottom one."""
    snow = "M0 9Q-3-5 14-5Q24-9 36-5Q50-10 64-5Q78-9 88-5Q104-4 100 12"
    snow += "Q97 22 93 11Q88 3 78 5Q68 9 58 4Q44 7 32 3Q8 1 0 9Z"
    icicles = "M0 94L6 102H94L100 94L99 108"
    icicles += "L92 125L85 109L76 119L68 109L57 127L47 109L38 118L30 109L19 125L11 109L3 116Z"
    return _outlined(_FROST, _DARK_FROST, 4, snow, icicles)


def _crate() -> str:
    frame = box(6, 10, 88, 88, 5)
    return (
        _outlined(_WOOD, _DARK_WOOD, 7, frame)
        + _outlined("#a8672a", _DARK_WOOD, 4, "M21 25H79V83H21Z")
        + line(_DARK_WOOD, 1.6, "M40 25V83M60 25V83")
        + _outlined(_WOOD, _DARK_WOOD, 4, "M21 72L68 25H79V36L32 83H21Z")
        + fill(_DARK_WOOD, *(circle(x, y, 2.4) for x in (13, 87) for y in (17, 91)))
    )


def _key() -> str:
    shape = circle(70, 30, 19) + "M56 44L12 92M14 90L28 103M30 73L42 84"
    return line("#4a2c00", 25, shape) + line(GOLD, 14, shape)


def _lock() -> str:
    shackle = "M28 50V34A22 22 0 0 1 72 34V50"
    return (
        line(_DARK_STEEL, 23, shackle)
        + line(_STEEL, 11, shackle)
        + _outlined(_DARK_STEEL, "#fff", 8, box(7, 46, 86, 58, 12))
        + fill(GOLD, circle(50, 68, 11))
        + fill(GOLD, "M45 70H55L59 93H41Z")
    )


def _gate() -> str:
    """A portcullis, with the keyhole that a lock has."""
    bars = "M13 22V98M38 9V98M62 9V98M87 22V98M5 36H95M5 80H95M13 22Q50-6 87 22"
    return (
        line(_DARK_STEEL, 12, bars)
        + line(_STEEL, 5.5, bars)
        + _outlined(_DARK_STEEL, _STEEL, 3, circle(50, 58, 17))
        + fill(GOLD, circle(50, 53, 6))
        + fill(GOLD, "M47 55H53L55 68H45Z")
    )
