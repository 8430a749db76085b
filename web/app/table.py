"""The state of play, kept in step with storage and with other tabs."""

from collections.abc import Callable
from dataclasses import replace

from mahjong_connect import Cell
from mahjong_connect.game import Game
from mahjong_connect.records import Kind, Record, Records

from .clock import Clock
from .events import Event, Happened
from .jobs import Wait
from .lesson import Lesson
from .links import Challenge
from .saves import game as game_format
from .saves import records as records_format
from .saves import settings as settings_format
from .saves.game import SavedGame
from .saves.slot import Slot
from .settings import Settings
from .world import World


class Table:
    def __init__(self, world: World, first_game: Callable[[Settings], Game]) -> None:
        self.world = world
        self.events: list[Event] = []
        self.warnings: list[str] = []  # about storage, each given once
        self.link_fault: str | None = None
        self._warned: set[str] = set()
        self.game_slot = Slot("game", game_format.read, game_format.write, world, self._warn)
        self._records_slot = Slot("records", records_format.read, records_format.write, world, self._warn)
        self._settings_slot = Slot("settings", settings_format.read, settings_format.write, world, self._warn)

        self.settings = self._settings_slot.load() or Settings()
        self.records = self._records_slot.load() or Records()
        saved = self.game_slot.load() or SavedGame(first_game(self.settings), None, None)
        self.game, self.challenge = saved.game, saved.challenge
        self.clock = Clock(world.ticks)
        self.clock.set(saved.millis)

        # None of these outlives the page.
        self.visible = True
        self.paused = False
        self.picked: Cell | None = None
        self.review: Lesson | None = None
        self.wait: Wait | None = None
        self.record_before_win: Record | None = None

        self._settle()
        self.save()

    @property
    def kind(self) -> Kind:
        """Whose record is on show: the game's, or for a board from a link the one last chosen."""
        return (self.game.size, self.game.style) if self.game.size else self.settings.kind

    def begin(self, game: Game, challenge: Challenge | None = None) -> None:
        """Put a new game on the table. A begun one that it replaces counts as lost."""
        self._count_game()
        self.challenge, self.paused, self.record_before_win = challenge, False, None
        self.clock.set(None)
        self.link_fault = None
        self.advance(game, Happened("dealt"))

    def advance(self, game: Game, event: Event) -> None:
        """Go on to another position."""
        self.game, self.picked, self.review, self.wait = game, None, None, None
        self.events.append(event)
        if game.phase != "playing":
            self.events.append(Happened(game.phase))
        # The game goes first: after a crash between the two writes, the next start counts it.
        self.save()
        self._settle()

    def save(self) -> None:
        self._run_clock()
        if self.settings.verdict and self.game.begun and not (self.game.watched or self.game.over):
            self.game = replace(self.game, watched=True)
        self.game_slot.save(
            SavedGame(self.game, self.clock.millis if self.clock.started else None, self.challenge)
        )
        if self._records_slot.behind:
            self._records_slot.save(self.records)
        if self._settings_slot.behind:
            self._settings_slot.save(self.settings)

    def dismiss_warnings(self) -> None:
        self.warnings, self.link_fault = [], None

    def keep_records(self, records: Records) -> None:
        self.records = records
        self._records_slot.save(records)

    def keep_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._settings_slot.save(settings)
        self.save()

    def change_setting(self, name: str, value: str | bool) -> None:
        self.keep_settings(self.settings.changed(name, value))

    def catch_up(self) -> bool:
        """Take in what other tabs have stored. True if they changed the game."""
        self.settings = self._settings_slot.load() or self.settings
        self.records = self._records_slot.load() or self.records
        saved = self.game_slot.load()
        if saved is None:
            return False
        moved_on = saved.game != self.game
        if moved_on:
            self.game, self.challenge = saved.game, saved.challenge
            self.picked = self.review = self.wait = self.record_before_win = None
            self.paused = False
            self.events.append(Happened("moved on"))
        if moved_on or saved.millis is not None:
            self.clock.set(saved.millis if moved_on else max(saved.millis or 0, self.clock.millis))
            self._run_clock()
        self._settle()
        return moved_on

    def _run_clock(self) -> None:
        self.clock.run(allowed=self.visible and not self.paused and not self.game.over)

    def _settle(self) -> None:
        if self.game.over:
            self._count_game()
        elif self.game.id in self.records.counted and not self.game.practice:
            self.game = replace(self.game, practice=True)  # abandoned, but its successor was never saved

    def _count_game(self) -> None:
        result = self.game.result(self.clock.millis)
        if result is None:
            return
        self.records = self._records_slot.load() or self.records
        if result.game_id not in self.records.counted:
            self.record_before_win = self.records.of(self.kind) if result.won else None
            self.keep_records(self.records.after(result))

    def _warn(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self.warnings.append(warning)
