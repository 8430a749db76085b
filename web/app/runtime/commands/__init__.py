"""The commands of every mode. Modes declare their own, and the view those that need the browser."""

from . import dialogs, games, links, moves, review, saved_data

__all__ = ["dialogs", "games", "links", "moves", "review", "saved_data"]
