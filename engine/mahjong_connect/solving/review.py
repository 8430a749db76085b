"""Where a game went wrong: the move that made a clearable board dead, and what to play instead."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..board import Board
from ..errors import as_pair, check_type
from ..routes import Cell, Pair
from ..routes.pairings import Link, Links, PairTable, Tiles, pair_table_steps
from ..work import Work, finish
from .solver import DEFAULT_BUDGET, check_budget, within
from .still import Search, Solution

# For finding a better pair that joins at once, which is worth only a little waiting.
_POLISH_BUDGET = 2_000


@dataclass(frozen=True)
class Review:
    """`sound`: still clearable. `dead`: it never was. `unknown`: the budget ran out.

    Only a `spoiled` game has the rest. `solution` clears the position before move `spoiled_by`,
    and `better` is its first pair of that move's face: its very first, if that pair joins at once.
    """

    status: Literal["sound", "spoiled", "dead", "unknown"]
    spoiled_by: int | None = None
    better: Pair | None = None
    solution: tuple[Pair, ...] | None = None


class _Position(NamedTuple):
    present: Tiles
    allowed: Links  # the pairings that the moves so far have left possible


def review(board: Board, moves: Sequence[Pair], budget: int = DEFAULT_BUDGET) -> Review:
    """Judge `moves`, played in order on `board`; ValueError if one is illegal."""
    return finish(review_steps(board, moves, budget))


def review_steps(
    board: Board, moves: Sequence[Pair], budget: int = DEFAULT_BUDGET, guide: Sequence[Pair] = ()
) -> Work[Review]:
    """`review` in steps. `guide` is a solution of `board` or of a position along the way."""
    check_type("board", board, Board)
    check_budget(budget)
    check_type("moves", moves, Iterable)
    return _reviewing(board, [as_pair(move) for move in moves], budget, guide)


def _reviewing(board: Board, moves: Sequence[Pair], budget: int, guide: Sequence[Pair]) -> Work[Review]:
    # The replay is outside the budget, so that no budget lets an illegal move pass.
    table = yield from pair_table_steps(board)
    played: list[Link] = []
    positions = [_Position(table.all_tiles, table.all_links)]
    for index, (a, b) in enumerate(moves):
        yield
        present, allowed = positions[-1]
        link = table.between(a, b)
        if link is None or link.tiles & ~present or not link.bit & table.open(present):
            raise ValueError(f"move {index} is illegal: {_fault(board, played, a, b)}")
        played.append(link)
        positions.append(_Position(present ^ link.tiles, allowed & ~link.rivals))
    yield
    judging = _judging(table, Search(table, guide), played, positions)
    return (yield from within(budget, judging, otherwise=Review("unknown")))


def _fault(board: Board, played: list[Link], a: Cell, b: Cell) -> str:
    a, b = (a[0], a[1]), (b[0], b[1])
    for cell in (a, b):
        if cell not in board.tiles or any(cell in link.pair for link in played):
            return f"there is no tile at {cell}"
    if a == b:
        return f"it names {a} twice"
    if board.tiles[a] != board.tiles[b]:
        return f"{a} and {b} have different faces"
    return f"no route joins {a} and {b}"


def _judging(
    table: PairTable, search: Search, played: list[Link], positions: list[_Position]
) -> Work[Review]:
    """Walk back from the end. Each proof of death holds back to the move that it rests on."""
    index = len(played)
    while isinstance(outcome := (yield from search.clearing(*positions[index])), int):
        index = sum(1 for position in positions if position.allowed & outcome) - 1
        if index < 0:
            return Review("dead")
    if index == len(played):
        return Review("sound")
    better, solution = yield from _advising(table, search, played[index], positions[index], outcome)
    return Review("spoiled", index, better, solution)


def _advising(
    table: PairTable, search: Search, fatal: Link, before: _Position, solution: Solution
) -> Work[tuple[Pair, Solution]]:
    """A pair that could have gone in place of the fatal one, or else the pair to wait for."""
    ready = table.each(fatal.rivals & table.open(before.present))
    if ready and not any(link.pair in solution for link in ready):
        third_way = search.clearing(before.present, before.allowed & ~ready[0].rivals)
        outcome = yield from within(_POLISH_BUDGET, third_way, otherwise=solution)
        if isinstance(outcome, tuple):
            solution = outcome
    for link in ready:
        if link.pair in solution:
            return link.pair, (link.pair, *(pair for pair in solution if pair != link.pair))
    others = {link.pair for link in table.each(fatal.rivals)}
    return next(pair for pair in solution if pair in others), solution
