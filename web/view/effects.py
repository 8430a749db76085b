"""Passing marks on the board: routes, shakes and reasons. CSS plays them and input never waits."""

from app.events import Blocked, Detoured, Event, Happened, Mismatched, Removed
from app.lesson import Lesson
from mahjong_connect import Cell

from . import browser, markup
from .board import BoardView
from .browser import element

_MOST_FLASHES = 4


class Effects:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._flashes, self._reason, self._lesson = (
            element("#flashes"),
            element("#reason"),
            element("#lesson"),
        )
        self._refused: list[browser.Element] = []
        self._taught: Lesson | None = None
        browser.listen(element("#board"), "animationend", self._tidy)

    def draw(self, events: list[Event], lesson: Lesson | None) -> None:
        position = self._board.position
        if events:
            self._clear_refusal()
        # Of several events at once, only the last refusal still stands.
        for event in events:
            match event:
                case Removed(_, route):
                    if self._flashes.childElementCount >= _MOST_FLASHES:
                        self._flashes.firstElementChild.remove()
                    self._flashes.insertAdjacentHTML("beforeend", markup.route(position, route, "flash"))
                case Happened("dealt" | "shuffled" | "undone"):
                    self._flashes.innerHTML = ""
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
        if lesson is not self._taught:
            self._taught = lesson
            self._lesson.innerHTML = _lesson_routes(lesson) if lesson else ""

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
        if target.matches(".flash"):
            target.remove()
        elif target.matches(".refused"):
            self._clear_refusal()
        elif shaken := target.closest("[data-shake]"):
            shaken.removeAttribute("data-shake")


def _lesson_routes(lesson: Lesson) -> str:
    better = "better" if lesson.better_joins_now else "better later"
    return markup.route(lesson.board, lesson.played, "played") + markup.route(
        lesson.board, lesson.better, better
    )
