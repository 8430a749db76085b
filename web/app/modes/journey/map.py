"""Journey's map: its chapters, with the shape and the stars of each level."""

from collections.abc import Iterator
from functools import lru_cache

from app.model import Context, Markup, Scene
from app.model.answers import Job
from app.modes.numbered import UNMARKED
from app.text import _, language, names, ngettext
from app.text.language import Formats
from app.text.markup import button, icon, joined, outline, tag
from mahjong_connect.journey import CHAPTER_LENGTH, COUNT, level
from mahjong_connect.work import Work

from .rules import STARS, place

_CHAPTERS = COUNT // CHAPTER_LENGTH


def describe(now: Context, scene: Scene) -> None:
    marks = STARS.of(now.records)
    total = tag("p", stars_text(count_stars(marks)), class_="quiet")
    scene.texts["sheet-heading"] = _("Journey")
    scene.html["sheet"] = joined([total, *_chapters(marks, place(now))])
    scene.html["sheet-buttons"] = button(_("Arcade: against the clock"), "arcade")


def _chapters(marks: str, present: int) -> Iterator[Markup]:
    for chapter in range(1, _CHAPTERS + 1):
        here = present if chapter_of(present) == chapter else None
        yield _chapter(chapter, _marks_of(marks, chapter), here, language.formats)


def preparing(now: Context) -> Job[None]:
    """Fills the caches, so that the map opens at once."""

    def work() -> Work[None]:
        for number in range(1, COUNT + 1):
            if not number % 3:
                yield
            _shape(number)
        for _markup in _chapters(STARS.of(now.records), place(now)):
            yield

    return Job(("map", now.records.of(STARS.part), now.game.id, language.formats), work)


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
