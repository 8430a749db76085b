"""Passing marks on the board: routes, shakes, sparks and shards. CSS plays them and input never waits."""

from app.model.events import Blocked, Detoured, Event, Examined, Happened, Mismatched, Removed, Undone
from app.text import markup, names
from app.text.markup import icon, tag
from mahjong_connect import Cell
from mahjong_connect.routes import length
from mahjong_connect.specials import FRAGILE, KEYED, Specials, cells_of

from . import browser
from .board import BoardView
from .browser import element

_MOST_FLASHES = 4
_MOST_SPARKLE = 3
_MOST_KEYS = 20  # in the air
_SHARDS = 4


class Effects:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._flashes, self._keys, self._reason = map(element, ("#flashes", "#flying-keys", "#reason"))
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
                    self._see_out(event.ended)
                case Undone() | Happened("dealt" | "shuffled" | "switched"):
                    self._flashes.innerHTML = self._keys.innerHTML = ""
        # Of several events at once, only the last refusal still stands.
        match events[-1:]:
            case [Mismatched(cell) | Examined(cell)]:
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

    def _see_out(self, ended: Specials) -> None:
        """Ice and crates fly apart. The last key flies to every lock, and any other to the nearest."""
        for cell in cells_of(ended, *FRAGILE, *KEYED):
            pieces = [icon(ended[cell], "")] * (_SHARDS if ended[cell] in FRAGILE else 1)
            ghost = tag("i", *pieces, class_=f"ended {ended[cell]}")
            self._board.node(cell).insertAdjacentHTML("beforeend", ghost)
        for key in cells_of(ended, "key"):
            opened, shut = cells_of(ended, *KEYED), cells_of(self._board.position.specials, *KEYED)
            for lock in opened[:_MOST_KEYS] or sorted(shut, key=lambda cell: length((key, cell)))[:1]:
                self._fly(key, lock)

    def _fly(self, start: Cell, end: Cell) -> None:
        self._keys.insertAdjacentHTML("beforeend", icon("key", "flying"))
        style, on_screen = self._keys.lastElementChild.style, self._board.view.on_screen
        for name, value in zip(
            ("from-y", "from-x", "y", "x"), on_screen(start) + on_screen(end), strict=True
        ):
            style.setProperty(f"--{name}", str(value))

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
        if target.matches(".flash, .popped, .sparks, .points, .ended, .flying"):
            target.remove()
        elif target.matches(".refused"):
            self._clear_refusal()
        elif target.matches(".gliding, .returned"):
            target.setAttribute("class", "tile")
        elif shaken := target.closest("[data-shake]"):
            shaken.removeAttribute("data-shake")
