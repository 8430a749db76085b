"""Journey's map, which is also its album: a row of worlds, and one world's path from picture to picture."""

from collections.abc import Iterator
from functools import lru_cache, partial

from app.model import Answer, Context, Markup, Scene, command
from app.model.answers import Dialog, Job
from app.modes.arcade.rules import BEST, ArcadeGame
from app.modes.numbered import UNMARKED
from app.text import _, language, names
from app.text.language import Formats
from app.text.markup import art, button, icon, joined, tag
from mahjong_connect.journey import CHAPTER_LENGTH, COUNT, chapter_of
from mahjong_connect.journey.pictures import PICTURES
from mahjong_connect.journey.worlds import WORLDS, World, world_of
from mahjong_connect.work import Work

from . import album, worlds
from .album import count_stars, stars_text
from .rules import STARS, place

_SCENERY = joined(
    [icon("landscape", "landscape")]
    + [tag("i", class_=kind) for kind in ("landmark", *["tree"] * 3, *["plant"] * 5, "creature")]
)


def show(now: Context) -> Answer:
    return Dialog("map", partial(_describe, world_of(place(now))))


@command("world")
def _show_world(_now: Context, name: str) -> Answer:
    return Dialog("map", partial(_describe, next(world for world in WORLDS if world.name == name)))


def preparing(now: Context) -> Job[None]:
    """Fills the caches, so that the map opens at once."""

    def work() -> Work[None]:
        here = place(now)
        for _markup in _chapters(world_of(here), STARS.of(now.records), here):
            yield

    return Job(("map", now.records.of(STARS.part), now.game.id, language.formats), work)


def _describe(world: World, now: Context, scene: Scene) -> None:
    marks = STARS.of(now.records)
    won = album.count_pictures(marks, range(1, COUNT + 1))
    # Note: the drawings that Journey's levels win.
    pictures = _("Pictures: {won} of {all}", won=won, all=len(PICTURES))
    cards = (_world_card(each, marks, shown=each == world) for each in WORLDS)
    scene.art.add(world.name)
    scene.texts["album"] = names.dotted(pictures, stars_text(count_stars(marks)))
    scene.html["worlds"] = joined([*cards, _arcade_card(now)])
    scene.html["map"] = tag("div", *_chapters(world, marks, place(now)), data_world=world.name)


def _card(command: str, value: str | None, title: str, *lines: str, **attributes: object) -> Markup:
    parts = (tag("small", line) for line in lines if line)
    label = joined([art(value or command), tag("b", title), *parts])
    return button(label, command, value, class_=None, **attributes)


def _world_card(world: World, marks: str, *, shown: bool) -> Markup:
    won = f"{album.count_pictures(marks, world.levels)}/{len(album.pictures_in(world.levels))}"
    return _card("world", world.name, _(worlds.NAMES[world.name]), won, aria_pressed=str(shown).lower())


def _arcade_card(now: Context) -> Markup:
    best, game = now.records.of(BEST).best_score, now.saved(ArcadeGame)
    waiting = game.run.level + game.run_goes_on if game and game.run_begun and not game.run_over else 0
    return _card(
        "arcade",
        None,
        _("Arcade"),
        # Note: the best score in Arcade. Very short.
        _("Best: {score}", score=best) if best else "",
        # Note: the level at which the player has left an Arcade run. Very short.
        _("At level {number}", number=waiting) if waiting else "",
    )


def _chapters(world: World, marks: str, here: int) -> Iterator[Markup]:
    """It opens at the player's place or, in another world, at the first level that is not cleared."""
    start = here if here in world.levels else min(album.levels_ahead(marks, world.first), default=world.first)
    for chapter in range(chapter_of(world.first), chapter_of(world.last) + 1):
        levels = album.levels_of(chapter)
        opens_at = start if start in levels else None
        yield _chapter(chapter, album.marks_of(marks, levels), opens_at, opens_at == here, language.formats)


@lru_cache(maxsize=2 * COUNT // CHAPTER_LENGTH)
def _chapter(chapter: int, marks: str, start: int | None, is_here: bool, _language: Formats) -> Markup:
    """`_language` only keeps the cache of each language apart."""
    levels = album.levels_of(chapter)
    buttons = (
        _level(number, count_stars(mark), is_start=number == start, is_here=is_here and number == start)
        for number, mark in zip(levels, marks, strict=True)
    )
    stars = tag("small", icon("star"), f"{count_stars(marks)}/{3 * CHAPTER_LENGTH}")
    in_world = chapter_of(worlds.number_within(levels.start))
    return tag(
        "section",
        _SCENERY,
        tag("h3", _("Chapter {number}", number=in_world), stars),
        tag("div", *buttons, data_arrows="true"),
        class_="chapter" + " finished" * (UNMARKED not in marks) + " start" * bool(start),
        data_table=chapter,
    )


def _level(number: int, stars: int, *, is_start: bool, is_here: bool) -> Markup:
    in_world, is_picture = worlds.number_within(number), number in PICTURES
    name = album.name(number) if is_picture and stars else ""
    drawing = album.drawing(number, won=stars > 0) if is_picture else ""
    return button(
        joined([drawing, tag("b", names.number(in_world)), " ", name and tag("span", name)]),
        "level",
        number,
        class_="framed" if is_picture else None,
        data_stars=stars or None,
        aria_label=names.dotted(worlds.title(number), name, stars_text(stars) if stars else ""),
        aria_current="true" if is_here else None,
        tabindex=0 if is_start else -1,  # the arrow keys lead to the others
    )
