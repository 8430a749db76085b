"""The game on screen, kept in step with its save and with other tabs."""

from dataclasses import replace

from mahjong_connect import Cell
from mahjong_connect.game import Game

from .activities import Activity, Asking, Paused, Playing, Waiting
from .clock import Clock
from .events import Event, Happened
from .modes.mode import Mode
from .platform import Platform
from .round import Round
from .store import Store


class State:
    def __init__(self, platform: Platform, store: Store, mode: Mode, current: Round) -> None:
        self.store, self.mode = store, mode
        self.events: list[Event] = []
        self.clock = Clock(platform.ticks)
        self.in_view = True  # not hidden, scrolled away or under a dialog
        self.show(current)

    @property
    def game(self) -> Game:
        return self._round.game

    @property
    def round(self) -> Round:
        """As it stands at this moment."""
        return replace(self._round, millis=self.clock.millis if self.clock.started else None)

    @property
    def shows_verdict(self) -> bool:
        """A game that was begun without it stays clean, whatever an import has switched on."""
        game = self.game
        wanted = self.store.settings.value.verdict and self.mode.offers_verdict
        return wanted and not game.over and (game.watched or not game.begun)

    def show(self, current: Round) -> None:
        """Put a round on screen. Nothing of the last one stays."""
        self._round = current
        self.clock.set(current.millis)
        self.picked: Cell | None = None
        self.activity: Activity = Paused() if current.paused else Playing()
        self.in_a_row = 0
        self.last_pair_at: int | None = None

    def begin(self, fresh: Round) -> None:
        """Replace the round. The old one is recorded first, so that a crash cannot undo a loss."""
        self.store.records.update(lambda records: self.mode.left(self.round, records, fresh))
        self.show(fresh)
        self.events.append(Happened("dealt"))
        self.save()

    def advance(self, current: Round, *events: Event) -> None:
        """Go on to another position."""
        self.picked, self.activity = None, Playing()
        self.events += events
        if current.game.phase != "playing":
            self.events.append(Happened(current.game.phase))
        self.keep(current)

    def keep(self, current: Round) -> None:
        if self.shows_verdict and current.game.begun:
            current = replace(current, game=replace(current.game, watched=True))
        self._round = current
        self.save()

    def keep_game(self, game: Game) -> None:
        self.keep(replace(self._round, game=game))

    def learn(self, game: Game) -> None:
        """Take in what the solver has found. It can be found again, so it waits for the next save."""
        self._round = replace(self._round, game=game)

    def save(self) -> None:
        self.run_clock()
        # The game goes first: after a crash between the two writes, the next start records it.
        self._round = self.mode.checked(self.round)
        if self.mode.document.save(self._round):
            self.record()

    def record(self) -> None:
        self.store.records.update(lambda records: self.mode.record(self.round, records))

    def run_clock(self) -> None:
        activity = self.activity
        playable = isinstance(activity, Playing) or (
            isinstance(activity, Waiting) and not activity.replaces_board
        )
        self.clock.run(allowed=playable and self.in_view and not self.game.over)

    def run_clock_or_save(self) -> None:
        """A clock that stops is saved, so that a reload wins no time."""
        was_running = self.clock.running
        self.run_clock()
        if was_running and not self.clock.running:
            self.save()

    def catch_up(self) -> bool:
        """Take in what other tabs have stored. True if they changed the game."""
        self.store.refresh()
        document, moved_on = self.mode.document, False
        if document.refresh() and (stored := document.value):
            moved_on = (stored.game, stored.paused) != (self.game, self._round.paused)
            if moved_on:
                self.show(stored)
                self.events.append(Happened("moved on"))
                self.record()
            elif stored.millis is not None:
                self._round = replace(stored, game=self.game)
                self.clock.set(max(stored.millis, self.clock.millis))
            self.run_clock()
        self._round = self.mode.checked(self._round)
        return moved_on

    def ask(self, waiting: Waiting, *, first: bool) -> None:
        """Wait for a new round, after the player's consent if that is needed `first`."""
        before = self.activity.if_no if isinstance(self.activity, Asking) else self.activity
        if isinstance(before, Waiting):
            before = Paused() if self._round.paused else Playing()
        self.activity = Asking(waiting, before) if first else waiting
