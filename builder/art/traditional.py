"""The 36 traditional faces."""

from .bamboo import bamboo
from .brush import Brush
from .dots import dots
from .geometry import around, circle, place, polar, symmetric
from .markup import carve, fill, inlay, line
from .palette import BARK, BLUE, GREEN, INK, IVORY, PLUM, RED, RUST, YELLOW

# Each numeral with its width and height.
NUMERALS = {
    "一": (54, 7),
    "二": (54, 27),
    "三": (54, 36),
    "四": (52, 33),
    "五": (54, 38),
    "六": (54, 40),
    "七": (54, 39),
    "八": (58, 33),
    "九": (54, 40),
}


def traditional_faces(brush: Brush) -> dict[str, str]:
    ten_thousand = brush.write("萬", RED, (52, 77), (58, 49), weight=1.3)
    characters = {
        f"{rank}m": brush.write(numeral, INK, (53, 27.5), size, weight=2.8) + ten_thousand
        for rank, (numeral, size) in enumerate(NUMERALS.items(), start=1)
    }
    return {
        **characters,
        **{f"{rank}p": dots(rank) for rank in range(1, 10)},
        **{f"{rank}s": bamboo(rank) for rank in range(1, 10)},
        "1z": brush.write("東", INK, (52, 56), (74, 80), weight=2.2),
        "2z": brush.write("南", INK, (52, 56), (66, 80), weight=2.2),
        "3z": brush.write("西", INK, (52, 60), (70, 62), weight=2.2),
        "4z": brush.write("北", INK, (51, 58), (74, 66), weight=2.8),
        "5z": _white_dragon(),
        "6z": brush.write("發", GREEN, (52, 58), (76, 76), weight=1.8),
        "7z": brush.write("中", RED, (51, 55), (64, 88), weight=4),
        "1f": _plum_blossom(),
        "2f": _maple_leaf(),
    }


def _white_dragon() -> str:
    """A double frame with its corners scooped out."""
    outer = symmetric("M50 27L72 27Q73 34 80 35L80 86Q73 87 72 94L50 94")
    inner = symmetric("M50 34L67 34Q69 38 73 40L73 81Q69 83 67 87L50 87")
    thread = symmetric("M50 40L63 40Q64.5 42.5 67 44L67 77Q64.5 78.5 63 81L50 81")
    return carve(BLUE, outer, inner) + line(BLUE, 2, thread)


def _plum_blossom() -> str:
    x, y = 55, 47
    petal = "M0 0L-12 -16.5C-24 -32 -9 -38 0 -38C9 -38 24 -32 12 -16.5Z"
    leaf = "M0 0C-9 -7 -7 -19 0 -27C7 -19 9 -7 0 0Z"
    anthers = (circle(*polar(x, y, 20, 8 + 36 * step), 2) for step in range(10))
    return (
        line(BARK, 4.5, "M12 98Q30 92 40 86L54 72M34 90Q48 96 62 93M25 93L18 80")
        + fill(GREEN, place(leaf, 60, 93, 84))
        + inlay(PLUM, around(petal, x, y, 5, start=8))
        + line(IVORY, 1.3, around("M0 0L0 -19", x, y, 10, start=8))
        + fill(IVORY, circle(x, y, 8.5), *anthers)
        + fill(YELLOW, circle(x, y, 6))
        + fill(PLUM, circle(16, 76, 6.5))
    )


def _maple_leaf() -> str:
    blade = symmetric(
        "M0 -56Q3 -46 7 -41L13 -44Q11 -30 8 -19Q16 -27 22 -30L23 -25Q32 -28 41 -29Q35 -21 33 -14L37 -11"
        "Q28 -4 18 0Q26 4 32 13Q22 12 17 13L17 18Q7 14 0 8",
        axis=0,
    )
    veins = "M0 6L0 -40M0 4L28 -19M0 4L-28 -19M0 5L18 8M0 5L-18 8"
    return (
        fill(RUST, place(blade, 49, 68, 7))
        + line(IVORY, 1.8, place(veins, 49, 68, 7))
        + line(BARK, 4, place("M0 6Q0 22 -5 30", 49, 68, 7))
    )
