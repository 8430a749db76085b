"""Long engine work, run a slice at a time so that taps and frames never wait for it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mahjong_connect.work import Work

T = TypeVar("T")

# Well under the 8 ms that a slice may take: its last step may overrun, and a result must be drawn.
SLICE_MILLIS = 3


@dataclass(frozen=True)
class Job(Generic[T]):
    """A description of work, which costs nothing until the scheduler starts it."""

    key: Hashable  # jobs with equal keys give the same result
    start: Callable[[], Work[T]]
    then: Callable[[T], None] | None = None
    must_finish: bool = False  # once planned, it is never dropped


class Scheduler:
    def __init__(self, ticks: Callable[[], float]) -> None:
        self._ticks = ticks
        self._plan: list[Job[Any]] = []
        self._started: dict[Hashable, Work[Any]] = {}
        self.results: dict[Hashable, Any] = {}

    @property
    def next(self) -> Job[Any] | None:
        return next((job for job in self._plan if job.key not in self.results), None)

    @property
    def owed(self) -> list[Job[Any]]:
        """The jobs that must finish, and have not."""
        return [job for job in self._plan if job.must_finish and job.key not in self.results]

    def plan(self, jobs: Iterable[Job[Any]]) -> None:
        """Say what is wanted now, the most urgent first. Other work and results are dropped."""
        owed, self._plan = self.owed, list(jobs)
        self._plan += [job for job in owed if all(job.key != new.key for new in self._plan)]
        keys = {job.key for job in self._plan}
        self._started = {key: work for key, work in self._started.items() if key in keys}
        self.results = {key: result for key, result in self.results.items() if key in keys}

    def run(self, job: Job[Any], millis: float = SLICE_MILLIS) -> bool:
        """Work on a job for a while. True if it is done."""
        if job.key in self.results:
            return True
        deadline = self._ticks() + millis
        work = self._started[job.key] = self._started.get(job.key) or job.start()
        try:
            next(work)
            while self._ticks() < deadline:
                next(work)
        except StopIteration as stop:
            self.results[job.key] = stop.value
            del self._started[job.key]
        return job.key in self.results
