"""What a command made happen, for the views to animate, sound and announce."""

from typing import Literal, NamedTuple

from mahjong_connect import Cell, Pair, Route
from mahjong_connect.dealing.tiles import Face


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
    """Twins were refused because tiles stand on the nearest route."""

    route: Route
    blockers: list[Cell]


class Removed(NamedTuple):
    face: Face
    route: Route


class Hinted(NamedTuple):
    pair: Pair


class Happened(NamedTuple):
    what: Literal[
        "put back",
        "dealt",
        "shuffled",
        "undone",
        "paused",
        "resumed",
        "reviewed",
        "stuck",
        "won",
        "lost",
        "moved on",  # in another tab
        "imported",
        "reset",
    ]


class Told(NamedTuple):
    """Something to read, such as why a command did nothing."""

    text: str


Event = Picked | Mismatched | Detoured | Blocked | Removed | Hinted | Happened | Told
