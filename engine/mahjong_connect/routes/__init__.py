"""Whether and how two tiles join. Three finders answer, each at the speed that its caller needs.

lines       the route itself, and what is in the way: for showing
sightlines  yes or no for one pair, kept up to date as tiles leave: for playing and dealing
planes      yes or no for every face at once, keeping nothing: for boards whose tiles slide

They know nothing of `Board`. The still solver's finder does, so it is a level up, in pairings.py.
"""

from .lines import DIRECTIONS, Route, Terrain, length
from .sightlines import Sightlines, Spot, to_cell, to_spot

__all__ = [
    "DIRECTIONS",
    "Route",
    "Sightlines",
    "Spot",
    "Terrain",
    "length",
    "to_cell",
    "to_spot",
]
