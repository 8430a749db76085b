"""Where a game went wrong: the move that made a clearable board dead, and what to play instead."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from .board import Board
from .routes import Pair
from .solver import DEFAULT_BUDGET, deciding, within
from .work import Work, finish


@dataclass(frozen=True)
class Review:
    status: Literal["sound", "spoiled", "dead", "unknown"]
    spoiled_by: int | None = None
    better: Pair | None = None
    solution: tuple[Pair, ...] | None = None


def review(board: Board, moves: Sequence[Pair], budget: int = DEFAULT_BUDGET) -> Review:
    return finish(reviewing(board, moves, budget))


def reviewing(
    board: Board, moves: Sequence[Pair], budget: int = DEFAULT_BUDGET, guide: Sequence[Pair] = ()
) -> Work[Review]:
    return within(budget, _reviewing(board, moves, guide), Review("unknown"))


def _reviewing(board: Board, moves: Sequence[Pair], guide: Sequence[Pair]) -> Work[Review]:
    positions = [board]
    for index, (a, b) in enumerate(moves):
        yield
        try:
            positions.append(positions[-1].play(a, b))
        except ValueError as error:
            raise ValueError(f"move {index} is illegal: {error}") from None
    alive, dead, solution = -1, len(positions), tuple(guide)
    while dead - alive > 1:
        middle = (alive + dead) // 2
        verdict = yield from deciding(positions[middle], solution)
        if verdict.solution is None:
            dead = middle
        else:
            alive, solution = middle, verdict.solution
    if dead == len(positions):
        return Review("sound")
    if alive < 0:
        return Review("dead")
    tiles, (row, col) = positions[alive].tiles, moves[alive][0]
    return Review("spoiled", alive, next(pair for pair in solution if tiles[pair[0]] == tiles[row, col]), solution)
