"""What the player is in the middle of. Each activity says which commands it takes; the rest are dropped."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from .coach import Page
from .jobs import Job
from .modes import MODES

_MOVES = frozenset({"pick", "put-back", "hint", "shuffle", "undo", "redo", "review", "traps"})
_WAYS_OUT = frozenset(MODES).union(
    {"new-game", "next-level", "retry", "deal", "today", "daily", "link", "level", "puzzle", "mistake"}
)


@dataclass(frozen=True)
class Playing:
    name: ClassVar = "playing"
    takes: ClassVar = _MOVES | _WAYS_OUT | {"pause"}


@dataclass(frozen=True)
class Waiting:
    """For a job that the player has asked for. While the board stands, play may go on instead."""

    name: ClassVar = "waiting"
    purpose: Literal["deal", "shuffle", "hint", "review"]
    job: Job[Any]
    then: Callable[[Any], None]
    patience: float | None = None  # the tick at which `then` gets None instead of a result

    @property
    def replaces_board(self) -> bool:
        return self.purpose in ("deal", "shuffle")

    @property
    def takes(self) -> frozenset[str]:
        return frozenset({"pause", "link"}) if self.replaces_board else Playing.takes


@dataclass(frozen=True)
class Paused:
    name: ClassVar = "paused"
    takes: ClassVar = _WAYS_OUT | {"pause"}
    resumes: Playing | Waiting = Playing()


@dataclass(frozen=True)
class Reviewing:
    name: ClassVar = "reviewing"
    takes: ClassVar = _WAYS_OUT | {"step", "play-on", "put-back", "pause"}
    pages: tuple[Page, ...]
    at: int = 0

    @property
    def page(self) -> Page:
        return self.pages[self.at]


@dataclass(frozen=True)
class Asking:
    """Whether to abandon the game."""

    name: ClassVar = "asking"
    takes: ClassVar = frozenset({"abandon", "keep-playing", "link"})
    if_yes: Waiting
    if_no: Playing | Paused | Reviewing


Activity = Playing | Waiting | Paused | Reviewing | Asking
