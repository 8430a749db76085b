"""The 36 traditional faces."""

from .bamboo import bamboo
from .brush import Brush
from .dots import dots
from .geometry import around, circle, place, polar, symmetric
from .markup import carve, fill, line
from .palette import AMBER, BARK, BLUE, GREEN, INK, IVORY, PLUM, RED, RUST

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
    ten_thousand = brush.write("萬", RED, (51, 77), (58, 49), weight=1.3)
    characters = {
        f"{rank}m": brush.write(numeral, INK, (52, 27.5), size, weight=2.8) + ten_thousand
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
        "6z": brush.write("發", GREEN, (52, 57), (78, 76), weight=1.8),
        "7z": brush.write("中", RED, (51, 55), (64, 88), weight=4),
        "1f": _plum_blossom(),
        "2f": _maple_leaf(),
    }


def _white_dragon() -> str:
    """A double frame with its corners scooped out."""
    outer = symmetric("M50 18L64 18Q65 32 80 33L80 79Q65 80 64 94L50 94")
    inner = symmetric("M50 24.5L59 24.5Q62 35 73.5 38L73.5 74Q62 77 59 87.5L50 87.5")
    thread = symmetric("M50 30L55.5 30Q59 39 68 42L68 70Q59 73 55.5 82L50 82")
    return carve(BLUE, outer, inner) + line(BLUE, 2, thread)


def _plum_blossom() -> str:
    x, y = 54, 47
    petal = "M0 0C-9 -7 -17 -14 -14 -24C-11 -35 11 -35 14 -24C17 -14 9 -7 0 0Z"
    leaf = "M0 0C-9 -7 -7 -19 0 -27C7 -19 9 -7 0 0Z"
    anthers = (circle(*polar(x, y, 17, 8 + 36 * step), 2) for step in range(10))
    return (
        line(BARK, 4.5, "M14 98Q30 90 36 80L50 62M31 86Q48 92 62 88M27 89L20 76")
        + fill(GREEN, place(leaf, 60, 89, 84))
        + f'<path fill="{PLUM}" stroke="{IVORY}" stroke-width="1.6" d="{around(petal, x, y, 5, start=8)}"/>'
        + line(IVORY, 1.3, around("M0 0L0 -16", x, y, 10, start=8))
        + fill(IVORY, circle(x, y, 8.5), *anthers)
        + fill(AMBER, circle(x, y, 6))
        + fill(PLUM, circle(18, 72, 6.5))
    )


def _maple_leaf() -> str:
    blade = symmetric(
        "M0 -56Q3 -46 7 -41L13 -44Q11 -30 8 -19Q16 -27 22 -30L23 -25Q32 -28 41 -29Q35 -21 33 -14L37 -11"
        "Q28 -4 18 0Q26 4 32 13Q22 12 17 13L17 18Q7 14 0 8",
        axis=0,
    )
    veins = "M0 6L0 -40M0 4L28 -19M0 4L-28 -19M0 5L18 8M0 5L-18 8"
    return (
        fill(RUST, place(blade, 50, 68, 10))
        + line(IVORY, 1.8, place(veins, 50, 68, 10))
        + line(BARK, 4, place("M0 6Q0 22 -5 30", 50, 68, 10))
    )
