"""Markup that changes during play. All else is in web/templates/.

Each cell of an ARIA grid holds its tile as a small SVG in a box, which the browser can animate
without repainting. Lines are SVGs one cell large that overflow it: their unit is the cell, and
the stylesheet turns them with the board. boot/grid.js draws the same before Python has started.
"""

from collections.abc import Iterable
from html import escape

from app.language import _
from app.words import names
from app.words.names import Viewpoint
from mahjong_connect import Board, Cell, Route
from mahjong_connect.tiles import Face

# The ring's thickness in cells. The stylesheet leaves this much room for it.
RING = 0.4


class Markup(str):
    """Text that is markup already. `tag` escapes any other."""

    __slots__ = ()


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """`data_row` is written `data-row`, and `class_` is `class`. None leaves an attribute out."""
    written = "".join(
        [
            f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
            for key, value in attributes.items()
            if value is not None
        ]
    )
    return Markup(f"<{name}{written}>{joined(children)}</{name}>")


def joined(parts: Iterable[str]) -> Markup:
    return Markup("".join([part if isinstance(part, Markup) else escape(part) for part in parts]))


def icon(name: str) -> Markup:
    return tag("svg", tag("use", href=f"#{name}"), class_="icon", aria_hidden="true")


def board(position: Board, view: Viewpoint) -> Markup:
    rows, cols = view.on_screen((position.rows, position.cols))
    lines = (
        tag("div", *(_cell(position, view.on_screen((row, col)), view) for col in range(cols)), role="row")
        for row in range(rows)
    )
    turned = "" if view.turned else None
    grid = tag(
        "div", *lines, role="grid", aria_label=_(names.BOARD), data_turned=turned, data_slide=position.slide
    )
    width, height = (f"{side + 2 * RING:g}" for side in (position.cols, position.rows))
    return joined([_drawing("ring", tag("rect", x=-RING, y=-RING, width=width, height=height, rx=0.3)), grid])


def tile(face: Face, view: Viewpoint, motion: str = "") -> Markup:
    """Written out, since a new board has 144 of them. Faces and motions are ours, and need no escaping."""
    art = f'<use href="#{view.tiles}-{face}"></use>'
    if view.tiles == "traditional":
        art = f'<use class="cornered" href="#traditional-{face}"></use>'
        art += f'<use class="corner" href="#corner-{face}"></use>'
    return Markup(f'<div class="{f"tile {motion}".rstrip()}"><svg aria-hidden="true">{art}</svg></div>')


def route(position: Board, line: Route, kind: str, marked: Iterable[Cell] = ()) -> Markup:
    """A line over the board, with a dot on each `marked` cell."""

    def point(cell: Cell) -> str:
        return f"{_centre(cell[1], position.cols):g} {_centre(cell[0], position.rows):g}"

    paths = {
        "": "M" + "L".join(map(point, line)),
        " dot": "".join(f"M{point(cell)}h0.001" for cell in marked),
    }
    strokes = (
        tag("path", class_=stroke + suffix, d=path)
        for suffix, path in paths.items()
        if path
        for stroke in ("edge", "core")
    )
    return _drawing(f"route {kind}", *strokes)


def _cell(position: Board, cell: Cell, view: Viewpoint) -> Markup:
    face = position.tiles.get(cell)
    place = f'data-row="{cell[0]}" data-col="{cell[1]}" tabindex="{0 if cell == (0, 0) else -1}"'
    content = f' data-face="{face}">{tile(face, view)}' if face else ">"
    return Markup(f'<div role="gridcell" {place} aria-label="{escape(view.cell(cell, face))}"{content}</div>')


def _drawing(kind: str, *shapes: Markup) -> Markup:
    frame = {"viewBox": "0 0 1 1", "preserveAspectRatio": "none", "aria_hidden": "true"}
    return tag("svg", tag("g", *shapes), class_=f"lines {kind}", **frame)


def _centre(index: int, count: int) -> float:
    return min(max(index + 0.5, -RING / 2), count + RING / 2)
