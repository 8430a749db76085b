"""What the status line says during play."""

from app.model.events import Blocked, Detoured, Event, Examined, Happened, Mismatched, Told
from app.text.language import _, later, ngettext
from mahjong_connect import Board
from mahjong_connect.game import Game

from . import specials

STUCK = later("No pair joins now. Shuffle to go on.")
WAITING = {
    "deal": later("Making a new board…"),
    "shuffle": later("Shuffling…"),
    "hint": later("Looking for a good pair…"),
    "undo": later("Looking at your moves…"),
}
VERDICTS = {
    "clearable": later("Can be cleared"),
    "dead": later("Cannot be cleared"),
    "checking": later("Checking…"),
    "unknown": later("Too hard to tell"),
}


def situation(game: Game) -> str:
    if game.phase == "stuck":
        return _(STUCK)
    if game.hinted:
        return hint(game)
    if game.advice and game.board.route(*game.advice):
        return _("The two tiles marked ✓ join now.")
    return _("Open a way between the two tiles marked ✓, then pair them.") if game.advice else ""


def remark(event: Event, board: Board) -> str | None:
    """The status line for an event that needs explaining."""
    match event:
        case Mismatched():
            return _("These two tiles are different.")
        case Detoured():
            return _("That line needs three turns. Only two are allowed.")
        case Blocked(blockers=blockers) if not board.stones.isdisjoint(blockers):
            return _("A stone is in the way.")
        case Blocked(blockers=blockers) if barriers := [cell for cell in blockers if cell not in board.tiles]:
            return _(specials.IN_THE_WAY[board.specials[barriers[0]]])
        case Blocked((a, *_corners, b)) if abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1:
            return _("A line cannot go from corner to corner.")
        case Blocked(blockers=blockers):
            return ngettext("{count} tile is in the way.", "{count} tiles are in the way.", len(blockers))
        case Examined(_cell, special, freeing):
            return specials.what_frees(special, freeing)
        case Told(text):
            return text
        case Happened("moved on"):
            return _("This game was changed in another window.")
    return None


def tiles_left(count: int) -> str:
    return ngettext("{count} tile left", "{count} tiles left", count)


def hint(game: Game) -> str:
    if game.hint_is_safe:
        return _("The marked pair is safe.")
    if game.verdict.status != "dead":
        return _("The marked pair joins, but it is only a guess.")
    return _("The marked pair joins, but this board cannot be cleared any more.")
