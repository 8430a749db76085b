"""A few permanent listeners, which turn DOM events into commands."""

from functools import partial

from app import keys
from app.controller import Controller
from app.saves.slot import PREFIX, PREVIEW_KEY
from app.settings import CHOICES

from . import browser, cursor, device, dialogs
from .board import cell_of
from .browser import Event, document, element, listen, window
from .commands import Commands
from .early import Early
from .page import Page


class Controls:
    def __init__(self, controller: Controller, page: Page) -> None:
        self._controller, self._table, self._page = controller, controller.table, page
        self._commands = Commands(controller, page)

    def start(self, early: Early) -> None:
        """Draw the first frame, play what the player has already done, and listen for more."""
        controller, page = self._controller, self._page
        # A link's board goes up first, so that no other is ever seen.
        self._open_link()
        controller.run(controller.lobby.turn_the_day)
        while controller.changing_board:
            controller.work()
        page.first_draw()
        self._listen()
        self._replay(early)
        if document.hidden:
            self._set_visible(visible=False)

    def _listen(self) -> None:
        browser.fault_handlers.append(self._on_fault)
        listen(document, "click", self._on_click)
        listen(document, "keydown", self._on_key)
        listen(document, "visibilitychange", lambda _: self._set_visible(visible=not document.hidden))
        listen(document, "fullscreenchange", self._on_full_screen_change)
        listen(window, "pagehide", lambda _: self._set_visible(visible=False))
        listen(window, "pageshow", lambda _: self._set_visible(visible=not document.hidden))
        listen(window, "storage", self._on_storage)
        listen(window, "hashchange", self._on_link)
        listen(browser.portrait, "change", lambda _: self._page.draw())
        listen(element("#tiles"), "focusin", self._on_focus)
        listen(element("#abandon"), "close", self._on_question_closed)
        listen(element("#settings"), "change", self._on_setting)
        listen(
            element("#import-file"), "change", lambda _: browser.spawn(self._commands.transfer.offer_import())
        )

    def _replay(self, early: Early) -> None:
        same_board = early.code == self._table.game.board.code()
        for given in early.inputs:
            if self._controller.lobby.question:
                break  # nobody has seen the question yet, so nothing may answer it
            match given:
                case {"cell": [row, col]} if same_board:
                    self._page.act(partial(self._controller.play.pick, (row, col)))
                case {"command": name, "value": value}:
                    dialogs.close_menu()
                    self._commands.run(name, value)
                case {"press": press}:
                    if name := keys.command(keys.Press(*press), letters=self._table.settings.letters):
                        self._commands.run(name)

    def _on_click(self, event: Event) -> None:
        if cell := cell_of(event.target):
            self._page.act(partial(self._controller.play.pick, cell))
        elif button := event.target.closest("[data-command]:not([aria-disabled=true])"):
            name = button.getAttribute("data-command") or ""
            dialogs.close_menu()
            if name != "copy-fault" and (dialog := button.closest("dialog")):
                dialog.close()
            self._commands.run(name, button.getAttribute("data-value") or "")

    def _on_key(self, event: Event) -> None:
        press = keys.Press(
            event.key, event.code, event.ctrlKey or event.metaKey, event.shiftKey, event.altKey
        )
        name = keys.command(press, letters=self._table.settings.letters)
        if name is None or document.querySelector("dialog[open], :popover-open"):
            return
        if name == "pick" and event.target.closest("button, a"):
            return
        steers = name in cursor.STEPS
        reading_below = window.scrollY > window.innerHeight / 2 and not cell_of(event.target)
        if (steers or name == "pick") and reading_below:
            return  # there these keys scroll
        event.preventDefault()
        if steers or not event.repeat or name in ("undo", "redo"):
            self._commands.run(name)

    def _on_focus(self, event: Event) -> None:
        if cell := cell_of(event.target):
            self._page.board.move_cursor(cell)

    def _on_question_closed(self, _: Event) -> None:
        if not element("#abandon").open:
            self._controller.lobby.answer(abandon=False)
            self._page.draw()

    def _on_setting(self, event: Event) -> None:
        name = event.target.getAttribute("name") or ""
        value = event.target.value if name in CHOICES else event.target.checked
        self._page.act_regardless(partial(self._table.change_setting, name, value))

    def _on_full_screen_change(self, _: Event) -> None:
        if not document.fullscreenElement:
            device.leave_full_screen()

    def _on_storage(self, event: Event) -> None:
        if self._table.visible and event.key and event.key.startswith(PREFIX) and event.key != PREVIEW_KEY:
            self._controller.catch_up()
            self._page.draw()

    def _on_link(self, _: Event) -> None:
        self._open_link()
        self._page.draw()

    def _open_link(self) -> None:
        fragment = window.location.hash

        def follow() -> None:
            if self._controller.lobby.follow(fragment):
                # A link is used once: a reload resumes the game, and pasting it again works.
                window.history.replaceState(None, "", window.location.pathname + window.location.search)
                window.scrollTo(0, 0)

        self._controller.run_regardless(follow)

    def _set_visible(self, *, visible: bool) -> None:
        self._controller.set_visible(visible=visible)
        self._page.pass_time()

    def _on_fault(self, details: str) -> None:
        self._controller.drop_work()
        self._page.board.forget()
        dialogs.show_fault(details)
