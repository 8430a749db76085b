"""The game on screen, with what lasts only as long as it is there."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from mahjong_connect import Cell
from mahjong_connect.game import Game

from .background.jobs import Job


class Waiting(NamedTuple):
    """The player has asked for something, and a job is working on it."""

    purpose: Literal["deal", "shuffle", "hint"]
    job: Job[Any]
    then: Callable[[Any], None]
    deadline: float | None = None  # the tick at which `then` gets None instead of a result


class Reviewing(NamedTuple):
    step: int = 0  # which of the review's findings is on show
    move: int | None = None  # or else which move, from zero
    replaying: bool = False


@dataclass
class Play:
    game: Game
    picked: Cell | None = None
    twins_of: Cell | None = None  # asked for with a right click
    waiting: Waiting | None = None
    review: Reviewing | None = None
    removed_here: int = 0  # pairs, since it came on screen
    in_a_row: int = 0  # quick pairs before the last one

    @property
    def dealing(self) -> bool:
        """Whether the board is about to be replaced. While a hint is looked for, play may go on."""
        return self.waiting is not None and self.waiting.purpose != "hint"

    @property
    def state(self) -> str:
        if self.dealing:
            return "dealing"
        return "paused" if self.game.paused else "reviewing" if self.review else "playing"
