"""What the status line says and a screen reader hears during play."""

from itertools import pairwise

from app.events import Blocked, Detoured, Event, Happened, Hinted, Mismatched, Picked, Removed, Told, Undone
from app.language import _, later, ngettext
from app.screen.viewpoint import Viewpoint
from mahjong_connect import Board, Cell, Route
from mahjong_connect.board import terrain
from mahjong_connect.game import Game
from mahjong_connect.routes import DIRECTIONS, length

CELL_STATES = {
    # Note: these six are states of a tile, which a screen reader says after its name.
    "picked": later("picked"),
    "hint": later("hinted"),
    "twin": later("twin"),
    "played": later("wrong pair"),
    "better": later("right pair"),
    "lit": later("highlighted"),
}
_WAITING = {
    "deal": later("Making a new board…"),
    "shuffle": later("Shuffling…"),
    "hint": later("Looking for a good pair…"),
}
_VERDICTS = {
    "clearable": later("Can be cleared"),
    "dead": later("Cannot be cleared"),
    "searching": later("Checking…"),
    "unknown": later("Too hard to tell"),
}
_HAPPENINGS = {
    "put back": later("The tile is put back."),
    "paused": later("Paused"),
    "resumed": later("The game goes on."),
    "stuck": later("No pair joins now. Shuffle to go on."),
    "moved on": later("This game was changed in another window."),
}
# In the order of DIRECTIONS.
# Note: for a screen reader, these four give a direction and a number of cells, as the steps of a line.
_LEGS = (later("Up {cells}."), later("Right {cells}."), later("Down {cells}."), later("Left {cells}."))
# Note: for a screen reader, these four name the nearest tile, stone or border in a direction.
_SIGHTS = (
    later("Above: {tile}."),
    later("To the right: {tile}."),
    later("Below: {tile}."),
    later("To the left: {tile}."),
)


def waiting(purpose: str) -> str:
    return _(_WAITING[purpose])


def verdict(status: str) -> str:
    return _(_VERDICTS[status])


def situation(game: Game) -> str:
    if game.phase == "stuck":
        return _(_HAPPENINGS["stuck"])
    if game.hinted:
        return _hint(game)
    if game.advice and game.board.route(*game.advice):
        return _("The two tiles marked ✓ join now.")
    return _("Open a way between the two tiles marked ✓, then pair them.") if game.advice else ""


def shown(event: Event, board: Board) -> str | None:
    """The status line for an event that needs explaining."""
    match event:
        case Mismatched():
            return _("These two tiles are different.")
        case Detoured():
            return _("That line needs three turns. Only two are allowed.")
        case Blocked(blockers=blockers) if not board.stones.isdisjoint(blockers):
            return _("A stone is in the way.")
        case Blocked((a, *_corners, b)) if abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1:
            return _("A line cannot go from corner to corner.")
        case Blocked(blockers=blockers):
            return ngettext("{count} tile is in the way.", "{count} tiles are in the way.", len(blockers))
        case Told(text):
            return text
        case Happened("moved on" as what):
            return _(_HAPPENINGS[what])
    return None


def tiles_left(count: int) -> str:
    return ngettext("{count} tile left", "{count} tiles left", count)


def spoken(event: Event, game: Game, view: Viewpoint) -> list[str | None]:
    """The sentences for a screen reader."""
    board = game.board
    left = f"{tiles_left(len(board.tiles))}."
    match event:
        case Picked(cell) if cell in board.tiles:
            return [_("Picked: {tile}.", tile=view.cell(board, cell))]
        case Removed(face, route, slid, points=points):
            earned = ngettext("{count} point.", "{count} points.", points) if points else None
            return [
                _("Removed: {face}.", face=view.face(face)),
                *_legs(route, view),
                *_slides(slid, board, view),
                earned,
                left,
            ]
        case Undone(slid):
            return [_("The pair is back."), *_slides(slid, board, view), left]
        case Detoured(line):
            return [shown(event, board), *_legs(line, view)]
        case Blocked(blockers=blockers):
            return [shown(event, board), f"{view.cell(board, blockers[0])}."]
        case Hinted((a, b)) if a in board.tiles:
            return [
                _("Hint: {first} and {second}.", first=view.cell(board, a), second=view.cell(board, b)),
                _hint(game),
            ]
        case Happened("dealt" | "switched"):
            rows, cols = view.on_screen((board.rows, board.cols))
            slide = _("Sliding: {slide}.", slide=view.slide(board.slide)) if board.slide else None
            return [_("Rows: {rows}. Columns: {columns}.", rows=rows, columns=cols), slide, left]
        case Happened("shuffled"):
            return [
                ngettext(
                    "Shuffled. You have {count} shuffle left.",
                    "Shuffled. You have {count} shuffles left.",
                    game.shuffles_left,
                )
            ]
        case Happened(what) if what in _HAPPENINGS:
            return [_(_HAPPENINGS[what])]
    return [shown(event, board)]


def surroundings(board: Board, cell: Cell, view: Viewpoint) -> str:
    """The nearest thing in each direction."""
    sights = []
    for on_screen, sentence in zip(DIRECTIONS, _SIGHTS, strict=True):
        down, right = view.on_screen(on_screen)
        steps = len(list(terrain(board).ray(cell, (down, right)))) + 1
        there = cell[0] + down * steps, cell[1] + right * steps
        # Note: the empty cells round the board.
        thing = view.cell(board, there) if there in terrain(board).occupied else _("Border")
        sights.append(_(sentence, tile=thing))
    return " ".join(sights)


def _legs(route: Route, view: Viewpoint) -> list[str]:
    legs = ((view.on_screen((b[0] - a[0], b[1] - a[1])), length((a, b))) for a, b in pairwise(route))
    return [
        _(_LEGS[DIRECTIONS.index((down // size, right // size))], cells=size) for (down, right), size in legs
    ]


def _slides(slid: dict[Cell, Cell], board: Board, view: Viewpoint) -> list[str]:
    """For the tiles that went each way: how many, how far, and the first of them."""
    ways: dict[Cell, list[Cell]] = {}
    for start, end in slid.items():
        ways.setdefault((end[0] - start[0], end[1] - start[1]), []).append(end)
    return [
        sentence
        for (down, right), cells in ways.items()
        for sentence in (
            ngettext("{count} tile slid.", "{count} tiles slid.", len(cells)),
            *_legs(tuple(dict.fromkeys(((0, 0), (down, 0), (down, right)))), view),
            f"{view.cell(board, min(cells))}.",
        )
    ]


def _hint(game: Game) -> str:
    if game.hint_is_safe:
        return _("The marked pair is safe.")
    if game.verdict.status != "dead":
        return _("The marked pair joins, but it is only a guess.")
    return _("The marked pair joins, but this board cannot be cleared any more.")
