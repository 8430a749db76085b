"""Passing marks on the board: routes, shakes, sparks and points. CSS plays them and input never waits."""

from app.model.events import Blocked, Detoured, Event, Happened, Mismatched, Removed, Undone
from app.text import markup, names
from app.text.markup import tag
from mahjong_connect import Cell

from . import browser
from .board import BoardView
from .browser import element

_MOST_FLASHES = 4
_MOST_SPARKLE = 3


class Effects:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._flashes, self._reason = element("#flashes"), element("#reason")
        self._refused: list[browser.Element] = []
        browser.listen(element("#board"), "animationend", self._tidy)

    def draw(self, events: list[Event]) -> None:
        position = self._board.position
        if events:
            self._clear_refusal()
        for event in events:
            match event:
                case Removed():
                    self._celebrate(event)
                case Undone() | Happened("dealt" | "shuffled" | "switched"):
                    self._flashes.innerHTML = ""
        # Of several events at once, only the last refusal still stands.
        match events[-1:]:
            case [Mismatched(cell)]:
                self._mark(cell, "data-shake")
            case [Detoured(line)]:
                self._mark(line[-1], "data-shake")
                self._reason.innerHTML = markup.route(position, line, "refused", marked=[line[-2]])
            case [Blocked(route, blockers)]:
                self._mark(route[-1], "data-shake")
                for cell in blockers:
                    self._mark(cell, "data-blocker")
                self._reason.innerHTML = markup.route(position, route, "refused")

    def _celebrate(self, pair: Removed) -> None:
        if self._flashes.childElementCount >= _MOST_FLASHES:
            self._flashes.firstElementChild.remove()
        self._flashes.insertAdjacentHTML("beforeend", markup.route(self._board.position, pair.route, "flash"))
        if pair.in_a_row:
            sparks = tag("i", class_="sparks", data_level=min(pair.in_a_row, _MOST_SPARKLE))
            for cell in (pair.route[0], pair.route[-1]):
                self._board.node(cell).insertAdjacentHTML("beforeend", sparks)
        if pair.points:
            points = tag("b", f"+{names.number(pair.points)}", class_="points", aria_hidden="true")
            self._board.node(pair.route[-1]).insertAdjacentHTML("beforeend", points)

    def _mark(self, cell: Cell, name: str) -> None:
        node = self._board.node(cell)
        node.setAttribute(name, "")
        self._refused.append(node)

    def _clear_refusal(self) -> None:
        if self._refused:
            self._reason.innerHTML = ""
        while self._refused:
            node = self._refused.pop()
            node.removeAttribute("data-shake")
            node.removeAttribute("data-blocker")

    def _tidy(self, event: browser.Event) -> None:
        target = event.target
        if target.matches(".flash, .popped, .sparks, .points"):
            target.remove()
        elif target.matches(".refused"):
            self._clear_refusal()
        elif target.matches(".gliding, .returned"):
            target.setAttribute("class", "tile")
        elif shaken := target.closest("[data-shake]"):
            shaken.removeAttribute("data-shake")
