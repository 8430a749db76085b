"""The stone: low, rough and grey, where a tile is upright, square and ivory."""

from .markup import fill, line

_OUTLINE = (
    "M8 72L14 43Q16 37 22 33L40 20Q45 17 52 18L72 24Q78 26 81 32L92 62Q94 68 91 75"
    "L84 90Q81 95 74 96L28 97Q21 97 17 92L9 79Q7 76 8 72Z"
)


def stone() -> str:
    """Its lit top shows on a dark table, and its dark edge on a light one."""
    return (
        fill("#7f8789", _OUTLINE)
        + fill("#a9b0b0", "M15 42L22 33L42 19L52 18L75 25L81 33L66 52L36 57Z")
        + fill("#5e666a", "M66 52L81 33L93 67L83 92L74 96L28 97L17 92L60 83Z")
        + line("#4a5256", 2.2, "M36 57L31 68L36 75M55 29L50 37L54 42")
        + line("#2b3235", 3, _OUTLINE)
    )
