"""Writes a scene into the page, and speaks to screen readers."""

from html import escape

from app.table import Table

from .board import BoardView
from .browser import Soon, document, element, js, root
from .scene import Scene

_CARDS = {"paused": "#resume", "review": "#review", "won": "#ending"}
_MOST_ANNOUNCEMENTS = 4
# For the colour of the browser's own bars.
_LIGHT_WHEN = {"system": "(prefers-color-scheme: light)", "light": "all", "dark": "not all"}


class Hud:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._shown = Scene({}, {}, {})
        self._warnings: list[str] = []
        self._awaited: str | None = None
        self._focus_ending = Soon(lambda: _focus(_CARDS["won"]))

    def draw(self, scene: Scene, table: Table) -> None:
        flags_before = self._shown.flags
        for name, value in scene.flags.items() - flags_before.items():
            root.setAttribute(f"data-{name}", value)
        for name, text in scene.texts.items() - self._shown.texts.items():
            element(f"[data-text={name}]").textContent = text
        for name, enabled in scene.enabled.items() - self._shown.enabled.items():
            element(f"[data-needs={name}]").setAttribute("aria-disabled", str(not enabled).lower())
        self._shown = scene
        if scene.flags != flags_before:
            element("#tiles").toggleAttribute("inert", table.paused)
            element("#light-colour").setAttribute("media", _LIGHT_WHEN[table.settings.theme])
            element("#pause").setAttribute("aria-pressed", str(table.paused).lower())
            element("#mute").setAttribute("aria-pressed", str(not table.settings.sound).lower())
            if flags_before:
                self._keep_focus_in_sight(flags_before, scene.flags)
        self._show_busy(table.wait.purpose if table.wait else None)
        warnings = list(filter(None, [*table.warnings, table.link_fault]))
        if warnings != self._warnings:
            self._warnings = warnings
            element("#warnings").innerHTML = "".join(f"<p>{escape(text)}</p>" for text in warnings)

    def show_clock(self, text: str) -> None:
        element("[data-text=clock]").textContent = self._shown.texts["clock"] = text

    def announce(self, text: str) -> None:
        """A new node each time, so that the same words twice are spoken twice."""
        log = element("#announcements")
        if log.childElementCount >= _MOST_ANNOUNCEMENTS:
            log.firstElementChild.remove()
        log.insertAdjacentHTML("beforeend", f"<p>{escape(text)}</p>")

    def _show_busy(self, purpose: str | None) -> None:
        if purpose != self._awaited:
            for name, busy in ((self._awaited, "false"), (purpose, "true")):
                if name:
                    element(f"[data-awaits={name}]").setAttribute("aria-busy", busy)
            self._awaited = purpose

    def _keep_focus_in_sight(self, before: dict[str, str], after: dict[str, str]) -> None:
        """Focus follows a card that appears, and goes back to the board from a control that vanishes."""
        card, active = _card(after), document.activeElement
        if card and card != _card(before):
            if card == _CARDS["won"]:
                self._focus_ending.ask()  # focusing forces a layout, which the last tap need not wait for
            else:
                _focus(card)
        elif not card and active:
            hidden = active.closest(".card, #offer") and not active.getClientRects().length
            if hidden or (_card(before) and active.matches("body")):
                self._board.focus()


def _focus(card: str) -> None:
    element(card).focus(js({"preventScroll": True}))


def _card(flags: dict[str, str]) -> str | None:
    return _CARDS.get(flags["mode"]) or _CARDS.get(flags["phase"])
