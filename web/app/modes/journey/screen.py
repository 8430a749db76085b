"""A level on screen, its card, and Journey's part of the statistics."""

from functools import cache

from app.model import Context, Scene, Status, Viewpoint
from app.modes.mode import Ending, Section, review_button
from app.modes.numbered import UNMARKED
from app.text import _, names, specials
from app.text.markup import button, figures, icon, joined, tag
from mahjong_connect import Board
from mahjong_connect.journey import COUNT, level
from mahjong_connect.journey.worlds import world_of

from . import worlds
from .map import chapter_of, count_stars, is_finished, stars_text
from .rules import STARS, JourneyGame

_board = cache(lambda number: level(number).board)


def describe(now: Context, game: JourneyGame, scene: Scene) -> None:
    scene.show("list", "restart", "undo", "tiles")
    scene.flags |= {"table": str(chapter_of(game.number)), "world": world_of(game.number).name}
    scene.texts |= {"title": worlds.title(game.number), "undos": ""}
    # Note: a noun, for the overview of Journey's levels.
    scene.texts["list"] = _("Map")
    if game.phase == "lost":
        stuck = game.stuck_tiles
        scene.highlight("highlighted", stuck)
        scene.messages[Status.SITUATION] = scene.alerts["lost"] = (
            specials.why_stuck(game.board, stuck) or _("Now the highlighted tiles can never join.")
            if stuck
            else _("Now this level cannot be cleared.")
        )
        # Note: undoes the last pair.
        scene.html["offer"] = button(_("Take it back"), "undo", class_="pill primary")
    elif lesson := worlds.lesson(game, STARS.of(now.records)):
        scene.messages[Status.TIP] = lesson
    elif not game.begun:
        scene.messages[Status.TIP] = _lesson(game.board, STARS.of(now.records))


def ending(now: Context, game: JourneyGame, _view: Viewpoint) -> Ending | None:
    if game.phase != "won":
        return None
    chapter, before = chapter_of(game.number), now.stored.before(game, STARS.part)
    finished = is_finished(STARS.of(now.records), chapter) and not is_finished(before, chapter)
    missed = (
        _("A hint cost one star.") if game.hints else "",
        _("Stuck tiles cost one star.") if game.blunders else "",
    )
    stars = (icon("star", "icon won" if star < game.stars else "icon") for star in range(3))
    return Ending(
        _("Chapter {number} complete!", number=chapter)
        if finished
        else _("Level {number} cleared!", number=game.number),
        " ".join(filter(None, missed)),
        [button(_("Next level"), "next-level"), review_button(game), button(_("Map"), "list")],
        finished,
        tag("p", *stars, class_="stars", role="img", aria_label=stars_text(game.stars)),
    )


def _lesson(board: Board, marks: str) -> str:
    """Explains stones, sliding or pairing, until the player has cleared a level that has it."""
    cleared = [number for number, mark in enumerate(marks, 1) if mark != UNMARKED]
    if board.stones and not any(_board(number).stones for number in cleared):
        return _("Stones never leave, and no line can cross them.")
    if board.slide and not any(_board(number).slide for number in cleared):
        return _("On this level the tiles slide after each pair.")
    return "" if cleared else _("Pick two twin tiles that a line can join.")


def _changes(_now: Context, _before: str, after: str, _view: Viewpoint) -> list[str]:
    return [names.dotted(_("Journey"), stars_text(count_stars(after)))]


def _figures(now: Context, scene: Scene) -> None:
    marks = STARS.of(now.records)
    cleared = COUNT - marks.count(UNMARKED)
    numbers = figures((_("Levels cleared"), "cleared", cleared), (_("Stars"), "stars", count_stars(marks)))
    scene.html["figures-journey"] = joined([tag("h3", _("Journey")), numbers])


SECTION = Section(STARS.saved_as, _changes, _figures)
