"""Which tiles are in use and how the board is turned, so that words describe it as the player sees it."""

from typing import NamedTuple

from mahjong_connect import Cell
from mahjong_connect.slides import transposed

from .settings import STILL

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
