"""The board's markup. boot/early/grid.js draws the same before Python has started.

Each cell of an ARIA grid holds its tile as a small SVG in a box, which the browser can animate without
repainting. It is written out, since a new board has 144 of them. Faces are ours, and need no escaping.
"""

from app.model import Markup, Viewpoint
from app.text import _, names
from app.text.markup import BORDER, drawing, escape, face_art, icon, joined, tag
from mahjong_connect import Board, Cell
from mahjong_connect.specials import Special
from mahjong_connect.tiles import Face


def grid(board: Board, view: Viewpoint) -> Markup:
    rows, cols = view.on_screen((board.rows, board.cols))
    lines = (
        tag("div", *(_cell(board, view.on_screen((row, col)), view) for col in range(cols)), role="row")
        for row in range(rows)
    )
    turned = "" if view.turned else None
    cells = tag(
        "div", *lines, role="grid", aria_label=_(names.BOARD), data_turned=turned, data_slide=board.slide
    )
    width, height = (f"{side + 2 * BORDER:g}" for side in (board.cols, board.rows))
    return joined(
        [drawing("border", tag("rect", x=-BORDER, y=-BORDER, width=width, height=height, rx=0.3)), cells]
    )


def tile(face: Face, view: Viewpoint, motion: str = "", special: Special | None = None) -> Markup:
    if view.tiles == "traditional":
        art = f'<svg aria-hidden="true"><use class="cornered" href="#traditional-{face}"></use>'
        art += f'<use class="corner" href="#corner-{face}"></use></svg>'
    else:
        art = face_art(view.tiles, face)
    over = icon(special, "special") if special else ""
    return Markup(f'<div class="{f"tile {motion}".rstrip()}">{art}{over}</div>')


def block(name: str) -> Markup:
    """A stone, a crate or a gate."""
    return Markup(f'<div class="stone"><svg aria-hidden="true"><use href="#{name}"></use></svg></div>')


def _cell(board: Board, cell: Cell, view: Viewpoint) -> Markup:
    face, special = board.tiles.get(cell), board.specials.get(cell)
    place = f'data-row="{cell[0]}" data-col="{cell[1]}" tabindex="{0 if cell == (0, 0) else -1}"'
    content = f' data-special="{special}"' if special else ""
    if face:
        content += f' data-face="{face}">{tile(face, view, special=special)}'
    elif cell in board.stones:
        content += f" data-stone>{block('stone')}"
    else:
        content += f">{block(special)}" if special else ">"
    return Markup(
        f'<div role="gridcell" {place} aria-label="{escape(names.cell(view, board, cell))}"{content}</div>'
    )
