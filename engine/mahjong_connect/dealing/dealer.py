"""Fair deals and shuffles, each with a solution.

Frozen: a seed or a date deals the same board for ever, so nothing here may lean on the solver.
docs/dealing-and-solving.md gives the reasons for the method.
"""

import datetime
from dataclasses import dataclass
from itertools import product

from ..board import Board
from ..errors import check_choice, check_type
from ..tiles import COPIES, FACES, Pair
from ..work import Work, finish
from . import sliding, still
from .choices import DAILY_SIZE, DAILY_STYLE, SIZES, STYLES
from .rng import Rng


@dataclass(frozen=True)
class Deal:
    """A board, and pairs that clear it when removed in order."""

    board: Board
    solution: tuple[Pair, ...]


def deal(size: str, seed: int, style: str = "classic", slide: str | None = None) -> Deal:
    """A full board: `small`, `medium` or `large`; `relaxed`, `classic` or `tricky`."""
    return finish(deal_steps(size, seed, style, slide))


def daily(day: datetime.date) -> Deal:
    """The board that everyone gets on a UTC day."""
    return finish(daily_steps(day))


def shuffle(board: Board, seed: int, style: str = "classic") -> Deal:
    """The same faces on the same cells, in a layout that clears: another one, if there is one."""
    return finish(shuffle_steps(board, seed, style))


def deal_steps(size: str, seed: int, style: str, slide: str | None = None) -> Work[Deal]:
    check_choice("size", size, SIZES)
    return _filling(size, style, slide, _seeded(f"{slide}-{size}" if slide else size, style, seed))


def daily_steps(day: datetime.date) -> Work[Deal]:
    check_type("day", day, datetime.date)
    return _filling(DAILY_SIZE, DAILY_STYLE, None, Rng("daily", day.toordinal()))


def shuffle_steps(board: Board, seed: int, style: str) -> Work[Deal]:
    check_type("board", board, Board)
    if board.stones or board.specials:
        raise ValueError(f"a board with {'stones' if board.stones else 'specials'} cannot be shuffled")
    return _arranging(board, style, _seeded("shuffle", style, seed))


def shuffle_seed(first: Board, used: int) -> int:
    """From the board as dealt alone, so that equal play gives equal boards for everyone."""
    return Rng(first.code(), used).below(1 << 53)


def _seeded(purpose: str, style: str, seed: int) -> Rng:
    check_choice("style", style, STYLES)
    check_type("seed", seed, int)
    return Rng(purpose, style, int(seed))


def _filling(size: str, style: str, slide: str | None, rng: Rng) -> Work[Deal]:
    rows, cols = SIZES[size]
    faces = list(FACES)
    rng.shuffle(faces)
    tiles = zip(product(range(rows), range(cols)), faces[: rows * cols // COPIES] * COPIES, strict=True)
    return _arranging(Board(rows, cols, dict(tiles), slide), style, rng)


def _arranging(board: Board, style: str, rng: Rng) -> Work[Deal]:
    layout, moves = yield from (sliding if board.slide else still).arranging(board, style, rng)
    yield
    return Deal(Board(board.rows, board.cols, layout, board.slide), tuple(moves))
