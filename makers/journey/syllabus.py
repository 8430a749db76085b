"""What each level should be: its shape, its slide, and how often random play should clear it."""

from collections.abc import Container, Iterator
from itertools import count, cycle
from typing import NamedTuple

from mahjong_connect import Cell
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.journey.worlds import WORLDS, World
from mahjong_connect.slides import SLIDES

from .patterns import is_pleasing, pattern, settled
from .shapes import Shape, drawings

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
_GARDEN, *_LATER_WORLDS = WORLDS
_FIRST_STONES, _FIRST_TRAPS, _FIRST_SLIDES, _FIRST_WIDE = 11, 21, 35, 101
# A shear is left out: of symmetric shapes, only a full rectangle is at rest for it.
_SLIDES = [slide for slide in SLIDES if not slide.endswith("shear")]
_GENTLE_START = (0.97, 1.0)
_GENTLE_SLIDE = (0.72, 1.0)
# A later world begins with two levels that cannot be lost, and one that shows its trap.
_LESSONS = ((1.0, 1.0), (1.0, 1.0), (0.3, 0.7))
_LEEWAY = 0.07
_PATIENCE = 100  # patterns to try, before the number of tiles may be further out


class Brief(NamedTuple):
    shape: Shape
    picture: bool
    slide: str | None
    chances: tuple[float, float]  # the least and the most


def briefs(seed: int) -> Iterator[Brief]:
    """One for each level, in order."""
    yield from _garden(seed)
    for world in _LATER_WORLDS:
        yield from _later(world)


def _later(world: World) -> Iterator[Brief]:
    """Every level is drawn, so that its specials are part of its shape."""
    for index, (shape, (kind, hardness)) in enumerate(zip(drawings(world.name), cycle(_CHAPTER))):
        progress = index / (len(world.levels) - 1)
        chances = (
            _LESSONS[index] if index < len(_LESSONS) else _around(1 - 0.6 * progress, progress, hardness)
        )
        yield Brief(shape, kind == "picture", None, chances)


def _garden(seed: int) -> Iterator[Brief]:
    """No two have their tiles on the same cells."""
    drawn, slides, taken = iter(drawings("garden")), cycle(_SLIDES), set[frozenset[Cell]]()
    for number, (kind, hardness) in zip(_GARDEN.levels, cycle(_CHAPTER)):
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
    progress = (number - _FIRST_TRAPS) / (_GARDEN.last - _FIRST_TRAPS)
    return _around(0.97 - 0.52 * progress, progress, hardness)


def _around(easy: float, progress: float, hardness: float) -> tuple[float, float]:
    """The chances of a level, in a chapter whose easiest has the chance `easy`."""
    hard = 0.8 - 0.62 * progress
    chance = easy + (hard - easy) * hardness
    return chance - _LEEWAY, chance + _LEEWAY


def _new_pattern(
    number: int, hardness: float, slide: str | None, taken: Container[frozenset[Cell]], rng: Rng
) -> Shape:
    tiles = (26 + 66 * number / _GARDEN.last) * (0.9 + 0.2 * hardness)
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
