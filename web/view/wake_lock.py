"""Keeps the screen on through a long think, but not for a player who has gone."""

from typing import Any

from . import browser
from .browser import document, window

_IDLE_MILLIS = 5 * 60_000


class WakeLock:
    def __init__(self) -> None:
        self._lock: Any = None
        self._wanted = self._asking = self._idle = False
        self._idle_timer = browser.Timer(self._on_idle)
        for kind in ("pointerdown", "keydown"):
            browser.listen(document, kind, self._on_input)

    def hold(self, *, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted, self._idle = wanted, False
            self._idle_timer.set(_IDLE_MILLIS if wanted else None)
            self._update()

    def _on_input(self, _event: browser.Event) -> None:
        """A lock that was refused or taken away is asked for again."""
        if self._wanted:
            self._idle = False
            self._idle_timer.set(_IDLE_MILLIS)
            self._update()

    def _on_idle(self) -> None:
        self._idle = True
        self._update()

    def _update(self) -> None:
        wanted, held = (
            self._wanted and not self._idle,
            self._lock and not getattr(self._lock, "released", False),
        )
        if wanted and not (held or self._asking) and getattr(window.navigator, "wakeLock", None):
            self._asking = True
            browser.attempt(self._ask())
        elif held and not wanted:
            browser.attempt(self._lock.release())
            self._lock = None

    async def _ask(self) -> None:
        try:
            self._lock = await window.navigator.wakeLock.request("screen")
        finally:
            self._asking = False
        if not self._wanted:
            self._update()
