"""What each `data-command`, key and form control does. Those that need no browser are in app/commands.py."""

import datetime
from collections.abc import Callable

from app import commands
from app.language import _
from app.session import Session

from . import browser, cursor, device, dialogs, languages, pickers
from .browser import Element, element, js, window
from .page import Page
from .transfer import Transfer


class Commands:
    def __init__(self, session: Session, page: Page) -> None:
        self._session, self._page = session, page
        self._transfer = transfer = Transfer(session, page)
        self._in_the_browser: dict[str, Callable[[str], object]] = {
            "full-screen": lambda _: device.toggle_full_screen(),
            "go-to": self._go_to,
            "show": lambda dialog: dialogs.show(f"#{dialog}"),
            "close": lambda _: None,  # any button closes its dialog
            "day": self._day,
            "picker": lambda _: pickers.show_puzzles(session),
            "levels": lambda _: pickers.show_levels(session, page.view),
            "month": lambda forward: page.statistics.turn_month(int(forward)),
            "language": lambda tag: browser.spawn(self._switch_language(tag)),
            "share": lambda _: browser.spawn(transfer.share(*session.state.mode.shared(session.state.round))),
            "share-day": lambda day: browser.spawn(
                transfer.share(*session.modes.classic.shared_day(_date(day)))
            ),
            "export": lambda _: transfer.export(),
            "import": lambda _: element("#import-file").click(),
            "confirm-import": lambda _: transfer.confirm_import(),
            "confirm-reset": lambda _: transfer.confirm_reset(),
            "copy-fault": lambda _: browser.spawn(transfer.copy_fault()),
            "reload": lambda _: window.location.reload(),
            "dismiss": self._dismiss,
        }
        self._on_the_board: dict[str, Callable[[], object]] = {
            "pick": self._pick,
            "next-twin": lambda: cursor.next_twin(page),
            "look-around": lambda: cursor.look_around(page),
        }

    def run(self, name: str, value: str = "") -> None:
        session, page = self._session, self._page
        if name in self._in_the_browser:
            self._in_the_browser[name](value)
        elif name in cursor.STEPS or name in self._on_the_board:
            if not session.state.round.paused and page.board.position.tiles:
                cursor.step(page, name) if name in cursor.STEPS else self._on_the_board[name]()
        else:
            # The menu's slides are named as the screen shows them.
            commands.run(session, name, page.view.slide_name(value) if name == "slide" else value)
        page.draw()
        if name == "daily" and value:  # from the calendar, far below the board
            window.scrollTo(0, 0)
            page.board.focus()
        if not session.state.in_view or name in self._in_the_browser:
            page.check_in_view()

    def changed(self, control: Element) -> None:
        name = control.getAttribute("name") or ""
        if name == "language":
            self.run("language", control.value)
        elif control.matches("#import-file"):
            browser.spawn(self._transfer.offer_import())
        elif control.closest("#record-choice"):
            self._page.statistics.choose(
                name, self._page.view.slide_name(control.value) if name == "slide" else control.value
            )
        elif control.closest("#settings"):
            commands.change_setting(
                self._session, name, control.checked if control.matches("[type=checkbox]") else control.value
            )
        self._page.draw()

    def _pick(self) -> None:
        self._page.board.focus()
        commands.pick(self._session, self._page.board.cursor)

    def _go_to(self, section: str) -> None:
        """Without a fragment, which would take the place of the mode's in the address."""
        device.leave_full_screen()
        element(f"#{section}").scrollIntoView()
        element(f"#{section}").focus(js({"preventScroll": True}))

    def _day(self, value: str) -> None:
        """A day's result while it is kept, or else its game."""
        session = self._session
        day = _date(value) if value else session.platform.today()
        if day in session.store.records.value.days.scores and (value or not session.modes.classic.holds(day)):
            pickers.show_result(session, day)
        else:
            self.run("daily" if value else "today", value)

    def _dismiss(self, value: str) -> None:
        element("#language-offer").hidden = True
        commands.run(self._session, "dismiss", value)

    async def _switch_language(self, tag: str) -> None:
        element("#language-offer").hidden = True
        failure = ""
        if await languages.switch(tag):
            commands.change_setting(self._session, "language", tag)
        else:
            failure = _("That language could not be downloaded. It needs a connection the first time.")
        element("#language-failure").textContent = failure
        self._page.forget()
        self._page.draw()
        if failure and not element("#settings").open:
            self._page.tell(failure)


def _date(text: str) -> datetime.date:
    return datetime.date.fromisoformat(text)
