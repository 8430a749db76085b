"""The review of a still game, in which each move fixes a pairing that the search must keep to."""

from collections.abc import Sequence
from typing import NamedTuple

from ..board import Board
from ..pairings import Link, Links, PairTable, Tiles, pair_table_steps
from ..tiles import Pair
from ..work import Work, within
from .still import StillSolver
from .verdict import Review, Solution

# For finding a better pair that joins at once, which is worth only a little waiting.
_POLISH_BUDGET = 2_000


class _Position(NamedTuple):
    present: Tiles
    allowed: Links  # the pairings that the moves so far have left possible


def judging(board: Board, moves: Sequence[Pair], guide: Solution) -> Work[Review]:
    """Walk back from the end. A proof that the board is dead says which move to go back to."""
    table = yield from pair_table_steps(board)
    played = _links(table, moves)
    positions = [_Position(table.all_tiles, table.all_links)]
    for link in played:
        positions.append(_Position(positions[-1].present ^ link.tiles, positions[-1].allowed & ~link.rivals))
    yield
    solver = StillSolver(table, guide)
    index = len(played)
    while isinstance(outcome := (yield from solver.clearing(*positions[index])), int):
        index = sum(1 for position in positions if position.allowed & outcome) - 1
        if index < 0:
            return Review("dead")
    if index == len(played):
        return Review("sound")
    better, solution = yield from _advising(table, solver, played[index], positions[index], outcome)
    return Review("spoiled", index, better, solution, index)


def _advising(
    table: PairTable, solver: StillSolver, fatal: Link, before: _Position, solution: Solution
) -> Work[tuple[Pair, Solution]]:
    """A pair that could have gone in place of the fatal one, or else the pair to wait for."""
    ready = table.each(fatal.rivals & table.open(before.present))
    if ready and not any(link.pair in solution for link in ready):
        third_way = solver.clearing(before.present, before.allowed & ~ready[0].rivals)
        outcome = yield from within(_POLISH_BUDGET, third_way, otherwise=solution)
        if isinstance(outcome, tuple):
            solution = outcome
    links = _links(table, solution)
    others = [link for link in links if link.face != fatal.face]
    ways = []
    for link in links:
        if link.face == fatal.face:
            for order in (others[::-1], others):
                way = yield from _shortest_way(table, before.present, order, link)
                ways += [way] if way else []
    first = [link.pair for link in min(ways, key=len)]
    return first[-1], (*first, *(pair for pair in solution if pair not in first))


def _shortest_way(table: PairTable, present: Tiles, links: list[Link], goal: Link) -> Work[list[Link] | None]:
    """Moves that end in `goal`, from which each of `links` in turn has been left out if it could be."""
    way = yield from _way(table, present, links, goal)
    for spared in links:
        if way and spared in way:
            fewer = [link for link in way[:-1] if link is not spared]
            way = (yield from _way(table, present, fewer, goal)) or way
    return way


def _way(table: PairTable, present: Tiles, links: list[Link], goal: Link) -> Work[list[Link] | None]:
    """Remove `links` as they open, until `goal` does."""
    yield
    way: list[Link] = []
    waiting = sum(link.bit for link in links)
    while not (opened := table.open(present)) & goal.bit:
        ready = table.each(opened & waiting)
        if not ready:
            return None
        way += ready
        waiting &= ~opened
        present ^= sum(link.tiles for link in ready)
    return [*way, goal]


def _links(table: PairTable, moves: Sequence[Pair]) -> list[Link]:
    return [link for a, b in moves if (link := table.between(a, b))]
