"""One browser tab. It runs commands and jobs against the newest game, and keeps the clock."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.model import Answer, Context
from app.model.answers import (
    Banner,
    Job,
    Wait,
)
from app.model.commands import COMMANDS
from app.model.events import Event, Happened
from app.model.platform import Platform
from app.model.settings import NEWCOMER
from app.modes import MODES
from app.text import _

from .acting import Actor
from .commands import games
from .commands.dialogs import end_welcome
from .jobs import SLICE_MILLIS, Scheduler
from .plan import wanted

# A deal is worth one late frame: a flash of "Dealing" would look slower.
_HEAD_START_MILLIS = 20
# For each job that is owed when the page goes. A reload waits for it.
_LEAVING_MILLIS = 500


class Session(Actor):
    """Each step begins with `_catch_up` and ends with `_settle`."""

    def __init__(
        self, platform: Platform, first_seed: int | None = None, copy: Callable[[], str] = str
    ) -> None:
        """`copy` gives, as JSON, what `Store.copy` gave when this tab was last open."""
        super().__init__(platform, first_seed)
        store = self.store
        if store.restore(copy):
            self.screen.banner = Banner(_("This browser had deleted your progress. It is restored."))
        first = next(iter(MODES))
        if not (store.settings.text or store.records.text or store.last.value or store.game_of(first)):
            store.settings.save(NEWCOMER)
        self._carry_out(games.opening(store.last.value if store.last.value in MODES else first))
        self._first_seed = None
        self._settle()

    def run(self, name: str, value: str = "") -> None:
        """A command that is not allowed now is dropped. So is one for a game that another tab has changed."""
        if name not in COMMANDS:
            raise ValueError(f"unknown command {name!r}")
        command, moved_on, screen = COMMANDS[name], self._catch_up(), self.screen
        if command.when is None or (self.play.state in command.when and not moved_on):
            reply = screen.dialog and (screen.dialog.replies or {}).get(name)
            screen.notice = ""
            if reply or not command.keeps_dialog:
                screen.dialog = None
            self._carry_out((reply or command.run)(self.now, value))
        self._settle()

    def act(self, answer: Answer = None) -> None:
        """For what happens with no command, such as a file that has been read, or time that has passed."""
        self._catch_up()
        self._carry_out(answer)
        if self.clock.running and self.game.against_the_clock:
            self._save()  # so that killing the tab wins no time
        self._settle()

    def set_in_view(self, *, in_view: bool) -> None:
        self.in_view = in_view
        self.act()

    def leave(self) -> None:
        """A hidden page may never run again, so the statistics get what they are owed now."""
        self.set_in_view(in_view=False)
        for job in self.jobs.owed:
            if self.jobs.run(job, _LEAVING_MILLIS):
                self._take_result(job)

    def work(self) -> bool:
        """Do one slice of background work. True if there is something new to show."""
        job = self.jobs.next
        done = job is not None and self.jobs.run(job)
        if not (done or self._overdue()):
            return False
        moved_on = self._catch_up()
        if job and done and moved_on:
            del self.jobs.results[job.key]
        elif job and done:
            self._take_result(job)
        self._settle()
        return True

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def drop_work(self) -> None:
        """After an unexpected error, nothing half done can be trusted."""
        self.jobs = Scheduler(self.platform.ticks)
        self._put_on_screen(replace(self.game, millis=self.clock.millis))

    def _catch_up(self) -> bool:
        """Take in the time, and what other tabs have stored. True if they changed the game."""
        self.store.refresh()
        document, moved_on = self.store.games[self.game.mode], False
        if (stored := document.read()) and document.take_news():
            seen_here = (self.clock.millis or 0) if stored.id == self.game.id and not stored.over else 0
            if moved_on := stored != self.game:
                self._put_on_screen(stored)
                self.events.append(Happened("moved on"))
            if stored.millis is not None:
                self.clock.set(max(stored.millis, seen_here))
        game, millis = self.game, self.clock.millis
        reading = (millis or 0) - (game.millis or 0) if self.play.review else 0  # which is no search
        self._go_on(self.play._replace(game=replace(game, millis=millis, since=game.since + reading)))
        return moved_on

    def _settle(self) -> None:
        """Finish what the player waits for if that is quick, run or stop the clock, and plan the jobs."""
        if wait := self._wait():
            self._run_clock(self.now)
            millis = _HEAD_START_MILLIS if self.play.state == "dealing" else SLICE_MILLIS
            if wait.job.key not in self.jobs.results and self.jobs.run(wait.job, millis):
                self._take_result(wait.job)
            if wait.job.key in self.jobs.results or self._overdue():
                self.play = self.play._replace(waiting=None)
                self._carry_out(wait.then(self.now, self.jobs.results.get(wait.job.key)))
        self._go_on(self.play)  # a setting or the statistics may have changed how it counts
        now = self.now
        self._carry_out(end_welcome(now))
        self._run_clock(now)
        self.jobs.plan(wanted(now, self._wait()))

    def _wait(self) -> Wait | None:
        return self._awaited[0] if self._awaited and self.play.waiting else None

    def _run_clock(self, now: Context) -> None:
        """A clock that stops is saved, so that a reload wins no time."""
        if now.clock_runs:
            self.clock.run()
        elif self.clock.running:
            self.clock.set(self.game.millis)
            if not self.game.over:
                self._save()

    def _take_result(self, job: Job[Any]) -> None:
        if job.then:
            self._carry_out(job.then(self.now, self.jobs.results[job.key]))

    def _overdue(self) -> bool:
        return bool(self.play.waiting and self._awaited and self.platform.ticks() >= self._awaited[1])
