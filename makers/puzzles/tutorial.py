"""The first six puzzles, drawn so that each needs its one idea."""

from mahjong_connect import Board

_NEIGHBOURS = """
    1p 1p 7z
    1s 1s 7z
"""
_ONE_TURN = """
    1p 7z 1s --
    -- 1p 7z 1s
"""
_TWO_TURNS = """
    1p -- 7z -- 1s
    7z -- 1s -- 1p
"""
_THE_RING = """
    7z 1p 7z 1p
    1s 1f 1s 1f
"""
# The two on the left are tempting, and leave the rest crossed.
_WHICH_TWIN = """
    1p 1p 7z
    1p 7z 1p
"""
# Standing still, the tower would never come apart.
_A_SLIDE = """
    -- 1s 7z --
    -- 6z 1f --
    -- 7z 1s --
    1f 6z 1p 1p
"""

BOARDS = (
    *map(Board.parse, (_NEIGHBOURS, _ONE_TURN, _TWO_TURNS, _THE_RING, _WHICH_TWIN)),
    Board.parse(_A_SLIDE, "down"),
)
