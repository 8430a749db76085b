"""One tab: runs each command against the newest game, keeps its clock, saves it, and works between taps."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from mahjong_connect import Board
from mahjong_connect.game import Game
from mahjong_connect.work import finish

from .background import plan
from .background.jobs import SLICE_MILLIS, Job, Scheduler
from .clock import Clock, day_at
from .commands import COMMANDS
from .events import Event, Happened
from .modes import MODES
from .modes.mode import Mode
from .platform import Platform
from .play import Play, Waiting
from .saves.store import Store
from .screen.scene import Dialog, Scene
from .settings import NEWCOMER, Settings

M = TypeVar("M", bound=Mode[Any])

# A deal is worth one late frame: a flash of "Dealing" would look slower.
_HEAD_START_MILLIS = 20
_REPLAY_MILLIS = 800
# For each job that is owed when the page goes. A reload waits for it.
_LEAVING_MILLIS = 500


class Session:
    def __init__(self, platform: Platform, first_seed: int | None = None) -> None:
        """`first_seed` is that of the board that a new player is already looking at."""
        self.platform, self.first_seed = platform, first_seed
        self.jobs, self.clock = Scheduler(platform.ticks), Clock(platform.ticks)
        self.store = store = Store(platform, [mode.part for mode in MODES if mode.part])
        self.modes: dict[str, Mode[Any]] = {mode.name: mode(self) for mode in MODES}
        self.events: list[Event] = []
        self.dialog: Dialog | None = None
        self.notice = ""  # what the last command has to say, until the next one
        self.link_fault = ""
        self.language_offer: tuple[str, str] | None = None  # its tag, and an invitation written in it
        self.statistics_cache: tuple[object, Scene] | None = None  # its inputs, and the scene
        self.in_view = True  # the tab is not hidden, and the board is not scrolled away
        first = self.mode = self.modes[MODES[0].name]
        self.play = Play(Game.on("", Board(1, 1, {})))  # until a mode has opened

        store.sort_old_game({name: mode.document for name, mode in self.modes.items()})
        if not (store.settings.text or store.records.text or store.last.value or first.saved()):
            store.settings.save(NEWCOMER)
        self.modes.get(store.last.value, first).open()
        self.settle()

    @property
    def game(self) -> Game:
        return self.play.game

    @property
    def starting(self) -> bool:
        """No game is on screen yet."""
        return not self.game.id

    @property
    def settings(self) -> Settings:
        return self.store.settings.value

    @property
    def today(self) -> datetime.date:
        return day_at(self.platform.now())

    @property
    def covered(self) -> bool:
        """Whether something keeps the player from the board. No pair is removed then."""
        return self.dialog is not None or self.play.dealing or not self.in_view

    @property
    def readable(self) -> bool:
        """Whether the faces can be read. Once it has started, the clock runs exactly while they can."""
        game = self.game
        return not game.paused and (not self.covered or game.over or game.millis is None)

    @property
    def shows_verdict(self) -> bool:
        return self.settings.verdict and self.mode.offers_verdict and not self.game.over

    def mode_of(self, kind: type[M]) -> M:
        return cast("M", self.modes[kind.name])

    # Commands, time and work. Each begins with `catch_up` and ends with `settle`.

    def run(self, name: str, value: str = "") -> None:
        """A command that is not allowed now is dropped. So is one for a game that another tab has changed."""
        if name not in COMMANDS:
            raise ValueError(f"unknown command {name!r}")
        command, moved_on = COMMANDS[name], self.catch_up()
        if command.when is None or (self.play.state in command.when and not moved_on):
            self.notice = ""
            if not command.keeps_dialog:
                self.dialog = None
            command.run(self, value)
        self.settle()

    def refresh(self) -> None:
        self.catch_up()
        self.settle()

    def set_in_view(self, *, in_view: bool) -> None:
        self.catch_up()
        self.in_view = in_view
        self.settle()

    def leave(self) -> None:
        """A hidden page may never run again, so the records get what they are owed now."""
        self.set_in_view(in_view=False)
        for job in self.jobs.owed:
            if self.jobs.run(job, _LEAVING_MILLIS):
                self._finished(job)

    @property
    def alarm(self) -> int | None:
        """The milliseconds until `tick` is due."""
        if self.play.review and self.play.review.replaying:
            return _REPLAY_MILLIS
        return self.mode.next_tick(self.game, self.clock.millis or 0) if self.clock.running else None

    def tick(self) -> None:
        """Time has passed."""
        self.catch_up()
        if (review := self.play.review) and review.replaying:
            move = (review.move or 0) + 1
            goes_on = move < self.game.removed and self.readable and self.in_view
            self.play.review = review._replace(move=min(move, self.game.removed), replaying=goes_on)
        self.mode.tick(self.game)
        self.settle()

    def work(self) -> bool:
        """Do one slice of background work. True if there is something new to show."""
        job = self.jobs.next
        done = job is not None and self.jobs.run(job)
        if not (done or self._overdue()):
            return False
        moved_on = self.catch_up()
        if job and done and moved_on:
            del self.jobs.results[job.key]
        elif job and done:
            self._finished(job)
        self.settle()
        return True

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def drop_work(self) -> None:
        """After an unexpected error, nothing half done can be trusted."""
        self.jobs = Scheduler(self.platform.ticks)
        self._show(replace(self.game, millis=self.clock.millis))

    def catch_up(self) -> bool:
        """Take in the time, and what other tabs have stored. True if they changed the game."""
        self.store.refresh()
        document, moved_on = self.mode.document, False
        if document.refresh() and (stored := document.value):
            seen_here = (self.clock.millis or 0) if stored.id == self.game.id and not stored.over else 0
            if moved_on := stored != self.game:
                self._show(stored)
                self.events.append(Happened("moved on"))
                self.mode.record(self.game)
            if stored.millis is not None:
                self.clock.set(max(stored.millis, seen_here))
        self.learn(self.mode.as_practice_if_counted(replace(self.game, millis=self.clock.millis)))
        return moved_on

    def settle(self) -> None:
        """Finish what the player waits for if that is quick, run or stop the clock, and plan the jobs."""
        if waiting := self.play.waiting:
            self._run_clock()
            job, fresh = waiting.job, waiting.job.key not in self.jobs.results
            if self.jobs.run(job, _HEAD_START_MILLIS if self.play.dealing else SLICE_MILLIS) and fresh:
                self._finished(job)
            if job.key in self.jobs.results or self._overdue():
                self.play.waiting = None
                waiting.then(self.jobs.results.get(job.key))
        if self.game.begun and self.shows_verdict and not self.game.watched:
            self.keep(self.game)
        if self.game.begun and self.settings.welcome:
            self.change_settings(welcome=False)
        self._run_clock()
        self.jobs.plan(plan.wanted(self))

    # What commands do with the game.

    def start_clock(self) -> None:
        if self.game.millis is None:
            self.clock.set(0)
            self.keep(replace(self.game, millis=0))

    def advance(self, game: Game, *events: Event) -> None:
        """Go on to another position."""
        play = self.play
        play.picked = play.twins_of = play.waiting = play.review = None
        self.events += events
        if game.phase != "playing":
            self.events.append(Happened(game.phase))
        self.keep(game)

    def learn(self, game: Game) -> None:
        """Take in a new time or verdict. That is not worth a save of its own, unless it ends the game."""
        if game.over and not self.game.over:
            self.advance(replace(game, paused=False))
        else:
            self.play.game = game

    def keep(self, game: Game) -> None:
        """Make it the game on screen, save it, and update the statistics."""
        if self.shows_verdict and game.begun:
            game = replace(game, watched=True)
        # The game goes first: after a crash between the two writes, the next start records it.
        self.play.game = self.mode.as_practice_if_counted(game)
        if self.mode.document.save(self.game):
            self.mode.record(self.game)
            self.store.last.update(lambda _: self.mode.name)

    def change_settings(self, **changes: object) -> None:
        self.store.settings.update(lambda settings: settings.changed(**changes))

    # Going to another game.

    def enter(self, mode: Mode[Any]) -> bool:
        """Change to a mode's own game; False if it has none. The one that is left stays as it stands."""
        if mode is self.mode and not self.starting:
            return True
        if not (saved := mode.saved()):
            return False
        self._switch(mode, saved)
        # A saved game is not written again: another tab may be making a move in it at this moment.
        if (resumed := mode.resumed(self.game)) != self.game:
            self.keep(resumed)
        mode.record(self.game)
        return True

    def start(
        self,
        mode: Mode[Any],
        job: Job[Any],
        *,
        abandons: bool = True,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """Give a mode the game that a job deals, after asking if there is something to lose."""

        def wait() -> None:
            was_paused = self.game.paused
            self.play.waiting = Waiting("deal", job, lambda fresh: begin(fresh, was_paused=was_paused))

        def begin(fresh: Game, *, was_paused: bool) -> None:
            # The old game is recorded first, so that a crash cannot undo a loss.
            mode.record(self.game, abandoned=abandons)
            self._show(replace(fresh, paused=self.game.paused and not was_paused))
            self.events.append(Happened("dealt"))
            self.keep(self.game)
            then()

        self.link_fault = ""
        if not self.enter(mode):
            self._switch(mode, finish(job.start()))
            self.keep(self.game)
            then()
        elif abandons:
            mode.ask_to_abandon(self.game, wait)
        else:
            wait()

    def _switch(self, mode: Mode[Any], game: Game) -> None:
        if self.clock.running:
            self.keep(self.game)
        if not self.starting:
            self.events.append(Happened("switched"))
        self.mode = mode
        self._show(game)
        self.store.last.update(lambda _: mode.name)

    def _show(self, game: Game) -> None:
        """Nothing of the last game stays, not even a question about it."""
        self.play = Play(self.mode.as_practice_if_counted(game))
        self.clock.set(game.millis)
        if self.dialog and self.dialog.name == "abandon":
            self.dialog = None

    def _run_clock(self) -> None:
        """A clock that stops is saved, so that a reload wins no time."""
        if self.readable and not self.game.over:
            self.clock.run()
        elif self.clock.running or self.game.millis != self.clock.millis:
            self.clock.set(self.game.millis)
            if not self.game.over:
                self.keep(self.game)

    def _finished(self, job: Job[Any]) -> None:
        if job.then:
            job.then(self.jobs.results[job.key])

    def _overdue(self) -> bool:
        deadline = self.play.waiting and self.play.waiting.deadline
        return deadline is not None and self.platform.ticks() >= deadline
