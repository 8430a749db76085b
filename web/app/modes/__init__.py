"""The ways to play. Nothing outside this package asks which one is on."""

from typing import Any

from . import kinds
from .arcade.mode import ARCADE
from .classic import CLASSIC
from .journey.mode import JOURNEY
from .linked import LINKED
from .mode import Mode, Section
from .puzzles.mode import PUZZLES
from .today.mode import TODAY, YESTERDAY

# In the order of which link goes first. A new visitor gets the first.
_ALL: tuple[Mode[Any], ...] = (CLASSIC, LINKED, TODAY, YESTERDAY, JOURNEY, PUZZLES, ARCADE)
MODES = {mode.game_type.mode: mode for mode in _ALL}
SECTIONS: tuple[Section[Any], ...] = (kinds.SECTION, *(mode.section for mode in _ALL if mode.section))
