"""Draws the difference after each command, and keeps background work and the clock going."""

from typing import Any

from app.model import Answer, Scene, Viewpoint
from app.model.answers import Dialog, Notice
from app.model.events import Event, Happened, Shared
from app.model.viewpoint import PORTRAIT
from app.runtime.commands.review import replay_on
from app.runtime.commands.saved_data import warn_of_sweeping
from app.runtime.input.gestures import Gestures
from app.runtime.session import Session
from app.screen import statistics
from app.text import _, spoken
from app.text import play as words

from . import browser, device, languages
from .art import Art
from .board import BoardView, Grid, entrance
from .browser import document, window
from .effects import Effects
from .history import History
from .snapshot import StoredSnapshot
from .sound import Sound
from .wake_lock import WakeLock
from .writer import Writer, write_regions

# A board whose foot is in the top quarter of the window has been scrolled away.
_SCROLLED_AWAY = 0.25


class Page:
    def __init__(self, session: Session, early: Grid | None) -> None:
        self.session = session
        self.gestures = Gestures()
        self.board = BoardView(early)
        self.writer = Writer(self.board)
        self.sound = Sound()
        self.history = History()
        self.art = Art(self.act)
        self.full_screen = False
        self.language_asked_for = session.now.settings.language  # if it does not come, once is enough
        self._effects = Effects(self.board)
        self._wake_lock = WakeLock()
        self._snapshot = StoredSnapshot(session)
        self._scene: Scene | None = None
        self._details: tuple[object, Scene] = None, Scene(Viewpoint())
        self._queries: dict[str, Any] = {}
        self._remark: str | None = None
        self._asked_to_keep = False
        self._worker = browser.Task(self._work)
        self._chores = browser.Task(self._do_chores)  # after the tap, not inside it
        self._alarm = browser.Timer(lambda: self.act(replay_on))

    @property
    def view(self) -> Viewpoint:
        session = self.session
        turned = self._matches(session.game.turns_when)
        return Viewpoint(self.art.tiles(session.store.settings.value.tiles), turned, self._matches(PORTRAIT))

    def run(self, name: str, value: str = "") -> None:
        self.notice_closing()
        self.session.run(name, value)
        self.draw()

    def notice_closing(self) -> None:
        """The browser closes a dialog on Esc, but tells of it later than the next key may come."""
        if (dialog := self.session.screen.dialog) and not browser.element(f"#{dialog.name}").open:
            self.session.run("close")
            self.draw()

    def act(self, answer: Answer = None) -> None:
        self.session.act(answer)
        self.draw()

    def check_in_view(self) -> None:
        foot = browser.element(".stage").getBoundingClientRect().bottom
        in_view = not document.hidden and foot >= _SCROLLED_AWAY * window.innerHeight
        if in_view != self.session.in_view:
            self.session.set_in_view(in_view=in_view)
            self.draw()

    def draw(self) -> None:
        session = self.session
        if session.screen.dialog and session.screen.dialog.name == "fault":  # drawing may be what failed
            browser.element("#fault [role=status]").textContent = session.screen.notice
            return
        view, events = self.view, session.take_events()
        if events:
            self._remark = words.remark(events[-1], session.game.board)
        scene = session.screen.scene(session.now, view, self._remark)
        if self.full_screen:
            scene.flags["full"] = "on"
            scene.pressed.add(("full-screen", ""))
        before, self._scene = self._scene, scene
        self.board.draw(scene.board or session.game.board, scene.marks, view, events)
        self._effects.draw(events)
        self.writer.draw(scene)
        self.history.keep(session.game.address, dialog_open=bool(scene.dialog))
        self.art.want(scene.art)
        if entrance(events) or Happened("moved on") in events:
            self.gestures.board_changed(browser.event_time())
        self._voice(events, before or scene, scene)
        for event in events:
            if isinstance(event, Shared):
                browser.spawn(self._share(event))
        self._alarm.set(scene.changes_in)
        self._chores.post()
        if session.jobs.next:
            self._worker.post()

    def forget(self) -> None:
        """Trust nothing that is drawn, as after a fault or a change of language."""
        self._remark = None
        self.board.forget()
        self.writer.forget()

    def store_snapshot(self) -> None:
        self._snapshot.refresh(self.view)

    def _matches(self, query: str) -> bool:
        if query not in self._queries:
            self._queries[query] = window.matchMedia(query)
            browser.listen(self._queries[query], "change", lambda _event: self.draw())
        return bool(self._queries[query].matches)

    def _voice(self, events: list[Event], before: Scene, now: Scene) -> None:
        texts = now.texts
        lines = [line for event in events for line in spoken.sentences(event, self.session.game, now.view)]
        if "ending" in now.shown and (Happened("won") in events or Happened("lost") in events):
            lines += [texts["ending"], texts["facts"]]
        elif entrance(events):
            lines += [f"{texts['title']}.", now.status]
        lines += [text for name, text in now.alerts.items() if text != before.alerts.get(name)]
        if any(lines):
            self.writer.announce(" ".join(filter(None, lines)))
        cues = [name for name, value in now.sounds.items() if value and value != before.sounds.get(name)]
        if now.flags["sound"] == "on" and (causes := [*events, *(() if entrance(events) else cues)]):
            self.sound.play(causes[-1])
        if Happened("won") in events and not self._asked_to_keep:
            browser.spawn(self._protect_storage())

    async def _protect_storage(self) -> None:
        self._asked_to_keep = bool(self.session.now.records.parts)
        if not await device.ask_to_keep_storage() and device.may_sweep_storage():
            self.act(warn_of_sweeping)

    async def _share(self, shared: Shared) -> None:
        link = languages.address() + shared.fragment
        text = f"{shared.text}\n{link}"
        by_hand = Dialog("copy", lambda _now, scene: scene.values.update({"copy": text}))
        if device.has_share_sheet():
            self.act(None if await device.share(shared.text, link) else by_hand)
        else:
            self.act(Notice(_("Copied. Paste it anywhere.")) if await device.copy(text) else by_hand)

    def _do_chores(self) -> None:
        session, view, (subject, before) = self.session, self.view, self._details
        self._wake_lock.hold(wanted=session.clock.running)
        self.store_snapshot()
        self.history.keep_copy(session.store.copy())
        if subject != self._details_subject():
            scene = statistics.panel(session.now, view, details=True)
            self._details = self._details_subject(), scene
            write_regions(before.html, scene.html)

    def _details_subject(self) -> object:
        now, store = self.session.now, self.session.store
        return (
            statistics.subject(now, self.view),
            store.history.value,
            store.mistakes.value,
            now.moment // 60_000,
        )

    def _work(self) -> None:
        if document.hidden:
            return
        if self.session.work():
            self.draw()
        elif self.session.jobs.next:
            self._worker.post()
