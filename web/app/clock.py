"""The game's stopwatch."""

from collections.abc import Callable


class Clock:
    def __init__(self, ticks: Callable[[], float]) -> None:
        self._ticks = ticks
        self._banked = 0.0
        self._since: float | None = None
        self.started = False

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def millis(self) -> int:
        return int(self._banked + (0 if self._since is None else self._ticks() - self._since))

    def set(self, millis: int | None) -> None:
        """Stop at `millis`, or with None go back to not started."""
        self._banked, self._since, self.started = millis or 0, None, millis is not None

    def run(self, *, allowed: bool) -> None:
        if allowed and self.started and self._since is None:
            self._since = self._ticks()
        elif not allowed and self._since is not None:
            self._banked += self._ticks() - self._since
            self._since = None
