"""Writes a scene into the page, touching only what differs from the last one."""

from collections.abc import Mapping
from typing import TypeVar, get_args

from app.model import Markup, Scene, Viewpoint
from app.model.scene import Flag, Region, Text
from app.text.markup import tag

from .board import BoardView
from .browser import Element, Task, document, element, elements, focus_in_place, js, root

K = TypeVar("K")
T = TypeVar("T")

# What takes the focus as it appears.
_CARDS = {"paused": "#resume", "review": "#review", "ending": "#ending"}
_MOST_ANNOUNCEMENTS = 4
# Set by some of the snapshots that are shown before Python, and absent from other scenes.
_SNAPSHOT_FLAGS: tuple[Flag, ...] = ("card", "celebration", "prize", "table", "urgent", "world")
# For the colour of the browser's own bars.
_LIGHT_WHEN = {"system": "(prefers-color-scheme: light)", "light": "all", "dark": "not all"}


class Writer:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._shown: Scene | None = None
        self._flags: set[Flag] = set()  # all that have ever been written
        self._dialog: str | None = None
        self._opener: Element | None = None
        self._parts = [(node, set(_attribute(node, "data-when").split())) for node in elements("[data-when]")]
        self._toggles = [(node, _command_of(node)) for node in elements("[data-toggle]")]
        # Focusing forces a layout, which the last tap need not wait for.
        self._focus_ending = Task(lambda: focus_in_place(element("#ending")))

    def draw(self, scene: Scene) -> None:
        first, before = self._shown is None, self._shown or _unknown(self._flags)
        self._shown = scene
        self._flags |= scene.flags.keys()
        for name, flag in _changes(before.flags, scene.flags).items():
            root.setAttribute(f"data-{name}", flag) if flag else root.removeAttribute(f"data-{name}")
        for label, text in _changes(before.texts, scene.texts).items():
            for node in elements(f"[data-text={label}]"):
                node.textContent = text or ""
        if first or scene.status != before.status:
            element("#status").textContent = scene.status
        for stat, figure in _changes(before.stats, scene.stats).items():
            element(f"[data-stat={stat}]").textContent = "" if figure is None else str(figure)
        for bar, share in _changes(before.bars, scene.bars).items():
            element(f"[data-bar={bar}]").setAttribute("value", f"{share or 0:.3f}")
        had_focus = document.activeElement
        write_regions(before.html, scene.html)
        self._draw_controls(before, scene)
        if first or scene.flags != before.flags:
            self._draw_states(scene)
        if first or scene.shown != before.shown:
            for node, names in self._parts:
                if first or names.isdisjoint(scene.shown) != names.isdisjoint(before.shown):
                    node.hidden = names.isdisjoint(scene.shown)
        closed = self._dialog and not scene.dialog
        if scene.dialog == self._dialog == "map" and scene.html["map"] != before.html.get("map"):
            element("#map").querySelector("[tabindex='0']").scrollIntoView(js({"block": "center"}))
        self.show_dialog(scene.dialog)
        if not (first or scene.dialog) and (
            closed or scene.shown != before.shown or scene.html != before.html
        ):
            self._keep_focus_in_sight(_card(before), _card(scene), had_focus)

    def forget(self) -> None:
        self._shown = None

    def forget_values(self) -> None:
        """The player has changed a control, and the game may not have agreed."""
        if self._shown:
            self._shown.values = {}

    def show_dialog(self, name: str | None) -> None:
        if name == self._dialog:
            return
        if self._dialog:
            element(f"#{self._dialog}").close()
            if self._opener and not self._opener.isConnected:  # its region was redrawn meanwhile
                _focus_successor(self._opener, root)
        self._dialog, self._opener = name, document.activeElement
        if name:
            dialog = element(f"#{name}")
            dialog.showModal()
            dialog.scrollTop = 0
            if start := dialog.querySelector("[data-first], [aria-current], [data-arrows] > [tabindex='0']"):
                focus_in_place(start)
                start.select() if start.matches("textarea") else start.scrollIntoView(js({"block": "center"}))

    def announce(self, text: str) -> None:
        """A new node each time, so that the same words twice are spoken twice."""
        log = element("#announcements")
        if log.childElementCount >= _MOST_ANNOUNCEMENTS:
            log.firstElementChild.remove()
        log.insertAdjacentHTML("beforeend", tag("p", text))

    def _draw_controls(self, before: Scene, scene: Scene) -> None:
        for name in before.disabled ^ scene.disabled:
            for node in document.querySelectorAll(f"[data-command={name}]"):
                node.setAttribute("aria-disabled", str(name in scene.disabled).lower())
        if changed := before.pressed ^ scene.pressed:
            for node, command in self._toggles:
                if command in changed:
                    node.setAttribute("aria-pressed", str(command in scene.pressed).lower())
        for name, value in _changes(before.values, scene.values).items():
            for control in elements(f"[name={name}]:not(meta)") if value is not None else ():
                if control.type in ("checkbox", "radio"):
                    control.checked = value is True or value == control.value
                elif control.type == "range":  # as VALUE/MOST
                    control.setAttribute("max", str(value).partition("/")[2])
                    control.value = str(value).partition("/")[0]
                else:
                    control.value = str(value)

    def _draw_states(self, scene: Scene) -> None:
        flags = scene.flags
        element("#tiles").toggleAttribute("inert", flags["state"] == "paused")
        element("#light-colour").setAttribute("media", _LIGHT_WHEN[flags["theme"]])
        for selector, attribute, state, value in (
            ("[data-awaits]", "data-awaits", "aria-busy", flags.get("awaiting")),
            (".tabs [data-command]", "data-command", "aria-current", flags["tab"]),
        ):
            for node in elements(selector):
                node.setAttribute(state, str(node.getAttribute(attribute) == value).lower())

    def _keep_focus_in_sight(self, before: str | None, card: str | None, had_focus: Element | None) -> None:
        """Focus follows a card that appears, and goes back to the board from a control that vanishes."""
        active = document.activeElement
        dropped = (
            active and active.matches("body") and (before or (had_focus and not had_focus.matches("body")))
        )
        lost = active and (dropped or active.closest("[hidden], dialog"))
        if card == "#ending" != before:
            self._focus_ending.post()
        elif card and (card != before or lost):
            focus_in_place(element(card))
        elif lost:
            self._board.focus()


