"""Keeps the drawn board the same as a position, touching only the cells that differ."""

from collections.abc import Mapping

from app.table import Table
from app.words.names import Viewpoint
from app.words.play import CELL_STATES
from mahjong_connect import Board, Cell
from mahjong_connect.dealing.tiles import Face

from . import markup
from .browser import Element, document, element, js

_ATTRIBUTES = {
    "picked": ("aria-selected", "true"),
    "hint": ("data-hint", ""),
    "twin": ("data-twin", ""),
    "played": ("data-played", ""),
    "better": ("data-better", ""),
}

_Marks = set[tuple[Cell, str]]


def cell_of(target: Element) -> Cell | None:
    node = target.closest("[role=gridcell]")
    return (
        (int(node.getAttribute("data-row") or 0), int(node.getAttribute("data-col") or 0)) if node else None
    )


class BoardView:
    def __init__(self, early_markup: str | None) -> None:
        self._tiles = element("#tiles")
        self._early_markup = early_markup
        self._layout: tuple[int, int, Viewpoint] | None = None
        self._marks: _Marks = set()
        self._art: dict[Cell, Face] = {}  # a removed tile stays, invisible, so that CSS can see it out and in
        self.position = Board(1, 1, {})
        self.view = Viewpoint()
        self.cursor: Cell = (0, 0)

    def draw(self, table: Table, view: Viewpoint, entrance: str | None) -> None:
        """Show the table's board. An `entrance` names the animation for a wholly new one."""
        board = table.review.board if table.review else table.game.board
        if entrance or self._layout != (board.rows, board.cols, view):
            self._rebuild(board, view, entrance)
        marks, before = _marks(table), self.position.tiles
        changed = {cell for cell, _ in marks ^ self._marks}
        if board is not self.position:
            changed.update(cell for cell, _ in board.tiles.items() ^ before.items())
        for cell in changed:
            self._redraw(cell, board.tiles, marks)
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
        self.node(self.cursor).focus(js({"preventScroll": cell is None}))

    def forget(self) -> None:
        """Trust nothing that is drawn."""
        self._layout = None

    def _rebuild(self, board: Board, view: Viewpoint, entrance: str | None) -> None:
        active = document.activeElement
        focused = cell_of(active) if active else None
        drawn = markup.board(board, view)
        if drawn == self._early_markup:
            # Keep these very nodes: a finger may be on one.
            while lifted := self._tiles.querySelector("[aria-selected]"):
                lifted.removeAttribute("aria-selected")
        else:
            self._tiles.setAttribute("data-entrance", entrance or "")
            self._tiles.innerHTML = drawn
            element("#board").style.setProperty("--rows", str(board.rows))
            element("#board").style.setProperty("--cols", str(board.cols))
        row, col = focused or self.cursor
        self._early_markup, self._layout = None, (board.rows, board.cols, view)
        self.position, self.view, self.cursor = board, view, (0, 0)
        self._marks, self._art = set(), dict(board.tiles)
        self.move_cursor((min(row, board.rows - 1), min(col, board.cols - 1)))
        if focused:
            self.focus()

    def _redraw(self, cell: Cell, tiles: Mapping[Cell, Face], marks: _Marks) -> None:
        node, face = self.node(cell), tiles.get(cell)
        if face is None:
            node.removeAttribute("data-face")
        elif face != self.position.tiles.get(cell):
            node.setAttribute("data-face", face)
            if face != self._art.get(cell):
                node.innerHTML, self._art[cell] = markup.tile(face, self.view), face
        states = []
        for mark, (name, value) in _ATTRIBUTES.items():
            if (cell, mark) in marks:
                node.setAttribute(name, value)
                states.append(CELL_STATES[mark])
            elif (cell, mark) in self._marks:
                node.removeAttribute(name)
        node.setAttribute("aria-label", self.view.cell(cell, face, ", ".join(states)))


def _marks(table: Table) -> _Marks:
    if lesson := table.review:
        routes = (("played", lesson.played), ("better", lesson.better))
        return {(route[end], mark) for mark, route in routes for end in (0, -1)}
    marks = {(cell, "hint") for cell in table.game.hinted or ()}
    if picked := table.picked:
        marks.add((picked, "picked"))
        if table.settings.twins:
            tiles = table.game.board.tiles
            marks.update((cell, "twin") for cell in tiles if tiles[cell] == tiles[picked] and cell != picked)
    return marks
