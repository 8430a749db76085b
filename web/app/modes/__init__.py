"""The ways to play. Nothing outside this package asks which one is on."""

from typing import cast

from app.platform import Platform
from app.store import Store

from .arcade import Arcade
from .classic import Classic
from .mode import Mode
from .puzzles import Puzzles

# Each has a door, a command of its name and a saved game.
MODES: dict[str, type[Mode]] = {mode.name: mode for mode in (Classic, Arcade, Puzzles)}


class Modes(dict[str, Mode]):
    def __init__(self, platform: Platform, store: Store) -> None:
        self.update({name: mode(platform, store, self.values()) for name, mode in MODES.items()})
        # For the commands that only one of them has.
        self.classic = cast(Classic, self[Classic.name])
        self.arcade = cast(Arcade, self[Arcade.name])
        self.puzzles = cast(Puzzles, self[Puzzles.name])
