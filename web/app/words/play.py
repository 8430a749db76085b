"""What the status line says and a screen reader hears during play."""

from itertools import pairwise

from app.events import Blocked, Detoured, Event, Happened, Hinted, Mismatched, Picked, Removed, Told, Undone
from app.language import _, later, ngettext
from app.round import Round
from mahjong_connect import Board, Cell, Route
from mahjong_connect.board import terrain
from mahjong_connect.game import Game
from mahjong_connect.routes import DIRECTIONS, length

from .names import Viewpoint

CELL_STATES = {
    # Note: these six are states of a cell, which a screen reader says after the cell's name.
    "picked": later("picked"),
    "hint": later("hinted"),
    "twin": later("twin"),
    "played": later("wrong pair"),
    "better": later("right pair"),
    "lit": later("lit"),
}
_WAITING = {
    "deal": later("Dealing…"),
    "shuffle": later("Shuffling…"),
    "hint": later("Looking for a pair that keeps the board winnable…"),
    "review": later("Looking back through your moves…"),
}
_VERDICTS = {
    "clearable": later("Still clearable"),
    "dead": later("Cannot be cleared"),
    "searching": later("Checking…"),
    "unknown": later("Too hard to tell"),
}
_HAPPENINGS = {
    "put back": later("Put back."),
    "paused": later("Paused."),
    "resumed": later("Resumed."),
    "stuck": later("No pair is left. Shuffle to go on."),
    "moved on": later("The game has moved on in another tab."),
}
# In the order of DIRECTIONS.
_LEGS = (later("up {cells}"), later("right {cells}"), later("down {cells}"), later("left {cells}"))
_SIGHTS = (later("Up: {sight}."), later("Right: {sight}."), later("Down: {sight}."), later("Left: {sight}."))


def waiting(purpose: str) -> str:
    return _(_WAITING[purpose])


def verdict(status: str) -> str:
    return _(_VERDICTS[status])


def situation(current: Round) -> str:
    game = current.game
    if game.phase == "stuck":
        return _(_HAPPENINGS["stuck"])
    if game.hinted:
        return _hint(game)
    if current.advice and game.board.route(*current.advice):
        return _("The two tiles marked ✓ join now. Take them together.")
    if current.advice:
        return _("Open a way between the two tiles marked ✓, and pair them with each other.")
    return ""


def shown(event: Event, view: Viewpoint) -> str | None:
    """The status line for an event that needs explaining."""
    match event:
        case Mismatched(face=face, held=held):
            return _(
                "Different faces: {face} does not match {other}.", face=view.face(face), other=view.face(held)
            )
        case Detoured():
            return _("That line needs three turns. Two is the most.")
        case Blocked(route, blockers) if (
            abs(route[0][0] - route[-1][0]) == abs(route[0][1] - route[-1][1]) == 1
        ):
            return ngettext(
                "Touching corners is not a route: {count} tile is in the way.",
                "Touching corners is not a route: {count} tiles are in the way.",
                len(blockers),
            )
        case Blocked(blockers=blockers):
            return ngettext(
                "No route: {count} tile is in the way.",
                "No route: {count} tiles are in the way.",
                len(blockers),
            )
        case Told(text):
            return text
        case Happened("moved on" as what):
            return _(_HAPPENINGS[what])
    return None


def spoken(event: Event, game: Game, view: Viewpoint) -> list[str | None]:
    """The sentences for a screen reader."""
    board = game.board
    left = ngettext("{count} tile left.", "{count} tiles left.", len(board.tiles))
    match event:
        case Picked(cell, face):
            return [_("Picked {tile}.", tile=view.cell(cell, face))]
        case Removed(face, route, slid, points=points):
            removed = _("Removed {face}: {route}.", face=view.face(face), route=directions(route, view))
            earned = ngettext("{count} point.", "{count} points.", points) if points else None
            return [removed, *_slides(slid, view), earned, left]
        case Undone(slid):
            return [_("Taken back."), *_slides(slid, view), left]
        case Detoured(line):
            return [shown(event, view), _("It goes {route}.", route=directions(line, view))]
        case Blocked(blockers=blockers):
            return [shown(event, view), _("The first is at {place}.", place=view.place(blockers[0]))]
        case Hinted((a, b)) if a in board.tiles:
            face, first, second = view.face(board.tiles[a]), view.place(a), view.place(b)
            return [
                _("Hint: {face}, {first} and {second}.", face=face, first=first, second=second),
                _hint(game),
            ]
        case Happened("dealt" | "switched"):
            rows, cols = view.on_screen((board.rows, board.cols))
            slide = _("Tiles slide: {slide}.", slide=view.slide(board.slide)) if board.slide else None
            return [_("New board. Rows: {rows}. Columns: {columns}.", rows=rows, columns=cols), slide, left]
        case Happened("shuffled"):
            return [
                ngettext(
                    "Shuffled. {count} shuffle left.", "Shuffled. {count} shuffles left.", game.shuffles_left
                )
            ]
        case Happened(what) if what in _HAPPENINGS:
            return [_(_HAPPENINGS[what])]
    return [shown(event, view)]


def surroundings(board: Board, cell: Cell, view: Viewpoint) -> str:
    """The nearest tile in each direction."""
    sights = []
    for on_screen, sentence in zip(DIRECTIONS, _SIGHTS, strict=True):
        down, right = view.on_screen(on_screen)
        steps = len(list(terrain(board).ray(cell, (down, right)))) + 1
        face = board.tiles.get((cell[0] + down * steps, cell[1] + right * steps))
        sight = (
            _("{face}, {cells} away", face=view.face(face), cells=steps) if face else _("open to the ring")
        )
        sights.append(_(sentence, sight=sight))
    return " ".join(sights)


def directions(route: Route, view: Viewpoint) -> str:
    legs = ((view.on_screen((b[0] - a[0], b[1] - a[1])), length((a, b))) for a, b in pairwise(route))
    return ", ".join(
        _(_LEGS[DIRECTIONS.index((down // size, right // size))], cells=size) for (down, right), size in legs
    )


def _slides(slid: dict[Cell, Cell], view: Viewpoint) -> list[str]:
    """One sentence for the tiles that went each way, from the first of them to the last."""
    ways: dict[Cell, list[Cell]] = {}
    for start, end in slid.items():
        ways.setdefault((end[0] - start[0], end[1] - start[1]), []).append(end)
    return [
        ngettext(
            "{count} tile slid {route}, to {first}.",
            "{count} tiles slid {route}, the first to {first}.",
            len(cells),
            route=directions(tuple(dict.fromkeys(((0, 0), (down, 0), (down, right)))), view),
            first=view.place(min(cells)),
        )
        for (down, right), cells in ways.items()
    ]


def _hint(game: Game) -> str:
    if game.hint_is_safe:
        return _("The ringed pair keeps the board winnable.")
    if game.verdict.status != "dead":
        return _("The ringed pair is a guess. Whether it keeps the board winnable is not known.")
    if game.can_undo and game.can_shuffle:
        return _("This pair joins, but the board cannot be cleared without an undo or a shuffle.")
    if game.can_undo:
        return _("This pair joins, but the board cannot be cleared without an undo.")
    if game.can_shuffle:
        return _("This pair joins, but the board cannot be cleared without a shuffle.")
    return _("This pair joins, but the board cannot be cleared.")
