"""Rank the faces that are easiest to confuse, to look at them: python -m makers.faces SET PICTURE.png."""

import sys
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from app.text.tiles import TILE_NAMES
from builder.art import emoji
from builder.art.palette import IVORY

SIZE = 24  # pixels, the smallest tile
_SHOWN = 12

# What each kind of eye makes of linear RGB. The last three are from Machado, Oliveira and Fernandes, 2009.
_VISIONS = {
    "full colour": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "greyscale": ((0.213, 0.715, 0.072),) * 3,
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


class Likeness(NamedTuple):
    distance: float  # root mean square, of 255
    vision: str
    names: tuple[str, str]


def closest(names: Iterable[str]) -> list[Likeness]:
    """Every two faces, the closest first, in the vision that tells them apart least."""
    glanced = {
        name: {vision: _seen(name, vision).filter(ImageFilter.GaussianBlur(0.7)) for vision in _VISIONS}
        for name in names
    }
    return sorted(
        min(
            Likeness(_distance(glanced[a][vision], glanced[b][vision]), vision, (a, b)) for vision in _VISIONS
        )
        for a, b in combinations(glanced, 2)
    )


def contact_sheet(pairs: list[Likeness]) -> Image.Image:
    """A row for each pair, side by side in each vision."""
    step = SIZE + 4
    sheet = Image.new("RGB", (len(_VISIONS) * (2 * step + 8), len(pairs) * step), "grey")
    for row, pair in enumerate(pairs):
        for column, vision in enumerate(_VISIONS):
            for side, name in enumerate(pair.names):
                sheet.paste(_seen(name, vision), (column * (2 * step + 8) + side * step, row * step))
    return sheet


def _seen(name: str, vision: str) -> Image.Image:
    matrix = " ".join(f"{red} {green} {blue} 0 0" for red, green, blue in _VISIONS[vision]) + " 0 0 0 1 0"
    tile = f'<rect width="128" height="128" fill="{IVORY}"/>{emoji.tile_face(name)}'
    svg = f'<filter id="eye"><feColorMatrix values="{matrix}"/></filter><g filter="url(#eye)">{tile}</g>'
    return emoji.render(svg, SIZE).convert("RGB")


def _distance(a: Image.Image, b: Image.Image) -> float:
    return sum(ImageStat.Stat(ImageChops.difference(a, b)).rms) / 3


if __name__ == "__main__":
    ranked = closest(TILE_NAMES[sys.argv[1]].values())[:_SHOWN]
    for distance, vision, (one, other) in ranked:
        print(f"{distance:5.1f}  {one} and {other}, in {vision}")
    contact_sheet(ranked).save(sys.argv[2])