def write_regions(before: Mapping[Region, Markup], after: Mapping[Region, Markup]) -> None:
    """The control that had the focus gets it back, and what was unfolded stays so."""
    for name, markup in _changes(before, after).items():
        region, active = element(f"[data-html={name}]"), document.activeElement
        focused = active if region.contains(active) else None
        unfolded = region.querySelector("details[open]")
        region.innerHTML = markup or ""
        if unfolded and (details := region.querySelector("details")):
            details.open = True
        if focused:
            _focus_successor(focused, region)


def _focus_successor(gone: Element, scope: Element) -> None:
    """Focus the control that does what a vanished one did."""
    command, value = _command_of(gone)
    selector = f"[data-command={command}]" if command else "summary, [tabindex='0']"
    for node in scope.querySelectorAll(selector):
        if _attribute(node, "data-value") == value and node.getClientRects().length:
            focus_in_place(node)
            return


def _unknown(flags: set[Flag]) -> Scene:
    """A scene that differs from every other, since anything may have been written before."""
    scene = Scene(Viewpoint())
    scene.texts = dict.fromkeys(get_args(Text), "\0")
    scene.html = {name: Markup("\0") for name in get_args(Region) if not name.startswith("details-")}
    scene.flags = dict.fromkeys((*flags, *_SNAPSHOT_FLAGS), "\0")
    for node in document.querySelectorAll(".game [aria-disabled], dialog [aria-disabled]"):
        node.removeAttribute("aria-disabled")
    for node in elements("[data-toggle]"):
        node.setAttribute("aria-pressed", "false")
    return scene


def _changes(before: Mapping[K, T], after: Mapping[K, T]) -> dict[K, T | None]:
    return {name: after.get(name) for name, _ in before.items() ^ after.items()}


def _attribute(node: Element, name: str) -> str:
    return node.getAttribute(name) or ""


def _command_of(node: Element) -> tuple[str, str]:
    return _attribute(node, "data-command"), _attribute(node, "data-value")


def _card(scene: Scene) -> str | None:
    return next((card for name, card in _CARDS.items() if name in scene.shown), None)
