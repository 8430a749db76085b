"""Takes over from web/boot/, which has shown a picture and let the player begin on it."""

import json
from contextlib import suppress

from app import early
from app.platform import StorageError
from app.saves.document import EARLY_KEY, OLD_PICTURE_KEY, PREFIX
from app.session import Session

from . import browser
from .board import Grid


class Handover:
    def __init__(self) -> None:
        given = json.loads(browser.window.early.handOver())
        self._progress = early.read_progress(given["progress"] or "")
        self.grid = Grid(**given["grid"]) if given["grid"] else None

    def resume(self) -> Session:
        """The game, with the moves made on the picture: in this visit, or in one that Python never saw."""
        platform, progress, save = browser.BrowserPlatform(), self._progress, None
        with suppress(StorageError):
            save = platform.read(PREFIX + "game")
        session = Session(platform, progress.seed if progress else None)
        if progress and early.take_over(session, progress, save):
            session.refresh()
        session.take_events()  # the player has seen them
        with suppress(StorageError):
            for key in (EARLY_KEY, OLD_PICTURE_KEY):
                platform.write(key, None)
        return session
