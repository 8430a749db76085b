"""Small boards, the same for everyone, where the choice of pairs is the whole game. See docs/levels.md."""

from ..board import Board
from .codes import GRADED

COUNT = 120
TUTORIAL = 6  # how many teach the rules
CHAPTERS = (
    range(1, 7),  # first steps
    range(7, 25),  # small solid shapes
    range(25, 43),  # shapes with holes
    range(43, 61),  # larger shapes
    range(61, 81),  # one-way slides
    range(81, 101),  # split and combined slides
    range(101, 121),  # the hardest, mixed
)


def puzzle(number: int) -> Board:
    """The board of a puzzle, counting from 1."""
    if type(number) is not int or not 1 <= number <= COUNT:
        raise ValueError(f"there is no puzzle {number!r}: they are numbered from 1 to {COUNT}")
    code, _ = GRADED[number - 1]
    return Board.from_code(code)
