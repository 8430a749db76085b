"""The game's stopwatch."""

from collections.abc import Callable


class Clock:
    def __init__(self, ticks: Callable[[], float]) -> None:
        self._ticks = ticks
        self._banked: int | None = None
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def millis(self) -> int | None:
        """None until it has started."""
        if self._banked is None:
            return None
        return int(self._banked + (0 if self._since is None else self._ticks() - self._since))

    def set(self, millis: int | None) -> None:
        """Stop at `millis`."""
        self._banked, self._since = millis, None

    def run(self) -> None:
        """Go on, if it has started."""
        if self._banked is not None and self._since is None:
            self._since = self._ticks()
