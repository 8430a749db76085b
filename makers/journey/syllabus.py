"""What each level should be: its shape, its slide, and how often random play should clear it."""

from collections.abc import Container, Iterator
from itertools import count, cycle
from typing import NamedTuple

from mahjong_connect import Cell
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.journey import COUNT
from mahjong_connect.slides import SLIDES

from .patterns import is_pleasing, pattern, settled
from .shapes import Shape, pictures

# Every chapter has this rhythm: the kind of each level, and how hard it is for its time, from 0 to 1.
_CHAPTER = (
    ("picture", 0.0),
    ("pattern", 0.5),
    ("pattern", 1.0),
    ("picture", 0.25),
    ("slide", 0.0),
    ("pattern", 0.5),
    ("pattern", 1.0),
    ("picture", 0.5),
    ("slide", 0.0),
    ("pattern", 1.0),
)
_FIRST_STONES, _FIRST_TRAPS, _FIRST_SLIDES, _FIRST_WIDE = 11, 21, 35, 101
# A shear is left out: of symmetric shapes, only a full rectangle is at rest for it.
_SLIDES = [slide for slide in SLIDES if not slide.endswith("shear")]
_GENTLE_START = (0.97, 1.0)
_GENTLE_SLIDE = (0.72, 1.0)
_LEEWAY = 0.07
_PATIENCE = 100  # patterns to try, before the number of tiles may be further out


class Brief(NamedTuple):
    shape: Shape
    picture: bool
    slide: str | None
    chances: tuple[float, float]  # the least and the most


def briefs(seed: int) -> Iterator[Brief]:
    """One for each level, in order. No two have their tiles on the same cells."""
    drawn, slides, taken = iter(pictures()), cycle(_SLIDES), set[frozenset[Cell]]()
    for number, (kind, hardness) in zip(range(1, COUNT + 1), cycle(_CHAPTER)):
        slide = next(slides) if kind == "slide" and number >= _FIRST_SLIDES else None
        if kind == "picture":
            shape = next(drawn)
        else:
            shape = _new_pattern(number, hardness, slide, taken, Rng("pattern", seed, number))
        taken.add(shape.cells)
        yield Brief(shape, kind == "picture", slide, _GENTLE_SLIDE if slide else _chances(number, hardness))


def _chances(number: int, hardness: float) -> tuple[float, float]:
    if number < _FIRST_TRAPS:
        return _GENTLE_START
    progress = (number - _FIRST_TRAPS) / (COUNT - _FIRST_TRAPS)
    easy, hard = 0.97 - 0.52 * progress, 0.8 - 0.62 * progress
    chance = easy + (hard - easy) * hardness
    return chance - _LEEWAY, chance + _LEEWAY


def _new_pattern(
    number: int, hardness: float, slide: str | None, taken: Container[frozenset[Cell]], rng: Rng
) -> Shape:
    tiles = (26 + 66 * number / COUNT) * (0.9 + 0.2 * hardness)
    stony = not slide and number >= _FIRST_STONES and (hardness == 1 or rng.below(3) > 0)
    most_rows, most_cols = (12, 7) if number < _FIRST_WIDE else (14, 8)
    sizes = [
        (rows, cols)
        for cols in range(5, most_cols + 1)
        for rows in range(cols, min(3 * cols - 9, most_rows) + 1)
        if tiles < rows * cols < tiles * 1.6
    ]
    for tries in count():
        loose = pattern(*sizes[rng.below(len(sizes))], stony, rng)
        found = len(loose.cells) if loose else 0
        if loose and found >= 24 and found % 2 == 0 and abs(found - tiles) <= 3 + tries // _PATIENCE:
            shape = settled(loose, slide)
            if shape.cells not in taken and is_pleasing(shape, slide):
                break
    return shape
