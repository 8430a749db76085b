"""The ways to play. Nothing outside this package asks which one is on."""

from app.platform import Platform
from app.store import Store
from mahjong_connect import Board

from .arcade import Arcade
from .classic import Classic
from .puzzles import Puzzles


class Modes:
    def __init__(self, platform: Platform, store: Store) -> None:
        self._store = store
        self.classic = Classic(platform, store)
        self.arcade = Arcade(platform, store)
        self.puzzles = Puzzles(platform, store)

    def mistakes(self) -> list[Board]:
        """Those to try again. One in the game that is still being played would give its verdict away."""
        self._store.mistakes.refresh()
        rounds = (mode.document.value for mode in (self.classic, self.arcade))
        in_play = [saved.game for saved in rounds if saved and saved.game.phase == "playing"]
        secret = [position.board for game in in_play for position in game.positions[: game.played]]
        return [board for board in self._store.mistakes.value if board not in secret]
