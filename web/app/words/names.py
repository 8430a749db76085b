"""What tiles, places, numbers and times are called."""

import datetime
from typing import NamedTuple

from mahjong_connect import Cell
from mahjong_connect.dealing.tiles import FACES, Face
from mahjong_connect.records import Kind

_TRADITIONAL = (
    *(f"{rank} of {suit}" for suit in ("Characters", "Dots", "Bamboo") for rank in range(1, 10)),
    *(f"{wind} Wind" for wind in ("East", "South", "West", "North")),
    *(f"{colour} Dragon" for colour in ("White", "Green", "Red")),
    "Flower",
    "Season",
)
_BOLD = (
    *("Star", "Heart", "Moon", "Sun", "Cloud", "Raindrop", "Lightning", "Rainbow", "Gem"),
    *("Apple", "Cherries", "Carrot", "Watermelon", "Ice cream", "Mushroom", "Cup", "Umbrella", "Key"),
    *("Duck", "Fish", "Cat", "Rabbit", "Butterfly", "Turtle", "T-shirt", "Crown", "Music note"),
    *("House", "Car", "Sailboat", "Rocket", "Present", "Plus", "Anchor", "Tulip", "Tree"),
)
_FACE_NAMES = {
    "traditional": dict(zip(FACES, _TRADITIONAL, strict=True)),
    "bold": dict(zip(FACES, _BOLD, strict=True)),
}
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
GAME = "Mahjong Connect"
BOARD = "Board"
NO_TIME = "—"


class Viewpoint(NamedTuple):
    """How the board is drawn. Words follow the screen."""

    tiles: str = "traditional"
    turned: bool = False  # rows and columns have changed places

    def on_screen(self, cell: Cell) -> Cell:
        """Turning is its own inverse, so this also takes a cell from the screen to the board."""
        return (cell[1], cell[0]) if self.turned else cell

    def face(self, face: Face) -> str:
        return _FACE_NAMES[self.tiles][face]

    def place(self, cell: Cell) -> str:
        row, col = self.on_screen(cell)
        return f"row {row + 1}, column {col + 1}"

    def heading(self, start: Cell, end: Cell) -> str:
        down, right = self.on_screen((end[0] - start[0], end[1] - start[1]))
        return ("down" if down > 0 else "up") if down else ("right" if right > 0 else "left")

    def cell(self, cell: Cell, face: Face | None, state: str = "") -> str:
        label = f"{self.face(face) if face else 'Empty'}, {self.place(cell)}"
        return f"{label}, {state}" if state else label


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def duration(millis: int | None) -> str:
    if millis is None:
        return NO_TIME
    minutes, seconds = divmod(millis // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def month(day: datetime.date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def date(day: datetime.date) -> str:
    return f"{day.day} {month(day)}"


def short_date(day: datetime.date, today: datetime.date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1][:3]}{'' if day.year == today.year else f' {day.year}'}"


def kind(kind: Kind) -> str:
    size, style = kind
    return size.title() if style == "classic" else f"{size.title()} · {style.title()}"
