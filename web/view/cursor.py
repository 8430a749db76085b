"""Moving over the board by keyboard. Directions follow the screen."""

from app.language import _
from app.words import play as words
from mahjong_connect.board import twins

from .page import Page

_FAR = 1000
# Down and right.
STEPS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "row-start": (0, -_FAR),
    "row-end": (0, _FAR),
}


def step(page: Page, direction: str) -> None:
    board = page.board
    down, right = board.view.on_screen(STEPS[direction])
    row = min(max(board.cursor[0] + down, 0), board.position.rows - 1)
    col = min(max(board.cursor[1] + right, 0), board.position.cols - 1)
    board.focus((row, col))


def next_twin(page: Page) -> None:
    board = page.board
    face = board.position.tiles.get(board.cursor)
    if face is None:
        page.tell(_("This cell is empty, so it has no twins."))
        return
    cells = sorted(twins(board.position)[face], key=board.view.on_screen)
    board.focus(cells[(cells.index(board.cursor) + 1) % len(cells)])


def look_around(page: Page) -> None:
    board = page.board
    page.tell(words.surroundings(board.position, board.cursor, board.view))
