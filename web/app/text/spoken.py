"""What a screen reader says during play."""

from collections.abc import Iterator
from itertools import pairwise

from app.model import Viewpoint
from app.model.events import Blocked, Detoured, Event, Examined, Happened, Hinted, Picked, Removed, Undone
from app.model.scene import Mark
from app.text.language import _, later, ngettext
from mahjong_connect import Board, Cell, Route
from mahjong_connect.board import terrain
from mahjong_connect.game import Game
from mahjong_connect.routes import DIRECTIONS, length
from mahjong_connect.specials import KEYED, Specials, cells_of

from . import language, names
from .play import STUCK, hint, remark, tiles_left

CELL_STATES: dict[Mark, str] = {
    # Note: these six are states of a tile, which a screen reader says after its name.
    "picked": later("picked"),
    "hint": later("hinted"),
    "twin": later("twin"),
    "played": later("wrong pair"),
    "better": later("right pair"),
    "highlighted": later("highlighted"),
}
_HAPPENINGS = {
    "put back": later("The tile is put back."),
    "paused": later("Paused"),
    "resumed": later("The game goes on."),
    "stuck": STUCK,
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


def sentences(event: Event, game: Game, view: Viewpoint) -> list[str | None]:
    board = game.board
    left = f"{tiles_left(len(board.tiles))}."
    match event:
        case Picked(cell) if cell in board.tiles:
            return [_("Picked: {tile}.", tile=names.cell(view, board, cell))]
        case Removed(face, route, slid, points=points, ended=ended):
            earned = ngettext("{count} point.", "{count} points.", points) if points else None
            return [
                _("Removed: {face}.", face=names.face(view, face)),
                *_legs(route, view),
                *_slides(slid, board, view),
                *_specials_ended(ended, board, view),
                earned,
                left,
            ]
        case Undone(slid):
            return [_("The pair is back."), *_slides(slid, board, view), left]
        case Detoured(line):
            return [remark(event, board), *_legs(line, view)]
        case Blocked(blockers=blockers):
            return [remark(event, board), f"{names.cell(view, board, blockers[0])}."]
        case Examined(freeing=freeing) if freeing:
            return [remark(event, board), _("Highlighted: {tiles}.", tiles=_listed(freeing, board, view))]
        case Hinted((a, b)) if a in board.tiles:
            return [
                _(
                    "Hint: {first} and {second}.",
                    first=names.cell(view, board, a),
                    second=names.cell(view, board, b),
                ),
                hint(game),
            ]
        case Happened("dealt" | "switched"):
            rows, cols = view.on_screen((board.rows, board.cols))
            slide = _("Sliding: {slide}.", slide=names.slide(view, board.slide)) if board.slide else None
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
    return [remark(event, board)]


def surroundings(board: Board, cell: Cell, view: Viewpoint) -> str:
    """The nearest thing in each direction."""
    sights = []
    for on_screen, sentence in zip(DIRECTIONS, _SIGHTS, strict=True):
        down, right = view.on_screen(on_screen)
        steps = len(list(terrain(board).ray(cell, (down, right)))) + 1
        there = cell[0] + down * steps, cell[1] + right * steps
        # Note: the empty cells round the board.
        thing = names.cell(view, board, there) if there in terrain(board).occupied else _("Border")
        sights.append(_(sentence, tile=thing))
    return " ".join(sights)


def _listed(cells: list[Cell], board: Board, view: Viewpoint) -> str:
    return language.formats.listed(names.cell(view, board, cell) for cell in cells)


def _specials_ended(ended: Specials, board: Board, view: Viewpoint) -> Iterator[str]:
    if melted := cells_of(ended, "ice"):
        yield _("The ice melted: {tiles}.", tiles=_listed(melted, board, view))
    if crates := cells_of(ended, "crate"):
        yield ngettext("{count} crate broke.", "{count} crates broke.", len(crates))
    if cells_of(ended, *KEYED):
        yield _("That was the last key. Everything is open.")
    elif cells_of(ended, "key"):
        yield _("Keys left") + f": {len(cells_of(board.specials, 'key'))}."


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
            f"{names.cell(view, board, min(cells))}.",
        )
    ]
