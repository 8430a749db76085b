"""What happens to the page rather than in it: links, hiding, turning, other tabs, midnight and faults."""

from app import commands, links, navigation
from app.activities import Waiting
from app.saves.document import EARLY_KEY, PICTURE_KEY, PREFIX
from app.session import Session

from . import browser, device, dialogs
from .browser import Event, document, element, elements, listen, window
from .page import SCROLLED_AWAY, Page


class Lifecycle:
    def __init__(self, session: Session, page: Page) -> None:
        self._session, self._page = session, page
        self._minute = browser.Timer(self._pass_time)

    def start(self) -> None:
        """Draw the first frame. A link's board goes up before it, so that no other is ever seen."""
        session, page = self._session, self._page
        session.state.in_view = not document.hidden
        self._open_link()
        session.run("daily", lambda: navigation.turn_the_day(session))
        while isinstance(session.state.activity, Waiting):
            session.work()
        page.draw()
        self._listen()
        browser.Task(self._warm_up).post()

    def _listen(self) -> None:
        page = self._page
        browser.fault_handlers.append(self._on_fault)
        listen(document, "visibilitychange", lambda _: self._on_visibility())
        listen(window, "pageshow", lambda _: self._on_visibility())
        listen(window, "pagehide", self._on_leaving)
        listen(window, "storage", self._on_storage)
        listen(window, "hashchange", self._on_link)
        listen(document, "fullscreenchange", self._on_full_screen_change)
        listen(browser.portrait, "change", lambda _: page.draw())
        browser.watch_overlap(element(".stage"), f"-{SCROLLED_AWAY:.0%} 0px 100% 0px", page.check_in_view)
        for dialog in elements("dialog"):
            listen(dialog, "close", lambda _: page.check_in_view())

    def _warm_up(self) -> None:
        """Slow things that the first move does not need."""
        self._pass_time()
        self._page.dialogs.offer_language()
        if self._session.store.settings.value.sound:
            self._page.sound.warm_up()

    def _pass_time(self) -> None:
        """Catch up with the calendar, and again each minute while the page is in view."""
        session = self._session
        self._minute.set(None if document.hidden else self._page.statistics.count_down())
        if not document.hidden:
            session.run("daily", lambda: navigation.turn_the_day(session))
        self._page.draw()

    def _on_visibility(self) -> None:
        self._page.check_in_view()
        self._pass_time()
        self._page.store_picture()

    def _on_leaving(self, _: Event) -> None:
        self._session.set_in_view(in_view=False)
        self._page.store_picture()

    def _on_storage(self, event: Event) -> None:
        ours = event.key and event.key.startswith(PREFIX) and event.key not in (PICTURE_KEY, EARLY_KEY)
        if ours and not document.hidden:
            self._session.run_anytime()
            self._page.draw()

    def _on_link(self, _: Event) -> None:
        self._open_link()
        self._page.draw()

    def _open_link(self) -> None:
        fragment = window.location.hash
        if links.is_ours(fragment):
            commands.run(self._session, "link", fragment)
            self._page.forget_address()
            window.scrollTo(0, 0)

    def _on_full_screen_change(self, _: Event) -> None:
        if not document.fullscreenElement:
            device.leave_full_screen()

    def _on_fault(self, details: str) -> None:
        self._session.drop_work()
        dialogs.show_fault(details)
        self._session.state.in_view = False
        self._session.state.run_clock()
        self._page.forget()
