"""One tab's game: runs each command against the newest state, and the background work between them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mahjong_connect.records.totals import Kind
from mahjong_connect.work import finish

from . import background
from .activities import Playing, Waiting
from .events import Event, Happened
from .jobs import SLICE_MILLIS, Job, Scheduler
from .modes import Modes
from .modes.classic import kind_of
from .modes.mode import Mode
from .platform import Platform
from .round import Round
from .state import State
from .store import Store

# A deal is worth one late frame: a flash of "Dealing" would look slower.
_HEAD_START_MILLIS = 20


class Session:
    def __init__(self, platform: Platform, first_seed: int | None = None, language: str = "en") -> None:
        """`first_seed` and `language` are those of the board that a new player is already looking at."""
        self.platform, self.jobs = platform, Scheduler(platform.ticks)
        self.store = store = Store(platform)
        self.modes = Modes(platform, store)
        self.draft: Kind | None = None  # chosen in the menu, and not yet dealt
        self.link_fault: str | None = None

        classic = self.modes.classic
        classic.document.refresh()
        if not any(document.text for document in (store.settings, store.records, classic.document)):
            store.settings.save(
                replace(store.settings.value, language=language, offer_language=False, welcome=True)
            )
        saved = classic.document.value
        first = saved or finish(classic.deal(store.settings.value.kind, seed=first_seed).start())
        self.state = State(platform, store, classic, classic.checked(first))
        # A saved game is not written again: another tab may be making a move in it at this moment.
        (self.state.record if saved else self.state.save)()
        self._settle()

    @property
    def kind(self) -> Kind:
        """Of the classic game in progress or, for a board from a link, the one last chosen."""
        saved = self.modes.classic.document.value
        return (saved and kind_of(saved.game)) or self.store.settings.value.kind

    def run(self, name: str, command: Callable[[], object]) -> None:
        """Run a command, if the activity takes it and no other tab has changed the game meanwhile."""
        moved_on = self.state.catch_up()
        self._watch_the_time()
        if name in self.state.activity.takes and (name == "link" or not moved_on):
            command()
        self._settle()

    def run_anytime(self, command: Callable[[], object] = lambda: None) -> None:
        """Run a command that means the same whatever the game."""
        self.state.catch_up()
        self._watch_the_time()
        command()
        self._settle()

    def work(self) -> bool:
        """Do one slice of background work. True if there is something new to show."""
        job, waiting = self.jobs.next, self.state.activity
        done = job is not None and self.jobs.run(job)
        if not (done or (isinstance(waiting, Waiting) and self._overdue(waiting))):
            return False
        moved_on = self.state.catch_up()
        if job and done:
            self.jobs.results.pop(job.key) if moved_on else self._finished(job)
        self._settle()
        return True

    def take_events(self) -> list[Event]:
        events, self.state.events = self.state.events, []
        return events

    def set_in_view(self, *, in_view: bool) -> None:
        self.state.catch_up()
        self._watch_the_time()
        self.state.in_view = in_view
        self._settle()

    def tick(self) -> None:
        """A second has passed. Against a time limit it is saved, so that killing the tab wins nothing."""
        if self.state.mode.time_left(self.state.round) is not None:
            self.run_anytime(self.state.save)

    def drop_work(self) -> None:
        """After an unexpected error, nothing half done can be trusted."""
        self.jobs.plan(())
        self.state.show(self.state.round)

    def enter(self, mode: Mode) -> None:
        """Change to a mode's own game. The one that is left is saved as it stands."""
        state = self.state
        if mode is state.mode:
            return
        if state.clock.running:
            state.save()
        mode.document.refresh()
        saved, state.mode = mode.document.value, mode
        state.show(mode.resumed(saved) if saved else finish(mode.next(None).start()))
        state.events.append(Happened("switched"))
        state.save()

    def replace_round(
        self, job: Job[Round] | None, *, ask: bool = True, then: Callable[[], object] = lambda: None
    ) -> None:
        """Begin the round that a job deals, after asking if there is something to lose."""
        state = self.state

        def begin(fresh: Round) -> None:
            state.begin(fresh)
            self.link_fault = None
            then()

        if job:
            state.ask(
                Waiting("deal", job, begin), first=ask and bool(state.mode.cost_of_leaving(state.round))
            )

    def _watch_the_time(self) -> None:
        state = self.state
        if not state.game.over and state.mode.time_left(state.round) == 0:
            state.advance(replace(state.round, game=replace(state.game, timed_out=True)))

    def _settle(self) -> None:
        """Give the player's wait its result if that is quick, and decide what to work on next."""
        state = self.state
        if isinstance(waiting := state.activity, Waiting):
            state.run_clock_or_save()
            job, fresh = waiting.job, waiting.job.key not in self.jobs.results
            if self.jobs.run(job, _HEAD_START_MILLIS if waiting.replaces_board else SLICE_MILLIS) and fresh:
                self._finished(job)
            if job.key in self.jobs.results or self._overdue(waiting):
                state.activity = Playing()
                waiting.then(self.jobs.results.get(job.key))
        if state.game.begun and self.store.settings.value.welcome:
            self.store.settings.update(lambda settings: replace(settings, welcome=False))
        state.run_clock_or_save()
        self.jobs.plan(background.wanted(state))

    def _finished(self, job: Job[Any]) -> None:
        if job.then:
            job.then(self.jobs.results[job.key])

    def _overdue(self, waiting: Waiting) -> bool:
        return waiting.patience is not None and self.platform.ticks() >= waiting.patience
