"""Writes a scene into the page, and speaks to screen readers."""

from collections.abc import Mapping

from app.scene import Scene
from app.words.names import Viewpoint

from .board import BoardView
from .browser import Task, document, element, elements, js, root
from .markup import joined, tag

# What takes the focus as it appears.
_CARDS = {"paused": "#resume", "review": "#review", "ending": "#ending"}
_MOST_ANNOUNCEMENTS = 4
# For the colour of the browser's own bars.
_LIGHT_WHEN = {"system": "(prefers-color-scheme: light)", "light": "all", "dark": "not all"}


class Hud:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._shown: Scene | None = None
        self._warnings: list[str] = []
        self._parts = [
            (node, set((node.getAttribute("data-when") or "").split())) for node in elements("[data-when]")
        ]
        # Focusing forces a layout, which the last tap need not wait for.
        self._focus_ending = Task(lambda: _focus("#ending"))

    def draw(self, scene: Scene, warnings: list[str]) -> None:
        before = self._shown or _unknown()
        first, self._shown = self._shown is None, scene
        for name, value in _changes(before.flags, scene.flags).items():
            root.setAttribute(f"data-{name}", value)
        for name, text in _changes(before.texts, scene.texts).items():
            for node in elements(f"[data-text={name}]"):
                node.textContent = text
        for name, figure in _changes(before.stats, scene.stats).items():
            element(f"[data-stat={name}]").textContent = figure
        for name in before.disabled ^ scene.disabled:
            for node in elements(f"[data-needs={name}]"):
                node.setAttribute("aria-disabled", str(name in scene.disabled).lower())
        if scene.time_bar != before.time_bar:
            element("#time-bar").setAttribute("value", f"{scene.time_bar:.3f}")
        if first or scene.flags != before.flags:
            self._draw_states(scene)
        if first or scene.shown != before.shown:
            for node, names in self._parts:
                if first or names.isdisjoint(scene.shown) != names.isdisjoint(before.shown):
                    node.hidden = names.isdisjoint(scene.shown)
            if not first:
                self._keep_focus_in_sight(_card(before), _card(scene))
        if warnings != self._warnings:
            self._warnings = warnings
            element("#warnings").innerHTML = joined(tag("p", text) for text in warnings)

    def forget(self) -> None:
        self._shown = None

    def announce(self, text: str) -> None:
        """A new node each time, so that the same words twice are spoken twice."""
        log = element("#announcements")
        if log.childElementCount >= _MOST_ANNOUNCEMENTS:
            log.firstElementChild.remove()
        log.insertAdjacentHTML("beforeend", tag("p", text))

    def _draw_states(self, scene: Scene) -> None:
        flags, paused = scene.flags, "paused" in scene.shown
        element("#tiles").toggleAttribute("inert", paused)
        element("#light-colour").setAttribute("media", _LIGHT_WHEN[flags["theme"]])
        element("#pause").setAttribute("aria-pressed", str(paused).lower())
        element("#mute").setAttribute("aria-pressed", str(flags["sound"] == "off").lower())
        for attribute, state, flag in (
            ("data-awaits", "aria-busy", "awaiting"),
            ("data-door", "aria-current", "door"),
        ):
            for node in elements(f".game [{attribute}]"):
                node.setAttribute(state, str(node.getAttribute(attribute) == flags.get(flag)).lower())

    def _keep_focus_in_sight(self, before: str | None, card: str | None) -> None:
        """Focus follows a card that appears, and goes back to the board from a control that vanishes."""
        active = document.activeElement
        if card == "#ending" != before:
            self._focus_ending.post()
        elif card and card != before:
            _focus(card)
        elif not card and active and (active.closest("[hidden]") or (before and active.matches("body"))):
            self._board.focus()


def _unknown() -> Scene:
    """A scene that differs from every other, since the picture before Python may have written anything."""
    texts = {node.getAttribute("data-text") or "": "\0" for node in elements("[data-text]")}
    disabled = {
        node.getAttribute("data-needs") or "" for node in elements("[data-needs][aria-disabled=true]")
    }
    return Scene(Viewpoint(), texts=texts, disabled=disabled)


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, str]:
    return {name: str(after.get(name, "")) for name, _ in before.items() ^ after.items()}


def _focus(card: str) -> None:
    element(card).focus(js({"preventScroll": True}))


def _card(scene: Scene) -> str | None:
    return next((card for name, card in _CARDS.items() if name in scene.shown), None)
