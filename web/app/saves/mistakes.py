"""The positions before the player's latest fatal moves, as JSON."""

from mahjong_connect import Board

from . import fields as check
from .format import Format

KEPT_MISTAKES = 20

FORMAT = Format[tuple[Board, ...]](
    lambda fields: tuple(fields.items("boards", check.board, KEPT_MISTAKES)),
    lambda boards: {"boards": [board.code() for board in boards]},
)
