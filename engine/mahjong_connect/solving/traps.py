"""The traps of a still game: faces that a legal pair would have paired the wrong way.

Each move opens routes and uses up choices, so a pair that loses now still joins and still loses after
any safe move of another face. A face is therefore tested once: at the last position that can be
cleared and has all four of its tiles.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from ..board import Board
from ..dealing.dealer import Deal
from ..errors import as_pair
from ..pairings import Links, pair_table_steps
from ..tiles import Face, Pair
from ..work import Work
from .review import review_steps
from .still import StillSolver


@dataclass(frozen=True)
class Trap:
    """After `played` moves, `pair` would have lost the game. If `fell`, the player chose it."""

    face: Face
    played: int
    pair: Pair
    fell: bool


def trap_steps(board: Board, moves: Sequence[Pair], guide: Deal | None = None) -> Work[list[Trap]]:
    """One trap for each face that had any, in the order of play; ValueError if a move is illegal."""
    if board.slide:
        raise ValueError("only a still board has traps")
    return _listing(board, [as_pair(move) for move in moves], guide)


def _listing(board: Board, moves: Sequence[Pair], guide: Deal | None) -> Work[list[Trap]]:
    judged = yield from review_steps(board, moves, budget=sys.maxsize)
    if judged.status == "dead":
        return []
    table = yield from pair_table_steps(board)
    yield
    links = [link for a, b in moves if (link := table.between(a, b))]
    safe = links[: judged.spoiled_by]
    ending = judged.solution or (guide.solution if guide else ())
    solver = StillSolver(table, (*moves[: len(safe)], *ending))
    present, allowed = table.all_tiles, table.all_links
    traps = []

    def testing(suspects: Links, played: int) -> Work[None]:
        """Note one of a face's `suspects` that joins now and leaves a dead board."""
        yield
        for link in table.each(suspects & allowed & table.open(present)):
            if link.bit & suspects:
                suspects &= ~link.pairing
                if isinstance((yield from solver.clearing(present, allowed & ~link.rivals)), int):
                    traps.append(Trap(board.tiles[link.pair[0]], played, link.pair, fell=False))
                    return

    for played, link in enumerate(safe):
        yield from testing(link.rivals, played)
        present, allowed = present ^ link.tiles, allowed & ~link.rivals

    fatal = links[len(safe) :][:1]
    touched = {link.face for link in safe + fatal}
    for face in dict.fromkeys(link.face for link in table.links if link.rivals and link.face not in touched):
        yield from testing(face, len(safe))
    return traps + [Trap(board.tiles[link.pair[0]], len(safe), link.pair, fell=True) for link in fatal]
