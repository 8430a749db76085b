"""The commands of every mode. Modes declare their own, and the view those that need the browser."""

from . import dialogs, games, moves, review, saved_data

__all__ = ["dialogs", "games", "moves", "review", "saved_data"]
