"""Shaped levels, the same for everyone, that care is enough to clear. See docs/levels.md."""

from typing import NamedTuple

from ..board import Board
from .blunders import stuck_after, stuck_by
from .levels import LEVELS
from .worlds import WORLDS

__all__ = ["CHAPTER_LENGTH", "COUNT", "Level", "level", "stuck_after", "stuck_by"]

COUNT = WORLDS[-1].last
CHAPTER_LENGTH = 10


class Level(NamedTuple):
    code: str
    picture: bool  # a silhouette, which has a right way up, rather than a pattern

    @property
    def board(self) -> Board:
        return Board.from_code(self.code)


def chapter_of(number: int) -> int:
    return (number - 1) // CHAPTER_LENGTH + 1


def level(number: int) -> Level:
    """A level, counting from 1."""
    if type(number) is not int or not 1 <= number <= COUNT:
        raise ValueError(f"there is no level {number!r}: they are numbered from 1 to {COUNT}")
    return Level(*LEVELS[number - 1])
