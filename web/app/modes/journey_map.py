"""Journey's map: its chapters, with the shape and the stars of each level."""

from collections.abc import Iterator
from functools import lru_cache

from app import language
from app.language import Formats, _, ngettext
from app.screen.markup import Markup, button, icon, joined, outline, tag
from app.words import names
from mahjong_connect.journey import CHAPTER_LENGTH, COUNT, level
from mahjong_connect.work import Work

from .numbered import UNMARKED

_CHAPTERS = COUNT // CHAPTER_LENGTH


def chapters(marks: str, present: int) -> Iterator[Markup]:
    for chapter in range(1, _CHAPTERS + 1):
        here = present if chapter_of(present) == chapter else None
        yield _chapter(chapter, _marks_of(marks, chapter), here, language.formats)


def prepare(marks: str, present: int) -> Work[None]:
    """Fill the caches, so that the map opens at once."""
    for number in range(1, COUNT + 1):
        if not number % 3:
            yield
        _shape(number)
    for _markup in chapters(marks, present):
        yield


def chapter_of(number: int) -> int:
    return (number - 1) // CHAPTER_LENGTH + 1


def _marks_of(marks: str, chapter: int) -> str:
    return marks.ljust(COUNT, UNMARKED)[(chapter - 1) * CHAPTER_LENGTH : chapter * CHAPTER_LENGTH]


def is_finished(marks: str, chapter: int) -> bool:
    return UNMARKED not in _marks_of(marks, chapter)


def count_stars(marks: str) -> int:
    return sum(map(int, marks.replace(UNMARKED, "")))


def stars_text(stars: int) -> str:
    return ngettext("{count} star", "{count} stars", stars)


@lru_cache(maxsize=COUNT)
def _shape(number: int) -> Markup:
    return outline(level(number).board)


@lru_cache(maxsize=2 * _CHAPTERS)
def _chapter(chapter: int, marks: str, present: int | None, _language: Formats) -> Markup:
    """`_language` only keeps the cache of each language apart."""
    levels = []
    for number, mark in enumerate(marks, (chapter - 1) * CHAPTER_LENGTH + 1):
        stars = count_stars(mark)
        levels.append(
            button(
                joined([_shape(number), tag("b", names.number(number))]),
                "level",
                number,
                class_=None,
                data_stars=stars or None,
                aria_label=names.dotted(
                    _("Level {number}", number=number), stars_text(stars) if stars else ""
                ),
                aria_current="true" if number == present else None,
                tabindex=None if number == present else -1,  # the arrow keys lead to the others
            )
        )
    finished = UNMARKED not in marks
    heading = (
        _("Chapter {number} complete!", number=chapter) if finished else _("Chapter {number}", number=chapter)
    )
    return tag(
        "section",
        tag("h3", heading, tag("small", icon("star"), f"{count_stars(marks)}/{3 * CHAPTER_LENGTH}")),
        tag("div", *levels, data_arrows="true"),
        class_="chapter finished" if finished else "chapter",
        data_table=chapter,
    )
