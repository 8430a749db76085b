"""What a command made happen, for the views to animate, sound and announce."""

from typing import Literal, NamedTuple

from mahjong_connect import Cell, Pair, Route
from mahjong_connect.specials import Special, Specials
from mahjong_connect.tiles import Face


class Picked(NamedTuple):
    cell: Cell
    face: Face


class Mismatched(NamedTuple):
    cell: Cell
    face: Face
    held: Face


class Detoured(NamedTuple):
    """Twins were refused because their line needs three turns."""

    line: Route


class Blocked(NamedTuple):
    """Twins were refused because something stands on the nearest route."""

    route: Route
    blockers: list[Cell]


class Examined(NamedTuple):
    """A special that cannot be picked was tapped."""

    cell: Cell
    special: Special
    freeing: list[Cell]  # the tiles whose removal would end it


class Removed(NamedTuple):
    face: Face
    route: Route
    slid: dict[Cell, Cell]  # from where to where
    in_a_row: int  # quick pairs before this one
    points: int
    ended: Specials  # that went with the pair, or because of it


class Undone(NamedTuple):
    slid: dict[Cell, Cell]


class Hinted(NamedTuple):
    pair: Pair


class Happened(NamedTuple):
    what: Literal[
        "put back",
        "dealt",
        "shuffled",
        "paused",
        "resumed",
        "reviewed",
        "stuck",
        "won",
        "lost",
        "moved on",  # in another tab
        "switched",  # to another mode
    ]


class Told(NamedTuple):
    """Something to read, such as why a command did nothing."""

    text: str


class Shared(NamedTuple):
    """Something to send to a friend."""

    text: str
    fragment: str  # of its link


Event = (
    Shared | Picked | Mismatched | Detoured | Blocked | Examined | Removed | Undone | Hinted | Happened | Told
)
