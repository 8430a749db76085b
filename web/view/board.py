"""Keeps the drawn board the same as a position, touching only the cells that differ."""

from typing import NamedTuple

from app.model import Viewpoint
from app.model.events import Event, Happened, Removed, Undone
from app.model.scene import Mark
from app.text import _, names
from app.text.spoken import CELL_STATES
from mahjong_connect import Board, Cell
from mahjong_connect.board import frame
from mahjong_connect.tiles import Face

from . import grid
from .browser import Element, document, element, focus_in_place

_ATTRIBUTES: dict[Mark, tuple[str, str]] = {
    "picked": ("aria-selected", "true"),
    "hint": ("data-hint", ""),
    "twin": ("data-twin", ""),
    "played": ("data-played", ""),
    "better": ("data-better", ""),
    "highlighted": ("data-highlighted", ""),
}

# When more tiles come or go at once, as when the review opens, it is quicker to draw the whole board.
_MOST_CELL_BY_CELL = 40

_Marks = set[tuple[Cell, Mark]]


class Grid(NamedTuple):
    """What was drawn before Python started."""

    faces: list[list[Face | None]]
    slide: str | None
    tiles: str
    turned: bool

    def shows(self, board: Board, view: Viewpoint) -> bool:
        faces = [[board.tiles.get((row, col)) for col in range(board.cols)] for row in range(board.rows)]
        return self == (faces, board.slide, view.tiles, view.turned)


def cell_of(target: Element) -> Cell | None:
    node = target.closest("[role=gridcell]")
    return (
        (int(node.getAttribute("data-row") or 0), int(node.getAttribute("data-col") or 0)) if node else None
    )


def entrance(events: list[Event]) -> str | None:
    """The animation for a wholly new board, if these events bring one."""
    happenings = [event.what for event in events if isinstance(event, Happened)]
    return next((what for what in reversed(happenings) if what in ("dealt", "shuffled", "switched")), None)


class BoardView:
    def __init__(self, early: Grid | None) -> None:
        self._tiles = element("#tiles")
        self._early = early
        self._layout: object = None
        self._marks: _Marks = set()
        self.position = Board(1, 1, {})
        self.view = Viewpoint()
        self.cursor: Cell = (0, 0)

    def draw(self, board: Board, marks: _Marks, view: Viewpoint, events: list[Event]) -> None:
        leaps = abs(len(board.tiles) - len(self.position.tiles)) > _MOST_CELL_BY_CELL
        if entrance(events) or leaps or self._layout != (frame(board), view):
            self._rebuild(board, view, entrance(events))
        changed = {cell for cell, _mark in marks ^ self._marks}
        if board is not self.position:
            changed |= self._move_tiles(board, events)
        for cell in changed:
            self._mark(board, cell, marks)
        for kind in ("hint", "highlighted"):  # a selector that asked would restyle every tile at each tap
            self._tiles.toggleAttribute(f"data-has-{kind}", any(mark == kind for _cell, mark in marks))
        self.position, self._marks = board, marks

    def node(self, cell: Cell) -> Element:
        return self._tiles.querySelector(f"[data-row='{cell[0]}'][data-col='{cell[1]}']")

    def move_cursor(self, cell: Cell) -> None:
        """Make a cell the grid's one tab stop."""
        if cell != self.cursor:
            self.node(self.cursor).setAttribute("tabindex", "-1")
            self.node(cell).setAttribute("tabindex", "0")
            self.cursor = cell

    def focus(self, cell: Cell | None = None) -> None:
        self.move_cursor(cell or self.cursor)
        self.node(cell).focus() if cell else focus_in_place(self.node(self.cursor))

    def forget(self) -> None:
        self._layout = None

    def _rebuild(self, board: Board, view: Viewpoint, animation: str | None) -> None:
        active = document.activeElement
        focused = cell_of(active) if active else None
        # Keep the snapshot's very nodes if they are right: a finger may be on one.
        if not (self._early and self._early.shows(board, view)):
            self._tiles.setAttribute("data-entrance", animation or "")
            self._tiles.innerHTML = grid.grid(board, view)
            element(".game").style.setProperty("--rows", str(board.rows))
            element(".game").style.setProperty("--cols", str(board.cols))
        row, col = focused or self.cursor
        self._early, self._layout = None, (frame(board), view)
        self.position, self.view, self.cursor, self._marks = board, view, (0, 0), set()
        self.move_cursor((min(row, board.rows - 1), min(col, board.cols - 1)))
        if focused:
            self.focus()

    def _move_tiles(self, board: Board, events: list[Event]) -> set[Cell]:
        """Put each tile where it now rests. CSS pops those that went, and glides in those that slid."""
        tiles, before = board.tiles, self.position.tiles
        move = next((event for event in events if isinstance(event, Removed | Undone)), None)
        came_from = {end: start for start, end in move.slid.items()} if move else {}
        popped = {move.route[0], move.route[-1]} if isinstance(move, Removed) else set()
        changed = {cell for cell, _face in tiles.items() ^ before.items()} | came_from.keys() | popped
        if isinstance(move, Undone):
            changed |= move.slid.keys()
        altered = {cell for cell, _special in board.specials.items() ^ self.position.specials.items()}
        for cell in changed | altered:
            node, face, special = self.node(cell), tiles.get(cell), board.specials.get(cell)
            content = (
                grid.tile(before[cell], self.view, "popped") if cell in popped and cell in before else ""
            )
            if face:
                node.setAttribute("data-face", face)
                motion = "returned" if move and cell in changed else ""
                motion = self._glide(came_from[cell], cell) if cell in came_from else motion
                content += grid.tile(face, self.view, motion, special)
            else:
                node.removeAttribute("data-face")
                content += grid.block(special) if special else ""
            if cell in altered:
                node.setAttribute("data-special", special) if special else node.removeAttribute(
                    "data-special"
                )
            node.innerHTML = content
        return changed | altered

    def _glide(self, start: Cell, end: Cell) -> str:
        down, right = self.view.on_screen((start[0] - end[0], start[1] - end[1]))
        return f"gliding x{right} y{down}"

    def _mark(self, board: Board, cell: Cell, marks: _Marks) -> None:
        node, label = self.node(cell), [names.cell(self.view, board, cell)]
        for mark, (name, value) in _ATTRIBUTES.items():
            if (cell, mark) in marks:
                node.setAttribute(name, value)
                label.append(_(CELL_STATES[mark]))
            elif (cell, mark) in self._marks:
                node.removeAttribute(name)
        node.setAttribute("aria-label", ", ".join(label))
