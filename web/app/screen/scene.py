"""Everything on screen, as plain data for the view to write into the page."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from mahjong_connect import Board, Cell

from .markup import Markup
from .viewpoint import Viewpoint


@dataclass
class Scene:
    view: Viewpoint
    board: Board | None = None
    marks: set[tuple[Cell, str]] = field(default_factory=set)  # such as a pick or a hint, on the board
    flags: dict[str, str] = field(default_factory=dict)  # data attributes of <html>, for the stylesheet
    texts: dict[str, str] = field(default_factory=dict)  # by data-text
    stats: dict[str, int] = field(default_factory=dict)  # by data-stat
    html: dict[str, Markup] = field(default_factory=dict)  # by data-html
    bars: dict[str, float] = field(default_factory=dict)  # by data-bar: how full each is
    values: dict[str, str | bool] = field(default_factory=dict)  # of form controls, by name
    shown: set[str] = field(default_factory=set)  # by data-when
    disabled: set[str] = field(default_factory=set)  # by data-command
    pressed: set[tuple[str, str]] = field(default_factory=set)  # by data-command and data-value
    dialog: str | None = None  # the id of the open one
    alerts: dict[str, str] = field(default_factory=dict)  # each is read out when it changes
    sounds: dict[str, object] = field(default_factory=dict)  # each is played when its value changes

    def show(self, **parts: object) -> None:
        """Those that are true. `time_bar` is written `time-bar`."""
        self.shown.update(name.replace("_", "-") for name, wanted in parts.items() if wanted)

    def highlight(self, mark: str, cells: "frozenset[Cell] | tuple[Cell, ...] | None") -> None:
        self.marks.update((cell, mark) for cell in cells or ())


class Dialog(NamedTuple):
    name: str  # its id in the page
    describe: Callable[[Scene], object] = lambda _scene: None
    confirm: Callable[[], object] = lambda: None
    answer: Callable[[str], object] = lambda _answer: None  # to a question within it


class Ending(NamedTuple):
    """A result card."""

    headline: str
    facts: str
    buttons: list[Markup]  # the first is the main one
    special: bool = False  # a record, or the like: it gets the bigger celebration
    more: Markup = Markup()
