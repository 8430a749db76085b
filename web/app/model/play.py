"""The game on screen, with what lasts only as long as it is there."""

from typing import Literal, NamedTuple

from mahjong_connect import Cell

from .game import ModeGame

Purpose = Literal["deal", "shuffle", "hint", "undo"]
State = Literal["playing", "paused", "reviewing", "dealing"]


class Reviewing(NamedTuple):
    step: int = 0  # which of the review's findings is on show
    move: int | None = None  # or else which move, from zero
    replaying: bool = False


class Play(NamedTuple):
    game: ModeGame
    picked: Cell | None = None
    twins_of: Cell | None = None  # asked for with a right click
    examined: Cell | None = None  # a special that was tapped, to see what frees it
    waiting: Purpose | None = None  # the player has asked for it, and a job is working on it
    review: Reviewing | None = None
    removed_here: int = 0  # pairs, since it came on screen
    in_a_row: int = 0  # quick pairs before the last one

    @property
    def state(self) -> State:
        if self.waiting in ("deal", "shuffle"):  # while a hint is looked for, play may go on
            return "dealing"
        return "paused" if self.game.paused else "reviewing" if self.review else "playing"
