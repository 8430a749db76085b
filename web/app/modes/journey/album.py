"""What the stars add up to: finished chapters, and pictures won. `marks` has a character for each level."""

from functools import cache

from app.model import Markup
from app.modes.numbered import UNMARKED
from app.text import _, ngettext
from app.text.markup import outline
from mahjong_connect.journey import CHAPTER_LENGTH, level
from mahjong_connect.journey.pictures import PICTURES
from mahjong_connect.journey.worlds import world_of


def levels_of(chapter: int) -> range:
    return range((chapter - 1) * CHAPTER_LENGTH + 1, chapter * CHAPTER_LENGTH + 1)


def marks_of(marks: str, levels: range) -> str:
    return marks[levels.start - 1 : levels.stop - 1].ljust(len(levels), UNMARKED)


def is_finished(marks: str, levels: range) -> bool:
    return UNMARKED not in marks_of(marks, levels)


def is_cleared(marks: str, number: int) -> bool:
    return marks[number - 1 : number] not in ("", UNMARKED)


def count_stars(marks: str) -> int:
    return sum(stars * marks.count(str(stars)) for stars in (1, 2, 3))


def stars_text(stars: int) -> str:
    return ngettext("{count} star", "{count} stars", stars)


def pictures_in(levels: range) -> list[int]:
    return [number for number in PICTURES if number in levels]


def count_pictures(marks: str, levels: range) -> int:
    return sum(is_cleared(marks, number) for number in pictures_in(levels))


def levels_ahead(marks: str, start: int) -> list[int]:
    """The levels of one world that are not cleared: first those from `start` on, then the earlier ones."""
    left = (number for number in world_of(start).levels if not is_cleared(marks, number))
    return sorted(left, key=lambda number: number < start)


def name(number: int) -> str:
    return _(PICTURES[number])


@cache
def drawing(number: int, *, won: bool) -> Markup:
    """In colour, or as a silhouette. The level's shape stands in until the world's art has arrived."""
    return outline(
        level(number).board, class_="picture won" if won else "picture", data_art=f"picture-{number}"
    )
