"""The one input layer: pointers, clicks and keys become commands, if app/runtime/input/ finds them meant."""

from app.model.commands import COMMANDS
from app.modes import MODES
from app.runtime.commands.moves import at
from app.runtime.input import cursor, keys
from app.runtime.input.gestures import Touch
from mahjong_connect import Cell

from .board import cell_of
from .browser import Element, Event, document, element, elements, listen, window
from .page import Page

_CONTROLS = "button, a, label, input, select, summary"
_IN_GRID = "[data-arrows] > button"


class Input:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._gestures = page, page.session, page.gestures

    def listen(self) -> None:
        listen(document, "pointerdown", self._on_press)
        listen(document, "pointerup", self._on_release)
        listen(document, "pointercancel", lambda event: self._gestures.cancel(event.pointerId))
        # Not on the document: an iPhone might make no click of a tap on a backdrop or on plain text.
        for part in elements("body > *"):
            listen(part, "click", self._on_click)
        listen(document, "keydown", self._on_key)
        listen(document, "focusin", self._on_focus)
        listen(document, "change", self._on_change)
        listen(element("[name=move]"), "input", lambda event: self._page.run("move", event.target.value))
        listen(element("#tiles"), "contextmenu", self._on_right_click)
        for dialog in elements("dialog"):
            listen(dialog, "close", lambda _event: self._page.notice_closing())

    def _on_press(self, event: Event) -> None:
        # VoiceOver's pointer has no size, and may have the wrong target. Its click is right.
        if event.button == 0 and event.width:
            self._gestures.press(event.pointerId, _touch(event, _cell_seen(event)))

    def _on_release(self, event: Event) -> None:
        # A finger's events stay with the element that it pressed, so only its distance can tell.
        # Outside the window, Firefox aims a mouse's at the document, which is no element.
        by_mouse = event.pointerType == "mouse" and hasattr(event.target, "closest")
        for picked in self._gestures.release(
            event.pointerId, _touch(event, cell_of(event.target) if by_mouse else None)
        ):
            self._pick(picked)

    def _on_click(self, event: Event) -> None:
        cell, control = cell_of(event.target), event.target.closest(_CONTROLS)
        name = "close" if _on_backdrop(event) else (control and control.getAttribute("data-command")) or ""
        if not (cell or control or name):
            return
        repeats = bool(name) and COMMANDS[name].repeats
        meant = self._gestures.click(_touch(event, cell), name, by_pointer=event.detail > 0, repeats=repeats)
        if not (meant and self._gestures.current(event.timeStamp)):
            event.preventDefault()
        elif cell:
            self._pick(cell)
        elif name and not (control and control.getAttribute("aria-disabled") == "true"):
            event.preventDefault()
            self._press(name, _value_of(control) if control else "")

    def _on_right_click(self, event: Event) -> None:
        # A long press asks for the same menu, but an older hand often presses long to pick.
        if cell := cell_of(event.target):
            event.preventDefault()
            if event.button == 2 and getattr(event, "pointerType", "mouse") != "touch":
                self._page.run("twins", at(cell))

    def _on_key(self, event: Event) -> None:
        self._page.notice_closing()
        press = keys.Press(
            event.key or "", event.code or "", event.ctrlKey or event.metaKey, event.shiftKey, event.altKey
        )
        name = keys.command(press, letters=self._session.now.settings.letters)
        if name == "pick-here" and event.target.closest(_CONTROLS):
            pressed = COMMANDS.get(event.target.getAttribute("data-command") or "")
            if event.repeat and not (pressed and pressed.repeats) and not event.target.matches("[type=text]"):
                event.preventDefault()  # held down, it would press again, or press whatever appears
            return
        if name in cursor.STEPS and event.target.matches(_IN_GRID):
            event.preventDefault()
            _step_in_grid(event.target, name)
            return
        if (
            name is None
            or self._session.screen.dialog
            or (event.target.matches("input") and len(press.key) > 1 and name != "put-back")
        ):
            return
        self._page.check_in_view()
        if self._session.in_view:
            event.preventDefault()
            if self._gestures.current(event.timeStamp) and (COMMANDS[name].repeats or not event.repeat):
                self._page.run(name)

    def _on_focus(self, event: Event) -> None:
        if hasattr(event.target, "closest") and (cell := cell_of(event.target)):
            self._page.board.move_cursor(cell)

    def _on_change(self, event: Event) -> None:
        control = event.target
        if name := control.getAttribute("data-change"):
            value = str(control.checked).lower() if control.type == "checkbox" else control.value
            self._session.run(name, f"{control.getAttribute('name')}={value}")
            if name != "language":  # which is drawn when it has arrived
                self._page.writer.forget_values()
                self._page.draw()

    def _press(self, name: str, value: str) -> None:
        session = self._session
        before = session.game.id
        self._page.run(name, value)
        # From far below the board, such as from the calendar.
        if not session.in_view and (
            session.game.id != before or session.play.state == "dealing" or name in MODES
        ):
            window.scrollTo(0, 0)
            self._page.check_in_view()
            if not session.screen.dialog:
                self._page.board.focus()

    def _pick(self, cell: Cell) -> None:
        if not self._session.in_view:  # it may have been scrolled back a moment ago
            self._page.check_in_view()
        self._page.run("pick", at(cell))


def _step_in_grid(button: Element, key: str) -> None:
    """The grids of one list, such as the chapters of the map, count as one."""
    buttons, style = list(document.querySelectorAll(_IN_GRID)), window.getComputedStyle(button.parentElement)
    columns, mirrored = len(style.gridTemplateColumns.split()), style.direction == "rtl"
    index = cursor.stepped_in_list(buttons.index(button), len(buttons), key, columns, mirrored=mirrored)
    buttons[index].focus()


def _value_of(control: Element) -> str:
    """The button that submits a form carries what was typed into it."""
    if control.matches("form button:not([type=button])"):
        return str(document.querySelector("dialog[open] form input").value)
    return control.getAttribute("data-value") or ""


def _touch(event: Event, cell: Cell | None) -> Touch:
    return Touch(event.timeStamp, (getattr(event, "clientX", 0), getattr(event, "clientY", 0)), cell)


def _on_backdrop(event: Event) -> bool:
    """A tap outside closes a dialog that asks nothing."""
    dialog: Element = event.target
    if not (event.detail and dialog.matches("dialog[data-light]")):
        return False
    box = dialog.getBoundingClientRect()
    return not (box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)


def _cell_seen(event: Event) -> Cell | None:
    """The cell of the tile that is seen under the pointer, which may be lifted or still gliding."""
    target = event.target
    if not hasattr(target, "closest"):
        return None
    if target.matches("[role=gridcell]") and event.isTrusted and element("#tiles").querySelector(".gliding"):
        under = document.elementsFromPoint(event.clientX, event.clientY)
        target = next((node for node in under if node.matches(".tile")), target)
    return cell_of(target)
