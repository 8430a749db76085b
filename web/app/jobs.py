"""Long engine work, run a slice at a time so that taps and frames never wait for it."""

from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from mahjong_connect.work import Work

T = TypeVar("T")

# Well under the 8 ms that a slice may take: its last step may overrun, and a result must be drawn.
SLICE_MILLIS = 3
# A deal is worth one late frame: a flash of "Dealing" would look slower.
HEAD_START_MILLIS = 20

Purpose = Literal["deal", "shuffle", "hint", "review"]


class Job(Generic[T]):
    result: T

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.done = False

    def run(self, ticks: Callable[[], float], millis: float) -> None:
        deadline = ticks() + millis
        try:
            while not self.done:
                next(self._work)
                if ticks() >= deadline:
                    return
        except StopIteration as stop:
            self.result, self.done = stop.value, True


class Wait(NamedTuple):
    """A job that the player has asked for, and what to do with its result."""

    purpose: Purpose
    job: Job[Any]
    then: Callable[[Any], None]

    @property
    def replaces_board(self) -> bool:
        return self.purpose in ("deal", "shuffle")
