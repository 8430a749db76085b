"""What the player can do. Modes declare their own commands, and the view those that need the browser."""

from . import dialogs, games, moves, review, saved_data
from .command import COMMANDS

__all__ = ["COMMANDS", "dialogs", "games", "moves", "review", "saved_data"]
