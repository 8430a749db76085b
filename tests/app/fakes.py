"""A browser's worth of world for plain pytest, and a player to sit in it."""

import datetime
import random
from functools import partial

from app.controller import Controller
from app.world import StorageError

from mahjong_connect import Board

GAME, RECORDS, SETTINGS = (f"mahjong-connect:{name}" for name in ("game", "records", "settings"))

# Taking the top two 1m leaves the other two and the 2m crossed.
TRAP = Board.parse("1m 1m --\n1m 2m --\n2m 1m --\n3m 3m --")
FATAL, SPARE = ((0, 0), (0, 1)), ((3, 0), (3, 1))


class Crash(BaseException):
    """The tab is killed."""


class FakeWorld:
    def __init__(self, stored=None):
        self.stored = dict(stored or {})
        self.millis = 0
        self.millis_per_look = 0
        self.date = datetime.date(2026, 12, 25)
        self.blocked = self.full = False
        self.crash_at = None
        self._chance = random.Random(len(str(stored)))

    def ticks(self):
        self.millis += self.millis_per_look
        return self.millis

    def today(self):
        return self.date

    def entropy(self):
        return self._chance.getrandbits(64)

    def read(self, key):
        if self.blocked:
            raise StorageError
        return self.stored.get(key)

    def write(self, key, text):
        if key == self.crash_at:
            self.crash_at = None
            raise Crash
        if self.blocked or (self.full and text is not None):
            raise StorageError
        if text is None:
            self.stored.pop(key, None)
        else:
            self.stored[key] = text


class Tab(Controller):
    @property
    def game(self):
        return self.table.game

    @property
    def record(self):
        return self.table.records.of(self.table.kind)

    def do(self, command, *args, **options):
        """Give a command, wait for it, and return what happened."""
        self.run(partial(command, *args, **options))
        while self.table.wait:
            self.work()
        return self.take_events()

    def take(self, *pairs):
        return [event for pair in pairs for cell in pair for event in self.do(self.play.pick, cell)]

    def win(self):
        return self.take(*(pair for pair in self.game.solution if pair[0] in self.game.board.tiles))

    def open(self, board, rest=""):
        self.do(self.lobby.follow, f"#board={board.code()}{rest}")

    def abandon(self):
        self.do(self.lobby.answer, abandon=True)
