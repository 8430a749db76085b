"""Which tiles are in use and how the board is turned, so that words describe it as the player sees it."""

from typing import NamedTuple

from app.language import _
from app.settings import STILL
from app.words import names
from app.words.tiles import TILE_NAMES
from mahjong_connect import Board, Cell
from mahjong_connect.records.kinds import Kind
from mahjong_connect.slides import transposed
from mahjong_connect.tiles import Face

PORTRAIT = "(orientation: portrait)"


class Viewpoint(NamedTuple):
    tiles: str = "traditional"
    turned: bool = False  # rows and columns have changed places
    portrait: bool = False

    @property
    def classic(self) -> "Viewpoint":
        """How a dealt board would be drawn, whatever is on screen now."""
        return self._replace(turned=self.portrait)

    def on_screen(self, cell: Cell) -> Cell:
        """Turning is its own inverse, so this also takes a cell from the screen to the board."""
        return (cell[1], cell[0]) if self.turned else cell

    def slide_name(self, slide: str | None) -> str:
        """The engine's name for a slide as it looks on the screen, and the other way round."""
        if slide is None or slide == STILL:
            return STILL
        return transposed(slide) if self.turned else slide

    def slide(self, slide: str | None) -> str:
        return _(names.SLIDES[self.slide_name(slide)])

    def kind(self, kind: Kind) -> str:
        style = _(names.STYLES[kind.style]) if kind.style != "classic" else ""
        return names.dotted(
            _(names.SIZES[kind.size]), style, self.classic.slide(kind.slide) if kind.slide else ""
        )

    def face(self, face: Face) -> str:
        return _(TILE_NAMES[self.tiles][face])

    def content(self, board: Board, cell: Cell) -> str:
        if face := board.tiles.get(cell):
            return self.face(face)
        return _(names.STONE if cell in board.stones else names.EMPTY)

    def cell(self, board: Board, cell: Cell) -> str:
        row, col = self.on_screen(cell)
        return _(names.CELL, face=self.content(board, cell), row=row + 1, column=col + 1)
