"""The Mahjong Connect engine. Only the names in `__all__` are kept stable between releases.

>>> dealt = deal("small", seed=7)
>>> solve(dealt.board).status
'clearable'
>>> review(dealt.board, dealt.solution).spoiled_by is None
True
"""

from .board import Board
from .dealing.dealer import Deal, daily, deal, shuffle
from .routes import Route
from .solving.review import review
from .solving.solver import solve
from .solving.verdict import Review, Verdict
from .tiles import Cell, Pair

__all__ = [
    "Board",
    "Cell",
    "Deal",
    "Pair",
    "Review",
    "Route",
    "Verdict",
    "daily",
    "deal",
    "review",
    "shuffle",
    "solve",
]
