"""Long engine work, run a slice at a time so that taps and frames never wait for it."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from app.model.answers import Job
from mahjong_connect.work import Work

# Well under the 8 ms that a slice may take: its last step may overrun, and a result must be drawn.
SLICE_MILLIS = 3


class Scheduler:
    def __init__(self, ticks: Callable[[], float]) -> None:
        self._ticks = ticks
        self._plan: dict[Hashable, Job[Any]] = {}
        self._started: dict[Hashable, Work[Any]] = {}
        self.results: dict[Hashable, Any] = {}

    @property
    def next(self) -> Job[Any] | None:
        return next((job for job in self._plan.values() if job.key not in self.results), None)

    @property
    def owed(self) -> list[Job[Any]]:
        """The jobs that must finish, and have not."""
        return [job for job in self._plan.values() if job.must_finish and job.key not in self.results]

    def plan(self, jobs: Iterable[Job[Any]]) -> None:
        """Say what is wanted now, the most urgent first. Other work and results are dropped."""
        owed, self._plan = self.owed, {job.key: job for job in jobs}
        self._plan |= {job.key: job for job in owed}
        self._started = {key: work for key, work in self._started.items() if key in self._plan}
        self.results = {key: result for key, result in self.results.items() if key in self._plan}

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
