"""What the status line says and a screen reader hears during play."""

import datetime
from itertools import pairwise

from app.events import Blocked, Detoured, Event, Happened, Hinted, Mismatched, Picked, Removed, Told
from app.lesson import Lesson
from app.links import Challenge
from mahjong_connect import Board, Cell, Route
from mahjong_connect.board import terrain
from mahjong_connect.game import Game
from mahjong_connect.routes import DIRECTIONS, length

from . import names, results
from .names import Viewpoint, counted

OPENING = "Pick two twins that a line can join with at most two turns."
STUCK = "No pair is left. Shuffle to go on."
NO_SHUFFLES = "No shuffles are left."
NO_UNDO = "There is no move to undo."
NO_UNDO_OF_SHUFFLE = "A shuffle cannot be undone."
NO_REDO = "There is no move to redo."
NO_TWINS = "This cell is empty, so it has no twins."
ALREADY_PLAYING = "This is that day’s game."
NEVER_CLEARABLE = "No move was to blame: this board could not be cleared from the start."
NO_VERDICT = "This game is too tangled to tell which move lost it."
COPIED = "Copied. Paste it anywhere."
WAITING = {
    "deal": "Dealing…",
    "shuffle": "Shuffling…",
    "hint": "Looking for a pair that keeps the board winnable…",
    "review": "Looking back through your moves…",
}
VERDICTS = {
    "clearable": "Still clearable",
    "dead": "Cannot be cleared",
    "searching": "Checking…",
    "unknown": "Too hard to tell",
}
CELL_STATES = {"picked": "picked", "hint": "hinted", "twin": "twin", "played": "played", "better": "better"}

_HAPPENINGS = {
    "put back": "Put back.",
    "undone": "Taken back.",
    "paused": "Paused.",
    "resumed": "Resumed.",
    "stuck": STUCK,
    "moved on": "The game has moved on in another tab.",
    "imported": "Records and settings imported.",
    "reset": "Records reset.",
}


def title(game: Game, challenge: Challenge | None, *, today: datetime.date) -> str:
    if challenge:
        name = results.target(challenge)
    elif game.day:
        name = "Today’s game" if game.day == today else f"Daily, {names.short_date(game.day, today)}"
    else:
        name = names.kind((game.size, game.style)) if game.size else "Shared board"
    return f"Practice · {name}" if game.practice else name


def situation(game: Game) -> str:
    if game.phase == "stuck":
        return STUCK
    if game.hinted:
        return hint(game)
    return "" if game.begun else OPENING


def hint(game: Game) -> str:
    if game.outlook == "clearable":
        return "The ringed pair keeps the board winnable."
    if game.outlook == "unknown":
        return "The ringed pair joins. Whether the board can be cleared is not known."
    ways = [way for way, open_ in (("an undo", game.can_undo), ("a shuffle", game.can_shuffle)) if open_]
    return (
        f"This pair joins, but the board cannot be cleared{' without ' if ways else ''}{' or '.join(ways)}."
    )


def review(lesson: Lesson, view: Viewpoint) -> tuple[str, str]:
    """A heading and its explanation."""
    face = view.face(lesson.board.tiles[lesson.played[0]])
    when = "" if lesson.better_joins_now else ", once its route had opened"
    return (
        f"Move {lesson.move + 1} spoiled it",
        f"You took the {face} marked ✕. The pair marked ✓ would have kept the board clearable{when}.",
    )


def shown(event: Event, view: Viewpoint) -> str | None:
    """The status line for an event that needs explaining."""
    match event:
        case Mismatched(_, face, held):
            return f"Different faces: {view.face(face)} does not match {view.face(held)}."
        case Detoured():
            return "That line needs three turns. Two is the most."
        case Blocked(route, blockers):
            in_the_way = (
                f"{counted(len(blockers), 'tile')} {'is' if len(blockers) == 1 else 'are'} in the way."
            )
            diagonal = abs(route[0][0] - route[-1][0]) == abs(route[0][1] - route[-1][1]) == 1
            return f"{'Touching corners is not a route' if diagonal else 'No route'}: {in_the_way}"
        case Told(text):
            return text
        case Happened("moved on" | "imported" | "reset" as what):
            return _HAPPENINGS[what]
    return None


def spoken(event: Event, game: Game, view: Viewpoint) -> str | None:
    left = f"{counted(len(game.board.tiles), 'tile')} left."
    match event:
        case Picked(cell, face):
            return f"Picked {view.face(face)}, {view.place(cell)}."
        case Removed(face, route):
            return f"Removed {view.face(face)}: {_directions(route, view)}. {left}"
        case Detoured(line):
            return f"{shown(event, view)} It goes {_directions(line, view)}."
        case Blocked(_, blockers):
            return f"{shown(event, view)} The first is at {view.place(blockers[0])}."
        case Hinted((a, b)) if a in game.board.tiles:
            return (
                f"Hint: {view.face(game.board.tiles[a])}, {view.place(a)} and {view.place(b)}. {hint(game)}"
            )
        case Happened("dealt"):
            rows, cols = view.on_screen((game.board.rows, game.board.cols))
            return f"New board: {counted(rows, 'row')}, {counted(cols, 'column')}. {left}"
        case Happened("shuffled"):
            return f"Shuffled. {counted(game.shuffles_left, 'shuffle')} left."
        case Happened("undone"):
            return f"{_HAPPENINGS['undone']} {left}"
        case Happened(what):
            return _HAPPENINGS.get(what)
    return shown(event, view)


def spoken_review(lesson: Lesson, view: Viewpoint) -> str:
    played, better = (
        f"{view.place(route[0])} and {view.place(route[-1])}, {_directions(route, view)}"
        for route in (lesson.played, lesson.better)
    )
    return f"{'. '.join(review(lesson, view))} Played: {played}. Better: {better}."


def surroundings(board: Board, cell: Cell, view: Viewpoint) -> str:
    """The nearest tile in each direction."""
    sights = []
    for on_screen in DIRECTIONS:
        down, right = view.on_screen(on_screen)
        steps = len(list(terrain(board).ray(cell, (down, right)))) + 1
        nearest = (cell[0] + down * steps, cell[1] + right * steps)
        face = board.tiles.get(nearest)
        seen = f"{view.face(face)}, {steps} away" if face else "open to the ring"
        sights.append(f"{view.heading(cell, nearest).title()}: {seen}.")
    return " ".join(sights)


def _directions(route: Route, view: Viewpoint) -> str:
    return ", ".join(f"{view.heading(*leg)} {length(leg)}" for leg in pairwise(route))
