"""What each puzzle after the tutorial is to be: its shape, its slide and how hard."""

from typing import NamedTuple

from mahjong_connect.puzzles import CHAPTERS
from mahjong_connect.slides import SLIDES

from .shapes import DENSE, HEAPED, HOLED, LARGE, SOLID, SPLIT, Shape


class Brief(NamedTuple):
    shape: Shape
    slide: str | None
    chance: float  # that random play wins, at most


class _Chapter(NamedTuple):
    shapes: list[Shape]
    slides: tuple[str | None, ...]
    first_chance: float
    last_chance: float


_STILL = (None,)
_MIXED = (None, "down", None, "inwards", "cols-apart", None, "outwards", "left", None, "rows-together")

# A chapter that brings something new starts a little easier than the last one ended.
_CHAPTERS = (
    _Chapter(SOLID, _STILL, 0.6, 0.4),
    _Chapter(HOLED, _STILL, 0.45, 0.3),
    _Chapter(LARGE, _STILL, 0.35, 0.2),
    _Chapter(HEAPED, SLIDES[:4], 0.3, 0.16),
    _Chapter(SPLIT, SLIDES[4:], 0.22, 0.1),
    _Chapter(DENSE, _MIXED, 0.09, 0.04),
)


def briefs(number: int) -> list[Brief]:
    """A chapter takes its slides in turn, and its shapes from the smallest up.

    Some shapes are too open to be made hard, so the chapter's others follow as second choices.
    """
    numbers, chapter = next(each for each in zip(CHAPTERS[1:], _CHAPTERS, strict=True) if number in each[0])
    place = numbers.index(number)
    slide = chapter.slides[place % len(chapter.slides)]
    fitting = [resting for shape in chapter.shapes if (resting := shape.resting(slide))]
    fitting.sort(key=lambda shape: len(shape.cells))
    fall = (chapter.first_chance - chapter.last_chance) * place / (len(numbers) - 1)
    first = place * (len(fitting) - 2) // len(numbers) + place % 2 * 2  # a zigzag, so that neighbours differ
    return [Brief(shape, slide, chapter.first_chance - fall) for shape in fitting[first:] + fitting[:first]]
