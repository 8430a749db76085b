"""The board as markup. Free of the browser, so that the build draws the first boards with it too.

Each cell of an ARIA grid holds its tile as a small SVG in a box, which the browser can animate
without repainting. Lines are SVGs one cell large that overflow it: their unit is the cell, and
the stylesheet turns them with the board.
"""

from collections.abc import Iterable
from functools import lru_cache

from app.words import names
from app.words.names import Viewpoint
from mahjong_connect import Board, Cell, Route
from mahjong_connect.dealing.tiles import Face

# The ring's thickness in cells. The stylesheet leaves this much room for it.
RING = 0.4


def board(position: Board, view: Viewpoint) -> str:
    rows, cols = view.on_screen((position.rows, position.cols))
    face_at = position.tiles.get
    lines = (
        "".join([_cell(cell, face_at(cell), view) for cell in _screen_row(row, cols, view)])
        for row in range(rows)
    )
    width, height = position.cols + 2 * RING, position.rows + 2 * RING
    return (
        _drawing("ring", f"<rect x='{-RING}' y='{-RING}' width='{width:g}' height='{height:g}' rx='0.3'/>")
        + f"<div role='grid' aria-label='{names.BOARD}'{' data-turned' if view.turned else ''}>"
        + "".join([f"<div role='row'>{line}</div>" for line in lines])
        + "</div>"
    )


def tile(face: Face, view: Viewpoint) -> str:
    art = f"<use href='#{view.tiles}-{face}'/>"
    if view.tiles == "traditional":
        art = f"<use class='cornered' href='#traditional-{face}'/><use class='corner' href='#corner-{face}'/>"
    return f"<div class='tile'><svg aria-hidden='true'>{art}</svg></div>"


def route(position: Board, line: Route, kind: str, marked: Iterable[Cell] = ()) -> str:
    """A line over the board, with a dot on each `marked` cell."""

    def point(cell: Cell) -> str:
        return f"{_centre(cell[1], position.cols):g} {_centre(cell[0], position.rows):g}"

    path = "M" + "L".join(map(point, line))
    strokes = f"<path class='edge' d='{path}'/><path class='core' d='{path}'/>"
    if dots := "".join(f"M{point(cell)}h0.001" for cell in marked):
        strokes += f"<path class='edge dot' d='{dots}'/><path class='core dot' d='{dots}'/>"
    return _drawing(f"route {kind}", strokes)


def _screen_row(row: int, cols: int, view: Viewpoint) -> list[Cell]:
    return [(col, row) if view.turned else (row, col) for col in range(cols)]


@lru_cache(maxsize=512)
def _cell(cell: Cell, face: Face | None, view: Viewpoint) -> str:
    place = f"data-row='{cell[0]}' data-col='{cell[1]}' tabindex='{0 if cell == (0, 0) else -1}'"
    content = f" data-face='{face}'>{tile(face, view)}" if face else ">"
    return f"<div role='gridcell' {place} aria-label='{view.cell(cell, face)}'{content}</div>"


def _drawing(kind: str, shapes: str) -> str:
    frame = "viewBox='0 0 1 1' preserveAspectRatio='none' aria-hidden='true'"
    return f"<svg class='lines {kind}' {frame}><g>{shapes}</g></svg>"


def _centre(index: int, count: int) -> float:
    return min(max(index + 0.5, -RING / 2), count + RING / 2)
