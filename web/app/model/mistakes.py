"""The boards before the player's latest fatal moves, to try again."""

from typing import NamedTuple

from mahjong_connect import Board

KEPT_MISTAKES = 20


class Mistake(NamedTuple):
    board: Board
    when: int | None  # milliseconds since 1970; release 2 kept none
    solved: bool = False


Mistakes = tuple[Mistake, ...]


def adding(kept: Mistakes, mistake: Mistake) -> Mistakes:
    return kept if any(old.board == mistake.board for old in kept) else (*kept, mistake)[-KEPT_MISTAKES:]


def solving(kept: Mistakes, board: Board) -> Mistakes:
    return tuple(old._replace(solved=old.solved or old.board == board) for old in kept)
