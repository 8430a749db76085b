"""Has boot/art.js fetch the tile sets and pictures that a scene needs. Play never waits for them."""

from collections.abc import Callable

from app.model import Answer
from app.model.answers import Notice
from app.text import _
from app.text.tiles import EMOJI_SETS

from . import browser
from .browser import window


class Art:
    def __init__(self, act: Callable[[Answer], None]) -> None:
        self._act = act
        self._wanted: set[str] = set()
        self._tiles = "traditional"

    def tiles(self, chosen: str) -> str:
        """The set to draw: the chosen one once it has arrived, and until then the last."""
        if chosen != self._tiles and window.early.hasArt(chosen):
            self._tiles = chosen
        return self._tiles

    def want(self, names: set[str]) -> None:
        self._fetch(names - self._wanted, quietly=False)
        self._wanted = names

    def try_again(self) -> None:
        self._fetch(self._wanted, quietly=True)

    def _fetch(self, names: set[str], *, quietly: bool) -> None:
        async def fetch(name: str) -> None:
            if await window.early.loadArt(name):
                self._act(None)
            elif not quietly and name in self._wanted:
                self._act(Notice(_failure(name)))

        for name in names:
            if not window.early.hasArt(name):
                browser.spawn(fetch(name))


def _failure(name: str) -> str:
    if name in EMOJI_SETS:
        return _("Your tiles could not be downloaded. You can play on with these.")
    return _("The pictures could not be downloaded. Check your connection.")
