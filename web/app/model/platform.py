"""All that the app needs from outside."""

from typing import Protocol


class StorageError(Exception):
    """The browser's storage is blocked or full."""


class Platform(Protocol):
    def ticks(self) -> float:
        """Milliseconds on a clock that nobody can set."""

    def now(self) -> int:
        """Milliseconds since 1970, by the system clock."""

    def entropy(self) -> int: ...

    def read(self, key: str) -> str | None:
        """Stored text. May raise StorageError, like `write`."""

    def write(self, key: str, text: str | None) -> None:
        """Store text, or with None delete it."""
