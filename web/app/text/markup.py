"""Markup for what changes during play. All else is in web/templates/.

Lines are SVGs one cell large that overflow it: their unit is the cell, and the stylesheet turns them with
the board.
"""

from collections.abc import Iterable

from app.model import Markup
from mahjong_connect import Board, Cell, Route
from mahjong_connect.tiles import Face

from .tiles import EMOJI_SETS

# The border's thickness in cells. The stylesheet leaves this much room for it.
BORDER = 0.4
Figure = tuple[str, str, object]  # of the statistics: its label, its `data-stat` and its value

# `html.escape` would add 48 kB of entities to the download.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def escape(text: str) -> str:
    return text.translate(_ESCAPES)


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


def icon(name: str, class_: str = "icon") -> Markup:
    return tag("svg", tag("use", href=f"#{name}"), class_=class_, aria_hidden="true")


def art(name: str) -> Markup:
    """A drawing from one of the sheets in `Scene.art`."""
    return Markup(f'<svg aria-hidden="true" data-art="{name}"></svg>')


def face_art(tiles: str, face: Face) -> Markup:
    """Written out, since a new board has 144 of them."""
    if tiles in EMOJI_SETS:
        return art(f"{tiles}-{face}")
    return Markup(f'<svg aria-hidden="true"><use href="#{tiles}-{face}"></use></svg>')


def button(label: str, command: str, value: object = None, **attributes: object) -> Markup:
    return tag("button", label, data_command=command, data_value=value, **{"class_": "pill", **attributes})


def figures(*entries: Figure, new: Iterable[str] = ()) -> Markup:
    """The `new` ones have just changed."""
    boxes = (
        tag(
            "div",
            tag("dt", label),
            tag("dd", str(value), data_stat=stat),
            class_="new" if stat in new else None,
        )
        for label, stat, value in entries
    )
    return tag("dl", *boxes, class_="figures", hidden=_unless_any(entries))


def section(heading: str, entries: list[Figure], new: Iterable[str] = ()) -> Markup:
    return tag("div", tag("h3", heading), figures(*entries, new=new), hidden=_unless_any(entries))


def _unless_any(entries: Iterable[Figure]) -> str | None:
    """Figures that are all zero are hidden. They stay in the page, because they are hooks."""
    return None if any(value for _label, _stat, value in entries) else ""


def outline(board: Board, **attributes: object) -> Markup:
    """A small picture of a board's shape."""
    blocks = sorted({*board.stones, *board.specials} - {*board.tiles})
    shapes = squares(board.tiles), squares(blocks, "stones") if blocks else ""
    frame = f"-.1 -.1 {board.cols} {board.rows}"
    return tag("svg", *shapes, viewBox=frame, aria_hidden="true", **{"class_": "outline", **attributes})


def squares(cells: Iterable[Cell], class_: str | None = None) -> Markup:
    return tag("path", d="".join([f"M{col} {row}h.8v.8h-.8z" for row, col in cells]), class_=class_)


def route(board: Board, line: Route, kind: str, marked: Iterable[Cell] = ()) -> Markup:
    """A line over the board, with a dot on each `marked` cell."""

    def point(cell: Cell) -> str:
        return f"{_centre(cell[1], board.cols):g} {_centre(cell[0], board.rows):g}"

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
    return drawing(f"route {kind}", *strokes)


def drawing(kind: str, *shapes: Markup) -> Markup:
    frame = {"viewBox": "0 0 1 1", "preserveAspectRatio": "none", "aria_hidden": "true"}
    return tag("svg", tag("g", *shapes), class_=f"lines {kind}", **frame)


def _centre(index: int, count: int) -> float:
    return min(max(index + 0.5, -BORDER / 2), count + BORDER / 2)
