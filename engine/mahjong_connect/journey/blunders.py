"""The losing pairs that a player can see coming.

blunder  a pair that leaves its two twins stuck for good, alone or with the last two of one other face
stuck    unable to join, even with every other tile gone
"""

from collections.abc import Collection

from ..board import Board, alone, fault, hindrances, twins
from ..specials import Special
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
    last_two = alone(board, left)
    if fault(last_two, *left):
        return frozenset(left)
    for others in (cells[board.tiles[cell]] for cell in hindrances(board, last_two, (left[0], left[1]))):
        if len(others) == 2:
            last_four = alone(board, left + others)
            if fault(last_four, *left) and fault(last_four, *others):
                return frozenset(left + others)
    return frozenset()


def stuck_by(board: Board, cells: Collection[Cell]) -> Special | None:
    """The special that keeps these tiles stuck; None if they would be stuck without any.

    >>> stuck_by(Board.parse("1m! 2p 2p* 1m@"), [(0, 0), (0, 3)])
    'lock'
    """
    last = alone(board, cells)
    specials = dict(last.specials)
    for blamed in ("crate", "gate", "ice", "lock"):
        specials = {cell: special for cell, special in specials.items() if special != blamed}
        if Board(last.rows, last.cols, last.tiles, stones=last.stones, specials=specials).pairs():
            return blamed
    return None
