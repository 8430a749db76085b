"""The losing pairs that a player can see coming.

blunder  a pair that leaves its two twins stuck for good, alone or with the last two of one other face
stuck    unable to join, even with every other tile gone
"""

from ..board import Board, fault, twins
from ..routes import Terrain
from ..routes.lines import crossed
from ..tiles import Cell, Pair


def stuck_after(board: Board, pair: Pair) -> frozenset[Cell]:
    """The two tiles, or failing that the four, that a blunder leaves stuck; none after any other pair.

    >>> sorted(stuck_after(Board.parse("1m 2p 1m 1m\\n2p 1m -- --"), ((0, 2), (0, 3))))
    [(0, 0), (0, 1), (1, 0), (1, 1)]
    """
    if cause := fault(board, *pair):
        raise ValueError(f"only a legal pair can be a blunder: {cause}")
    cells = twins(board)
    left = [cell for cell in cells[board.tiles[pair[0]]] if cell not in pair]
    if board.slide or not left:
        return frozenset()
    route = _alone(board, left).best_route(*left)
    if route is None:
        return frozenset(left)
    # A face that shuts all their routes has a tile on this one.
    for others in (cells[board.tiles[cell]] for cell in crossed(route) if cell in board.tiles):
        if len(others) == 2:
            ground = _alone(board, left + others)
            if not ground.joins(*left) and not ground.joins(*others):
                return frozenset(left + others)
    return frozenset()


def _alone(board: Board, cells: list[Cell]) -> Terrain:
    return Terrain(board.rows, board.cols, board.stones.union(cells))
