"""All that one browser tab holds, and the one place where answers are carried out."""

from dataclasses import replace
from functools import partial

from app.model import Answer, Context
from app.model.answers import (
    Abandon,
    Banner,
    Change,
    Dialog,
    Dismiss,
    GoTo,
    Notice,
    Refusal,
    Start,
    Wait,
)
from app.model.context import Browsing
from app.model.events import Event, Happened
from app.model.game import ModeGame
from app.model.platform import Platform
from app.model.play import Play
from app.model.scene import Text
from app.modes import MODES
from app.saves.store import Store
from app.screen.whole import Screen
from app.text import _
from mahjong_connect import Board
from mahjong_connect.work import finish

from .clock import Clock
from .commands import saved_data
from .jobs import Scheduler


class Actor:
    def __init__(self, platform: Platform, first_seed: int | None) -> None:
        self.platform, self._first_seed = platform, first_seed
        self.jobs, self.clock, self.screen = Scheduler(platform.ticks), Clock(platform.ticks), Screen()
        formats = {name: mode.saved_as for name, mode in MODES.items()}
        self.store = Store(platform, saved_data.RECORDS, formats, self.screen.warnings.append)
        self.play = Play(ModeGame.on("", Board(1, 1, {})))  # until a mode has opened
        self.events: list[Event] = []
        self.in_view = True  # the tab is not hidden, and the board is not scrolled away
        self._browsing, self._dealt = Browsing(), 0
        self._awaited: tuple[Wait, float] | None = None  # with the tick at which patience ends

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
        if self.store.settings.value.verdict and game.begun and not game.watched and self.now.shows_verdict:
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
