"""One browser tab. It runs commands and jobs against the newest game, and carries out their answers."""

from dataclasses import replace
from functools import partial
from typing import Any

from app.model import Answer, Context
from app.model.answers import (
    Abandon,
    Banner,
    Change,
    Dialog,
    Dismiss,
    GoTo,
    Job,
    Notice,
    Refusal,
    Start,
    Wait,
)
from app.model.commands import COMMANDS
from app.model.context import Browsing
from app.model.events import Event, Happened
from app.model.game import ModeGame
from app.model.platform import Platform
from app.model.play import Play
from app.model.scene import Text
from app.model.settings import NEWCOMER
from app.modes import MODES
from app.saves.store import Store
from app.screen.whole import Screen
from app.text import _
from mahjong_connect import Board
from mahjong_connect.work import finish

from .clock import Clock
from .commands import games, saved_data
from .jobs import SLICE_MILLIS, Scheduler
from .plan import wanted

# A deal is worth one late frame: a flash of "Dealing" would look slower.
_HEAD_START_MILLIS = 20
# For each job that is owed when the page goes. A reload waits for it.
_LEAVING_MILLIS = 500


class Session:
    def __init__(self, platform: Platform, first_seed: int | None = None, copy: str = "") -> None:
        """`copy` is what `Store.copy` gave, as JSON, when this tab was last open."""
        self.platform, self._first_seed = platform, first_seed
        self.jobs, self.clock, self.screen = Scheduler(platform.ticks), Clock(platform.ticks), Screen()
        formats = {name: mode.saved_as for name, mode in MODES.items()}
        self.store = store = Store(platform, saved_data.RECORDS, formats, self.screen.warnings.append)
        self.play = Play(ModeGame.on("", Board(1, 1, {})))  # until a mode has opened
        self.events: list[Event] = []
        self.in_view = True  # the tab is not hidden, and the board is not scrolled away
        self._browsing, self._dealt = Browsing(), 0
        self._awaited: tuple[Wait, float] | None = None  # with the tick at which patience ends

        if store.restore(copy):
            self.screen.banner = Banner(_("This browser had deleted your progress. It is restored."))
        first = next(iter(MODES))
        if not (store.settings.text or store.records.text or store.last.value or store.game_of(first)):
            store.settings.save(NEWCOMER)
        self._carry_out(games.opening(store.last.value if store.last.value in MODES else first))
        self._first_seed = None
        self._settle()

    @property
    def game(self) -> ModeGame:
        return self.play.game

    @property
    def now(self) -> Context:
        store, platform = self.store, self.platform
        return Context(
            self.play,
            store.settings.value,
            store.records.value,
            store,
            platform.now(),
            self.screen.dialog is not None or self.play.state == "dealing" or not self.in_view,
            self._browsing,
            self.jobs.results,
            self._dealt,
            platform.entropy,
            self._first_seed,
        )

    # Commands, time and work. Each begins with `_catch_up` and ends with `_settle`.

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
        if self._awaited and self.play.waiting:
            self._run_clock()
            wait, millis = (
                self._awaited[0],
                _HEAD_START_MILLIS if self.play.state == "dealing" else SLICE_MILLIS,
            )
            if wait.job.key not in self.jobs.results and self.jobs.run(wait.job, millis):
                self._take_result(wait.job)
            if wait.job.key in self.jobs.results or self._overdue():
                self.play = self.play._replace(waiting=None)
                self._carry_out(wait.then(self.now, self.jobs.results.get(wait.job.key)))
        self._go_on(self.play)  # a setting or the statistics may have changed how it counts
        if self.game.begun and self.store.settings.value.welcome:
            self.store.settings.update(lambda old: old.changed(welcome=False))
        ended = self.game.phase == "won" or (self.game.over and not self.game.at_stake)
        if ended and self.store.settings.value.offer_tiles:
            self.store.settings.update(lambda old: old.changed(offer_tiles=False))
        self._run_clock()
        self.jobs.plan(
            wanted(self.now, self._awaited[0].job if self._awaited and self.play.waiting else None)
        )

    def _run_clock(self) -> None:
        """A clock that stops is saved, so that a reload wins no time."""
        if self.now.clock_runs:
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

    # Carrying out answers.

    def _carry_out(self, answer: Answer) -> None:
        match answer:
            case None | GoTo(self.game.mode):
                pass
            case list():
                for part in answer:
                    self._carry_out(part)
            case Play(game):
                sets_the_clock = game.millis != self.game.millis
                if sets_the_clock:
                    self.clock.set(game.millis)
                self._go_on(answer, save=sets_the_clock)
            case Wait(purpose, patience=patience):
                self.play = self.play._replace(waiting=purpose)
                self._awaited = answer, self.platform.ticks() + patience
            case GoTo(mode):
                saved = self.store.game_of(mode)
                self._switch_to(saved) if saved else self._carry_out(MODES[mode].new_game)
            case Start():
                self._start(answer)
            case Abandon(then, question):
                self._ask_first([lambda now: self.store.count(now.game, abandoned=True), then], question)
            case Dialog():
                self.screen.dialog = answer
            case Change(done=done):
                cannot = _("This browser cannot save the change. It lasts only until you close this tab.")
                saved_all = self.store.change(answer)
                self._carry_out(Notice(done if saved_all else cannot) if done else None)
            case Notice(text):
                self.screen.notice = text
            case Refusal(text):
                self.screen.link_fault = text
            case Dismiss():
                self.screen.warnings.clear()
                self.screen.link_fault, self.screen.banner = "", Banner()
            case Banner():
                self.screen.banner = answer
            case Browsing():
                self._browsing = answer
            case _:
                self._carry_out(answer(self.now)) if callable(answer) else self.events.append(answer)

    def _ask_first(self, then: Answer, question: str = "") -> None:
        """No game that is at stake is lost without a question, in any mode."""
        if not self.game.at_stake:
            self._carry_out(then)
            return
        texts: dict[Text, str] = {
            "abandon-question": question or _("Abandon this game?"),
            "abandon-cost": MODES[self.game.mode].cost(self.now, self.game),
        }
        replies = {"abandon": lambda _now, _value: then}
        self.screen.dialog = Dialog("abandon", lambda _now, scene: scene.texts.update(texts), replies)

    def _start(self, start: Start) -> None:
        def wait(now: Context) -> Answer:
            return Wait("deal", start.job, partial(replace_game, now.game.paused))

        def replace_game(was_paused: bool, now: Context, fresh: ModeGame) -> Answer:
            # The old game is counted first, so that a crash cannot undo a loss.
            self.store.count(now.game, abandoned=not start.follows_on)
            self._put_on_screen(replace(fresh, paused=now.game.paused and not was_paused))
            self.events.append(Happened("dealt"))
            return dealt

        def dealt(_now: Context) -> Answer:
            self._dealt += 1
            self._save(starts=True)
            return start.then

        self.screen.link_fault = ""
        if start.mode == self.game.mode or self.store.game_of(start.mode):
            self._carry_out(GoTo(start.mode))
            self._carry_out(wait) if start.follows_on else self._ask_first(wait, start.question)
        else:
            self._switch_to(finish(start.job.start()))
            self._carry_out(dealt)

    def _switch_to(self, game: ModeGame) -> None:
        """A saved game is not written again: another tab may be making a move in it at this moment."""
        if self.clock.running:
            self._save()
        if self.game.id:
            self.events.append(Happened("switched"))
        self._put_on_screen(game)
        self.store.games[game.mode].take_news()
        self.store.last.update(lambda _old: game.mode)
        self._go_on(Play(self.game.resumed))
        self.store.count(self.game)

    def _put_on_screen(self, game: ModeGame) -> None:
        """Another game. Nothing of the last one stays, not even a question about it."""
        self.play = Play(self.store.as_it_counts(game))
        self.clock.set(game.millis)
        if self.screen.dialog and self.screen.dialog.name == "abandon":
            self.screen.dialog = None

    def _go_on(self, play: Play, *, save: bool = False) -> None:
        """The same game, later. A new time or verdict alone is not worth a save."""
        before, game = self.game, play.game
        if game.begun and not game.watched and self.now.shows_verdict:
            game = replace(game, watched=True)
        if moved := game.board is not before.board or game.over != before.over:
            game = replace(game, paused=False) if game.over else game
            play = play._replace(picked=None, twins_of=None, examined=None, waiting=None, review=None)
            if game.phase != "playing":
                self.events.append(Happened(game.phase))
        self.play = play._replace(game=self.store.as_it_counts(game))
        # A hint on a dead board offers the review, and must do so after a reload too.
        if save or moved or game != before or (game.hinted and game.verdict != before.verdict):
            self._save(starts=game.begun and not before.begun)

    def _save(self, *, starts: bool = False) -> None:
        self.store.save_game(self.game, starts=starts)
