"""The one way in: every command runs against the newest state, in the order it was given."""

from collections import deque
from collections.abc import Callable

from mahjong_connect import deal
from mahjong_connect.game import Game

from .backstage import Backstage
from .events import Event, Happened
from .jobs import HEAD_START_MILLIS, SLICE_MILLIS
from .lobby import Lobby, dealt_game
from .play import Play
from .saves.backup import Backup
from .settings import Settings
from .table import Table
from .world import World

Command = Callable[[], object]


class Controller:
    def __init__(self, world: World, first_seed: int | None = None) -> None:
        """`first_seed` deals the board that a new player is already looking at."""

        def first_game(settings: Settings) -> Game:
            seed = world.entropy() if first_seed is None else first_seed
            return dealt_game(world, deal(settings.size, seed, settings.style), settings.kind)

        self.table = Table(world, first_game)
        self.backstage = Backstage(self.table)
        self.play = Play(self.table, self.backstage)
        self.lobby = Lobby(self.table, self.backstage)
        self._queue: deque[Command] = deque()

    @property
    def busy(self) -> bool:
        """Whether `work` has anything to do."""
        return self.table.visible and bool(self.table.wait or self.backstage.next_job())

    @property
    def changing_board(self) -> bool:
        return bool(self.table.wait and self.table.wait.replaces_board)

    def run(self, command: Command) -> None:
        """Run a command aimed at the game on show. If another tab has changed that game, it is dropped."""
        if not self.catch_up():
            self._enqueue(command)

    def run_regardless(self, command: Command) -> None:
        """Run a command that means the same whatever the game."""
        self.catch_up()
        self._enqueue(command)

    def work(self) -> bool:
        """Do one slice of background work. True if that finished a job."""
        job = self.table.wait.job if self.table.wait else self.backstage.next_job()
        if job is None:
            return False
        job.run(self.table.world.ticks, SLICE_MILLIS)
        if job.done and not self.catch_up():
            self._deliver()
            self._drain()
        return job.done

    def take_events(self) -> list[Event]:
        events, self.table.events = self.table.events, []
        return events

    def catch_up(self) -> bool:
        moved_on = self.table.catch_up()
        if moved_on:
            self._queue.clear()
            self.lobby.question = None
        return moved_on

    def set_visible(self, *, visible: bool) -> None:
        self.table.visible = visible
        self.catch_up()
        self.table.save()

    def drop_work(self) -> None:
        """After an unexpected error, nothing half done can be trusted."""
        self.table.wait = None
        self._queue.clear()
        self.backstage.clear()

    def restore(self, backup: Backup) -> None:
        self.table.keep_records(self.table.records.merged(backup.records))
        self.table.keep_settings(backup.settings)
        self.table.events.append(Happened("imported"))

    def reset_records(self) -> None:
        self.table.keep_records(self.table.records.cleared())
        self.table.events.append(Happened("reset"))

    def _enqueue(self, command: Command) -> None:
        self._queue.append(command)
        self._drain()

    def _drain(self) -> None:
        while self._queue and not self.changing_board:
            earlier = self.table.wait
            self._queue.popleft()()
            if (wait := self.table.wait) and wait is not earlier:
                wait.job.run(
                    self.table.world.ticks, HEAD_START_MILLIS if wait.replaces_board else SLICE_MILLIS
                )
                self._deliver()

    def _deliver(self) -> None:
        if (wait := self.table.wait) and wait.job.done:
            self.table.wait = None
            wait.then(wait.job.result)
