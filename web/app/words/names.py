"""What tiles, boards, places and times are called."""

import datetime
from typing import NamedTuple

from app import language
from app.language import _, later
from app.settings import STILL
from mahjong_connect import Cell
from mahjong_connect.records.totals import Kind
from mahjong_connect.slides import BY_NAME, transposed
from mahjong_connect.tiles import Face

from .tiles import TILE_NAMES

SIZES = {"small": later("Small"), "medium": later("Medium"), "large": later("Large")}
# Note: "Classic" names both the middle difficulty and the ordinary way to play.
STYLES = {"relaxed": later("Relaxed"), "classic": later("Classic"), "tricky": later("Tricky")}
# Note: this and twelve more, from "Down" to "Inwards", say how tiles slide after each pair. Keep them short.
SLIDES = {STILL: later("Still")} | {name: slide.title for name, slide in BY_NAME.items()}
CHAPTERS = (
    # Note: these seven name the chapters of the puzzles. "Windows" are holes in the board.
    later("First steps"),
    later("Small knots"),
    later("Windows"),
    later("Wider ground"),
    later("On the move"),
    later("Crosscurrents"),
    later("Masterpieces"),
)
CELL = later("{face}, row {row}, column {column}")
EMPTY = later("Empty")
BOARD = later("Board")


class Viewpoint(NamedTuple):
    """How the board is drawn. Words follow the screen."""

    tiles: str = "traditional"
    turned: bool = False  # rows and columns have changed places

    def on_screen(self, cell: Cell) -> Cell:
        """Turning is its own inverse, so this also takes a cell from the screen to the board."""
        return (cell[1], cell[0]) if self.turned else cell

    def slide_name(self, slide: str | None) -> str:
        """The engine's name for a slide as it looks on the screen, and the other way round."""
        if slide in (None, STILL):
            return STILL
        return transposed(slide) if self.turned else slide

    def slide(self, slide: str | None) -> str:
        return _(SLIDES[self.slide_name(slide)])

    def kind(self, kind: Kind) -> str:
        parts = [_(SIZES[kind.size])]
        if kind.style != "classic":
            parts.append(_(STYLES[kind.style]))
        if kind.slide:
            parts.append(self.slide(kind.slide))
        return " · ".join(parts)

    def face(self, face: Face) -> str:
        return _(TILE_NAMES[self.tiles][face])

    def place(self, cell: Cell) -> str:
        row, col = self.on_screen(cell)
        return _("row {row}, column {column}", row=row + 1, column=col + 1)

    def cell(self, cell: Cell, face: Face | None) -> str:
        row, col = self.on_screen(cell)
        return _(CELL, face=self.face(face) if face else _(EMPTY), row=row + 1, column=col + 1)


def number(value: int) -> str:
    return language.formats.number(value)


def duration(millis: int | None) -> str:
    if millis is None:
        return "—"
    minutes, seconds = divmod(millis // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def date(day: datetime.date) -> str:
    return language.formats.date(day, day="numeric", month="long", year="numeric")


def daily(day: datetime.date, today: datetime.date) -> str:
    year = {} if day.year == today.year else {"year": "numeric"}
    return _("Daily, {date}", date=language.formats.date(day, day="numeric", month="short", **year))
