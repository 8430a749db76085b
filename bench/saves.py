"""Writes and reads a tab's storage with the game's own code."""

from dataclasses import dataclass, field
from typing import Any

from app.saves.history import History
from app.saves.records import Records
from app.session import Session
from app.settings import Settings
from mahjong_connect.game import Game


@dataclass
class _Platform:
    items: dict[str, str] = field(default_factory=dict)

    def read(self, key: str) -> str | None:
        return self.items.get(key)

    def write(self, key: str, text: str | None) -> None:
        self.items[key] = text or ""

    def ticks(self) -> int:
        return 0

    now = entropy = ticks


def stored(
    game: Game | None = None, records: Records | None = None, history: History = (), **settings: Any
) -> dict[str, str]:
    """The storage of a player who chose Large, and last played this game."""
    platform = _Platform()
    session = Session(platform)
    platform.items.clear()
    session.store.settings.save(Settings(size="large", **settings))
    session.store.records.save(records or Records())
    session.store.history.save(history)
    for mode in session.modes.values():
        if mode.game_type is type(game):
            mode.document.save(game)
            session.store.last.save(mode.name)
    return platform.items


def game_in(items: dict[str, str]) -> Game:
    session = Session(_Platform(items))
    if session.store.warnings:
        raise RuntimeError(f"The page's save cannot be read: {session.store.warnings}")
    return session.game
