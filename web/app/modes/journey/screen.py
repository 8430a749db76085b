"""A level on screen, and Journey's part of the statistics."""

from functools import cache

from app.model import Context, Scene, Status, Viewpoint
from app.modes.mode import Section
from app.modes.numbered import UNMARKED
from app.text import _, names, specials
from app.text.markup import button, section
from mahjong_connect import Board
from mahjong_connect.journey import COUNT, chapter_of, level
from mahjong_connect.journey.worlds import WORLDS, world_of

from . import worlds
from .album import count_stars, marks_of, stars_text
from .rules import STARS, JourneyGame

_board = cache(lambda number: level(number).board)


def describe(now: Context, game: JourneyGame, scene: Scene) -> None:
    scene.show("list", "restart", "undo", "tiles")
    scene.flags |= {"table": str(chapter_of(game.number)), "world": world_of(game.number).name}
    scene.texts |= {"title": worlds.title(game.number), "undos": ""}
    # Note: a noun, for the overview of Journey's levels.
    scene.texts["list"] = _("Map")
    if game.begun:  # so that a picture is here when it is won
        scene.art.add(world_of(game.number).name)
    if game.phase == "won":
        scene.alerts["stars"] = stars_text(game.stars)
    elif game.phase == "lost":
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
    scene.html["figures-journey"] = section(
        _("Journey"), [(_("Levels cleared"), "cleared", cleared), (_("Stars"), "stars", count_stars(marks))]
    )
    # Pictures that were won must be there offline, whichever mode is on.
    scene.art |= {world.name for world in WORLDS if count_stars(marks_of(marks, world.levels))}


SECTION = Section(STARS.saved_as, _changes, _figures)
