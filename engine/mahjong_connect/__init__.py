"""The Mahjong Connect engine. Only the names in `__all__` are kept stable between releases."""

from .board import Board
from .dealer import Deal, daily, deal, shuffle
from .routes import Cell, Pair, Route

__all__ = ["Board", "Cell", "Deal", "Pair", "Route", "daily", "deal", "shuffle"]
