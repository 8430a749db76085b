"""The ways to play. Nothing outside this package asks which one is on."""

from typing import Any

from .arcade import Arcade
from .classic import Classic
from .journey import Journey
from .mode import Mode
from .practice import Practice
from .puzzles import Puzzles
from .today import Today

# In the order of the tabs, of the statistics, and of which link goes first. A new visitor gets the first.
MODES: tuple[type[Mode[Any]], ...] = (Classic, Practice, Today, Journey, Puzzles, Arcade)
