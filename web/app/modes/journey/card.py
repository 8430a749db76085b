"""The card of a cleared level: its picture, its stars, and the nearest goal."""

from app.model import Context, Markup, Viewpoint
from app.modes.mode import Ending
from app.modes.numbered import review_of_a_win
from app.text import _, ngettext
from app.text.markup import art, button, icon, joined, squares, tag
from mahjong_connect.journey import COUNT, chapter_of, level
from mahjong_connect.journey.pictures import PICTURES
from mahjong_connect.journey.worlds import WORLDS, world_of

from . import album, worlds
from .rules import STARS, JourneyGame

_FLIGHTS = 6  # in which the tiles of a shape gather
_OFFERS = dict(zip((2, 4, 6), WORLDS[1:], strict=True))  # by the chapter whose card makes each


def ending(now: Context, game: JourneyGame, _view: Viewpoint) -> Ending | None:
    if game.phase != "won":
        return None
    number, marks, before = game.number, STARS.of(now.records), now.stored.before(game, STARS.part)
    chapter, is_picture = album.levels_of(chapter_of(number)), number in PICTURES
    world = world_of(number)

    def finishes(levels: range) -> bool:
        return album.is_finished(marks, levels) and not album.is_finished(before, levels)

    the_end = number == COUNT or finishes(range(1, COUNT + 1))
    if the_end:
        headline = _("You have finished the journey!")
    elif finishes(world.levels):
        headline = _("{world} complete!", world=_(worlds.NAMES[world.name]))
    elif finishes(chapter):
        headline = _("Chapter {number} complete!", number=chapter_of(worlds.number_within(number)))
    else:
        headline = worlds.cleared(number)
    buttons = [
        Markup() if the_end else button(_onwards(number), "next-level"),
        button(_("Map"), "list"),
        button(_("Try again"), "retry") if game.stars < 3 else Markup(),
        review_of_a_win(now),
    ]
    pictures = _pictures(chapter) if finishes(chapter) else Markup()
    offer = _offer(marks, chapter_of(number)) if number == chapter[-1] or finishes(chapter) else Markup()
    caption, prize = "", Markup()
    if is_picture:
        caption, prize = album.name(number), _prize(number, album.drawing(number, won=True))
    elif number == world.last:
        caption, prize = _(worlds.ENDINGS[world.name]), _prize(number, art(world.name))
    return Ending(
        headline,
        caption,
        list(filter(None, buttons)),
        the_end or finishes(chapter) or (bool(prize) and not album.is_cleared(before, number)),
        joined([pictures, _stars(game), _goal(marks, number), offer]),
        prize,
    )


def _onwards(number: int) -> str:
    following = world_of(number + 1)
    return worlds.invitation(following) if following.first == number + 1 else _("Next level")


def _offer(marks: str, chapter: int) -> Markup:
    """Nobody must clear all of Garden to meet the other worlds."""
    if not (world := _OFFERS.get(chapter)) or not (ahead := album.levels_ahead(marks, world.first)):
        return Markup()
    return button(joined([art(world.name), worlds.invitation(world)]), "level", ahead[0], class_="pill offer")


def _prize(number: int, drawing: Markup) -> Markup:
    """The level's shape gathers, and the drawing blooms out of it."""
    board = level(number).board
    cells = sorted({*board.tiles, *board.stones, *board.specials})
    flights = (squares(cells[first::_FLIGHTS]) for first in range(_FLIGHTS))
    shape = tag("svg", *flights, viewBox=f"-.1 -.1 {board.cols} {board.rows}", class_="shape")
    return tag("div", shape, drawing, class_="prize")


def _pictures(chapter: range) -> Markup:
    items = (
        tag("li", album.drawing(number, won=True), tag("span", album.name(number)))
        for number in album.pictures_in(chapter)
    )
    return tag("ul", *items, class_="pictures")


def _stars(game: JourneyGame) -> Markup:
    # Note: these three stand under the three stars of a level, and say what earns each. Keep them short.
    earned = dict(zip((_("Cleared"), _("No hint"), _("No stuck tiles")), game.earned, strict=True))
    stars = (
        tag("span", icon("star" if won else "hollow-star"), label, class_="won" if won else None)
        for label, won in earned.items()
    )
    spoken = ", ".join([album.stars_text(game.stars), *filter(earned.get, earned)])
    return tag("p", *stars, class_="stars", role="img", aria_label=spoken)


def _goal(marks: str, after: int) -> Markup:
    ahead = album.levels_ahead(marks, after)
    for count, number in enumerate(ahead, 1):
        if number in PICTURES:
            text = ngettext("{count} level to the next picture", "{count} levels to the next picture", count)
            return tag("p", album.drawing(number, won=False), text, class_="goal")
    text = ngettext("{count} level left in this world", "{count} levels left in this world", len(ahead))
    return tag("p", text, class_="goal") if ahead else Markup()
