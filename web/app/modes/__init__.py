"""The ways to play. Nothing outside this package asks which one is on."""

from app.platform import Platform
from app.store import Store

from .arcade import Arcade
from .classic import Classic
from .puzzles import Puzzles


class Modes:
    def __init__(self, platform: Platform, store: Store) -> None:
        self.classic = Classic(platform, store)
        self.arcade = Arcade(platform, store)
        self.puzzles = Puzzles(platform, store, others=(self.classic, self.arcade))
