"""The boards before the player's latest fatal moves, to try again."""

from typing import NamedTuple

from mahjong_connect import Board

from . import fields as check
from . import migrations
from .fields import LAST_MOMENT, Fields, number, optional
from .format import Format

_KEPT = 20


class Mistake(NamedTuple):
    board: Board
    when: int | None  # milliseconds since 1970; release 2 kept none
    solved: bool = False


Mistakes = tuple[Mistake, ...]


def adding(kept: Mistakes, mistake: Mistake) -> Mistakes:
    return kept if any(old.board == mistake.board for old in kept) else (*kept, mistake)[-_KEPT:]


def _read(fields: Fields) -> Mistakes:
    def mistake(value: object) -> Mistake | None:
        part = Fields(value, fields.faults, "mistakes.")
        board, when = part.get("board", check.board), part.get("when", optional(number(LAST_MOMENT)))
        return Mistake(board, when, bool(part.get("solved", check.flag))) if board else None

    return tuple(filter(None, fields.items("mistakes", mistake, _KEPT)))


FORMAT = Format(
    _read,
    lambda kept: {"mistakes": [mistake._asdict() | {"board": mistake.board.code()} for mistake in kept]},
    migrations.MISTAKES,
)
