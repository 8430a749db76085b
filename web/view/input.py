"""The one input layer: pointers, clicks and keys become commands, if app/gestures.py finds them meant."""

from app import commands, keys
from app.activities import Asking
from app.gestures import REPEATABLE, Touch
from app.session import Session
from mahjong_connect import Cell

from . import browser, cursor, dialogs
from .board import cell_of
from .browser import Event, document, element, listen
from .commands import Commands
from .page import Page

_CONTROLS = "button, a, label, input"


class Input:
    def __init__(self, session: Session, page: Page, dispatcher: Commands) -> None:
        self._session, self._page, self._commands = session, page, dispatcher
        self._gestures = page.gestures

    def listen(self) -> None:
        listen(document, "pointerdown", self._on_press)
        listen(document, "pointerup", self._on_release)
        listen(document, "pointercancel", lambda event: self._gestures.cancel(event.pointerId))
        listen(document, "click", self._on_click)
        listen(document, "keydown", self._on_key)
        listen(document, "focusin", self._on_focus)
        listen(document, "change", lambda event: self._commands.changed(event.target))
        listen(element("#menu"), "toggle", self._on_menu_toggled)
        listen(element("#abandon"), "close", self._on_question_closed)

    def _on_press(self, event: Event) -> None:
        if event.button == 0:
            closes_menu = dialogs.menu_is_open() and not event.target.closest("#menu, [popovertarget]")
            self._gestures.press(event.pointerId, _touch(event, _cell_seen(event)), spent=closes_menu)
            if closes_menu:
                dialogs.close_menu()  # some iPhones would leave it open

    def _on_release(self, event: Event) -> None:
        # A finger's events stay with the element that it pressed, so only its distance can tell.
        cell = cell_of(event.target) if event.pointerType == "mouse" else None
        for picked in self._gestures.release(event.pointerId, _touch(event, cell)):
            self._pick(picked)

    def _on_click(self, event: Event) -> None:
        cell, control = cell_of(event.target), event.target.closest(_CONTROLS)
        name = (control and control.getAttribute("data-command")) or ""
        if not (cell or control):
            return
        if not self._gestures.click(_touch(event, cell), name, by_pointer=event.detail > 0):
            event.preventDefault()
        elif cell:
            self._pick(cell)
        elif control and name and control.getAttribute("aria-disabled") != "true":
            event.preventDefault()
            if not control.hasAttribute("data-stays"):
                self._leave(control, name)
            self._commands.run(name, control.getAttribute("data-value") or "")

    def _on_key(self, event: Event) -> None:
        press = keys.Press(
            event.key or "", event.code or "", event.ctrlKey or event.metaKey, event.shiftKey, event.altKey
        )
        name = keys.command(press, letters=self._session.store.settings.value.letters)
        if name == "pick" and event.target.closest(_CONTROLS):
            if event.repeat and event.target.getAttribute("data-command") not in REPEATABLE:
                event.preventDefault()  # held down, it would press again, or press whatever appears
            return
        self._page.check_in_view()
        if (
            name is None
            or not self._session.state.in_view
            or dialogs.menu_is_open()
            or event.target.closest("select")
        ):
            return
        event.preventDefault()
        if name in cursor.STEPS or (
            self._gestures.current(event.timeStamp) and (name in REPEATABLE or not event.repeat)
        ):
            self._commands.run(name)

    def _on_focus(self, event: Event) -> None:
        if cell := cell_of(event.target):
            self._page.board.move_cursor(cell)
        if dialogs.menu_is_open() and not event.target.closest("#menu, [popovertarget]"):
            dialogs.close_menu()

    def _on_menu_toggled(self, event: Event) -> None:
        if event.newState == "closed" and self._session.draft:
            self._commands.run("deal")

    def _on_question_closed(self, _: Event) -> None:
        if not element("#abandon").open and isinstance(self._session.state.activity, Asking):
            self._commands.run("keep-playing")

    def _leave(self, control: browser.Element, name: str) -> None:
        """A command closes the menu or the dialog that it stands in."""
        if name != "deal":
            self._session.draft = None
        dialogs.close_menu()
        if dialog := control.closest("dialog"):
            dialog.close()

    def _pick(self, cell: Cell) -> None:
        commands.pick(self._session, cell)
        self._page.draw()


def _touch(event: Event, cell: Cell | None) -> Touch:
    return Touch(event.timeStamp, (getattr(event, "clientX", 0), getattr(event, "clientY", 0)), cell)


def _cell_seen(event: Event) -> Cell | None:
    """The cell of the tile that is seen under the pointer, which may be lifted or still gliding."""
    target = event.target
    if target.matches("[role=gridcell]") and event.isTrusted and element("#tiles").querySelector(".gliding"):
        under = document.elementsFromPoint(event.clientX, event.clientY)
        target = next((node for node in under if node.matches(".tile")), target)
    return cell_of(target)
