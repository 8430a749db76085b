"""Everything on screen, as plain data for the view to write into the page.

mypy checks the names against the lists here, and a test checks the lists against the page.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Literal

from mahjong_connect import Board, Cell
from mahjong_connect.specials import cells_of

from .viewpoint import Viewpoint

# fmt: off
Flag = Literal[
    "theme", "corners", "sound", "full", "warnings",
    "mode", "tab", "table", "world", "today",
    "phase", "state", "turned", "faces", "awaiting", "verdict",
    "card", "celebration", "prize", "topic",
    "multiplier", "urgent",
]
Text = Literal[
    "title", "tiles", "keys", "clock", "multiplier", "rival-name", "rival",
    "verdict", "list", "hints", "hints-left", "shuffles", "undos",
    "ending", "facts",
    "review", "review-heading", "review-step", "usual", "blind-spot",
    "notice", "choices", "countdown", "abandon-question", "abandon-cost", "sheet-heading",
    "difficulty", "start", "name-heading", "name-note",
    "album", "kind",
]
Region = Literal[
    "warnings", "banner-button", "offer",
    "celebration", "ending-more", "main-button", "other-buttons",
    "review-lines", "strip",
    "slides", "sheet", "sheet-buttons", "name-buttons", "worlds", "map", "import-plan",
    "kinds",
    "figures-classic", "figures-today", "figures-journey", "figures-puzzles", "figures-arcade",
    "details-classic", "details-today", "details-puzzles",
]
Piece = Literal[
    "tiles", "keys", "clock", "level", "score", "time-bar", "rival", "race", "slide",
    "verdict", "tile-offer", "tutorial",
    "new-game", "list", "shuffle", "undo", "restart",
    "paused", "ending", "review", "play-on", "next-step",
    "import-doubt", "import-changes", "share-sheet",
]
# fmt: on
Stat = Literal["level", "score", "traps", "slowest-move", "place"]
Bar = Literal["time", "combo", "you", "rival"]
Mark = Literal["picked", "hint", "twin", "played", "better", "highlighted"]
DialogName = Literal[
    "menu",
    "choices",
    "settings",
    "sheet",
    "map",
    "name",
    "abandon",
    "import",
    "reset",
    "copy",
    "progress",
    "paste",
    "fault",
]


class Markup(str):
    """Text that is markup already. Any other is escaped."""

    __slots__ = ()


class Status(IntEnum):
    """What the status line may have to say. It shows the one that stands lowest in this list."""

    TIP = auto()  # from the mode
    SITUATION = auto()  # such as a hint, or a stuck board
    CARD = auto()  # a pause or a result, which speaks for itself
    REMARK = auto()  # on the last tap
    WAITING = auto()
    REVIEW = auto()


@dataclass
class Scene:
    view: Viewpoint
    board: Board | None = None
    marks: set[tuple[Cell, Mark]] = field(default_factory=set)
    messages: dict[Status, str] = field(default_factory=dict)
    flags: dict[Flag, str] = field(default_factory=dict)  # data attributes of <html>, for the stylesheet
    texts: dict[Text, str] = field(default_factory=dict)  # by data-text
    stats: dict[Stat, int] = field(default_factory=dict)  # by data-stat
    html: dict[Region, Markup] = field(default_factory=dict)  # by data-html
    bars: dict[Bar, float] = field(default_factory=dict)  # by data-bar: how full each is
    shown: set[str] = field(default_factory=set)  # by data-when; `show` adds to it
    values: dict[str, str | bool] = field(default_factory=dict)  # of form controls, by name
    disabled: set[str] = field(default_factory=set)  # by data-command
    pressed: set[tuple[str, str]] = field(default_factory=set)  # by data-command and data-value
    art: set[str] = field(default_factory=set)  # the tile sets and worlds whose drawings are needed
    dialog: DialogName | None = None
    alerts: dict[str, str] = field(default_factory=dict)  # each is read out when it changes
    sounds: dict[str, object] = field(default_factory=dict)  # each is played when its value changes
    changes_in: int | None = None  # the milliseconds until time alone changes it

    @property
    def status(self) -> str:
        return self.messages[max(self.messages)] if self.messages else ""

    def show(self, *pieces: Piece, when: object = True) -> None:
        self.shown.update(pieces if when else ())

    def hide(self, *pieces: Piece) -> None:
        self.shown.difference_update(pieces)

    def show_board(self, board: Board) -> None:
        """With the header's counts."""
        self.board = board
        self.texts |= {"tiles": str(len(board.tiles)), "keys": str(len(cells_of(board.specials, "key")))}

    def show_slide(self, drawing: Literal["slide", "demo"], slide: str | None) -> None:
        self.shown.add(f"{drawing}-{slide}")

    def highlight(self, mark: Mark, cells: Iterable[Cell] | None) -> None:
        self.marks.update((cell, mark) for cell in cells or ())
