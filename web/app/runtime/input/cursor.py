"""Moving over the board, or a list of boards, by keyboard. Directions follow the screen."""

from app.model import Viewpoint
from mahjong_connect import Board, Cell
from mahjong_connect.board import twins

_FAR = 1000
# Down and right, by key.
STEPS = {
    "ArrowUp": (-1, 0),
    "ArrowDown": (1, 0),
    "ArrowLeft": (0, -1),
    "ArrowRight": (0, 1),
    "Home": (0, -_FAR),
    "End": (0, _FAR),
}


def stepped(board: Board, cell: Cell, key: str, view: Viewpoint) -> Cell:
    down, right = view.on_screen(STEPS[key])
    return min(max(cell[0] + down, 0), board.rows - 1), min(max(cell[1] + right, 0), board.cols - 1)


def stepped_in_list(index: int, count: int, key: str, columns: int, *, mirrored: bool) -> int:
    """A row's end leads on to the next row. Home and End go to the ends of the whole list."""
    down, right = STEPS[key]
    step = down * columns + (-right if mirrored and key.startswith("Arrow") else right)
    return min(max(index + step, 0), count - 1)


def next_twin(board: Board, cell: Cell, view: Viewpoint) -> Cell:
    cells = sorted(twins(board)[board.tiles[cell]], key=view.on_screen)
    return cells[(cells.index(cell) + 1) % len(cells)]
