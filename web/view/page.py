"""Draws the difference after each command, and keeps background work and the clock going."""

from app import screen
from app.activities import Reviewing
from app.events import Event, Happened, Told
from app.gestures import Gestures
from app.scene import Scene
from app.session import Session
from app.words import coach as coach_words
from app.words import play as words
from app.words.names import Viewpoint

from . import browser, device
from .board import BoardView, Grid, entrance
from .browser import document, window
from .dialogs import Dialogs
from .effects import Effects
from .hud import Hud
from .picture import StoredPicture
from .sound import Sound
from .statistics import Statistics

_ENDING = ("ending", "summary", "feats", "comparison", "coming")
# A board whose foot is in the top quarter of the window has been scrolled away.
SCROLLED_AWAY = 0.25


class Page:
    def __init__(self, session: Session, early: Grid | None) -> None:
        self._session, self._state = session, session.state
        self.gestures = Gestures()
        self.board = BoardView(early)
        self.hud = Hud(self.board)
        self.statistics = Statistics(session)
        self.dialogs = Dialogs(session)
        self.sound = Sound()
        self._effects = Effects(self.board)
        self._picture = StoredPicture(session)
        self._scene: Scene | None = None
        self._remark: str | None = None
        self._address: str | None = None
        self._worker = browser.Task(self._work)
        self._chores = browser.Task(self.store_picture)  # after the tap, not inside it
        self._second = browser.Timer(self._tick)

    @property
    def view(self) -> Viewpoint:
        return Viewpoint(self._session.store.settings.value.tiles, bool(browser.portrait.matches))

    def tell(self, text: str) -> None:
        self._state.events.append(Told(text))
        self.draw()

    def check_in_view(self) -> None:
        """The clock runs, and keys act, only while the board can be played."""
        foot = browser.element(".stage").getBoundingClientRect().bottom
        covered = document.hidden or document.querySelector("dialog[open]")
        in_view = not covered and foot >= SCROLLED_AWAY * window.innerHeight
        if in_view != self._state.in_view:
            self._session.set_in_view(in_view=in_view)
            self.draw()

    def draw(self) -> None:
        session, state, view, events = self._session, self._state, self.view, self._session.take_events()
        if events:
            self._remark = words.shown(events[-1], view)
        before, self._scene = self._scene, screen.live(session, view, self._remark)
        self.board.draw(state, view, events)
        self._effects.draw(events, state.activity.page if isinstance(state.activity, Reviewing) else None)
        self.hud.draw(self._scene, list(filter(None, [*session.store.warnings, session.link_fault])))
        self.dialogs.draw(view)
        self.statistics.draw(view)
        self._keep_address()
        if entrance(events) or Happened("moved on") in events:
            self.gestures.board_changed(browser.event_time())
        self._voice(events, before or self._scene, self._scene)
        self._set_alarm()
        self._chores.post()
        if session.jobs.next:
            self._worker.post()

    def forget(self) -> None:
        """Trust nothing that is drawn, as after a fault or a change of language."""
        self._remark = None
        for part in (self.board, self.hud, self.dialogs, self.statistics):
            part.forget()

    def store_picture(self) -> None:
        self._picture.refresh(self.view)

    def forget_address(self) -> None:
        """A link is used once: a reload resumes the game, and pasting it again works."""
        self._address = "#"

    def _keep_address(self) -> None:
        address = self._state.mode.address(self._state.round)
        if address != (self._address or ""):
            window.history.replaceState(None, "", window.location.pathname + window.location.search + address)
        self._address = address

    def _voice(self, events: list[Event], before: Scene, now: Scene) -> None:
        state, texts = self._state, now.texts
        lines = [line for event in events for line in words.spoken(event, state.game, now.view)]
        if isinstance(state.activity, Reviewing) and events:
            lines += [
                f"{texts['review-heading']}.",
                texts["review"],
                coach_words.places(state.activity.page, now.view),
            ]
        elif Happened("won") in events or Happened("lost") in events:
            lines += [texts.get(name) for name in _ENDING]
        elif entrance(events):
            lines += [f"{texts['title']}.", texts["status"]]
        elif now.flags.get("verdict") == "dead" != before.flags.get("verdict"):
            lines.append(f"{texts['verdict']}.")
        if texts.get("time-warning") != before.texts.get("time-warning") and now.time_bar < before.time_bar:
            lines.append(texts.get("time-warning"))
        if "traps" in now.shown - before.shown:
            lines.append(f"{texts['before-traps']}{now.stats['traps']}{texts['after-traps']}")
        if any(lines):
            self.hud.announce(" ".join(filter(None, lines)))
        if events and now.flags["sound"] == "on":
            self.sound.play(events[-1])
        if Happened("won") in events:
            device.ask_to_keep_storage()

    def _work(self) -> None:
        if document.hidden:
            return
        if self._session.work():
            self.draw()
        elif self._session.jobs.next:
            self._worker.post()

    def _tick(self) -> None:
        self._session.tick()
        self.draw()

    def _set_alarm(self) -> None:
        """For when the clock next reads differently, whether it counts up or down."""
        clock, left = self._state.clock, self._state.mode.time_left(self._state.round)
        wait = 1000 - clock.millis % 1000 if left is None else left % 1000 or min(left, 1000)
        self._second.set(wait if clock.running else None)
