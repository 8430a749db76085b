"""What happens to the page rather than in it: links, hiding, other tabs, midnight and faults."""

from app.model.answers import Banner, Dialog, Notice, choose
from app.runtime.commands.links import is_link
from app.saves.document import EARLY_KEY, PICTURE_KEY, PREFIX
from app.text import language
from app.text.markup import button

from . import browser, history, languages
from .browser import Event, document, element, listen, window
from .commands import switch_language
from .page import Page

_MINUTE_MILLIS = 60_000


class Lifecycle:
    def __init__(self, page: Page) -> None:
        self._session, self._page = page.session, page
        self._minute = browser.Timer(self._pass_time)

    def start(self) -> None:
        """Draw the first frame. A link's board goes up before it, so that no other is ever seen."""
        session = self._session
        session.set_in_view(in_view=not document.hidden)
        self._open_link()
        while session.play.waiting:
            session.work()
        self._page.draw()
        self._listen()
        browser.Task(self._warm_up).post()

    def _listen(self) -> None:
        browser.fault_handlers.append(self._on_fault)
        listen(document, "visibilitychange", lambda _: self._on_visibility())
        listen(window, "pageshow", lambda _: self._on_visibility())
        listen(window, "pagehide", self._on_leaving)
        listen(window, "storage", self._on_storage)
        listen(window, "popstate", self._on_history)
        listen(window, "online", lambda _: self._page.art.try_again())
        listen(document, "fullscreenchange", self._on_full_screen_change)
        listen(element(".toast"), "animationend", self._on_notice_faded)
        for change in ("scroll", "resize"):
            listen(window, change, lambda _: self._page.check_in_view())

    def _warm_up(self) -> None:
        """Slow things that the first move does not need."""
        session, offer = self._session, languages.preferred()
        # Once, to a player who has only ever had English.
        if session.now.settings.offer_language and offer[0] != language.formats.tag == "en":
            invitation = button(offer[1], "language", offer[0], lang=offer[0], class_="pill primary")
            session.act([Banner(button=invitation), choose(offer_language=False)])
        self._page.check_in_view()  # a reload may have come back far down the page
        self._pass_time()
        if session.now.settings.sound:
            self._page.sound.warm_up()

    def _pass_time(self) -> None:
        """Catch up with the calendar, and again each minute while the page is in view."""
        to_next_minute = _MINUTE_MILLIS - self._session.platform.now() % _MINUTE_MILLIS
        self._minute.set(None if document.hidden else to_next_minute)
        if not document.hidden:
            self._page.act()
            self._page.art.try_again()
            self._follow_language()

    def _follow_language(self) -> None:
        """Another tab may have chosen one."""
        tag = self._session.now.settings.language
        if tag and tag not in (self._page.language_asked_for, language.formats.tag):
            browser.spawn(switch_language(self._page, tag, chosen=False))

    def _on_visibility(self) -> None:
        self._page.check_in_view()
        self._pass_time()
        if document.hidden:
            self._session.leave()
        self._page.store_snapshot()

    def _on_leaving(self, _: Event) -> None:
        self._session.leave()
        self._page.store_snapshot()

    def _on_storage(self, event: Event) -> None:
        ours = event.key and event.key.startswith(PREFIX) and event.key not in (PICTURE_KEY, EARLY_KEY)
        if ours and (not document.hidden or event.key == self._session.store.records.key):  # for its copy
            if event.key == self._session.store.history.key:
                self._session.store.history.read()
            self._page.act()
            self._follow_language()

    def _on_history(self, _: Event) -> None:
        """A link was followed, or Back or Forward was pressed. Those two change no game."""
        followed, dialog = history.is_new_entry(), self._session.screen.dialog
        self._page.history.arrive(dialog_open=bool(dialog))
        if followed:
            self._open_link()
        elif dialog:
            self._session.run("close")
        self._page.draw()

    def _open_link(self) -> None:
        fragment = window.location.hash
        if is_link(fragment):
            self._session.run("link", fragment)
            self._page.history.use_link()
            window.scrollTo(0, 0)

    def _on_full_screen_change(self, _: Event) -> None:
        if not document.fullscreenElement:
            self._page.full_screen = False
            self._page.draw()

    def _on_notice_faded(self, _: Event) -> None:
        """Or the same notice could not appear again. One in a dialog stays."""
        if not self._session.screen.dialog:
            self._page.act(Notice(""))

    def _on_fault(self, details: str) -> None:
        """Drawing may be what failed, so this dialog is opened without a scene."""
        session = self._session
        session.drop_work()
        session.screen.dialog = Dialog("fault")
        element("#fault-details").value = details
        browser.root.setAttribute("data-faces", "hidden")
        self._page.writer.show_dialog(None)  # it may be the same one, which Esc has closed
        self._page.writer.show_dialog("fault")
        self._page.forget()
