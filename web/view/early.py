"""Takes over from web/boot/early/, which has shown a snapshot and let the player begin on it."""

import json
from contextlib import suppress

from app.model.events import Happened
from app.model.platform import StorageError
from app.runtime import early
from app.runtime.commands.moves import at
from app.runtime.session import Session
from app.saves.document import EARLY_KEY, OLD_PICTURE_KEY

from . import browser
from .board import Grid


class Handover:
    def __init__(self) -> None:
        self._given = json.loads(browser.window.early.handOver())
        self.grid = Grid(**self._given["grid"]) if self._given["grid"] else None

    def resume(self) -> Session:
        """The game, with the moves made on the snapshot: in this visit, or in one that Python never saw."""
        platform = browser.BrowserPlatform()
        progress = early.read_progress(self._given["progress"] or "", platform)
        session = Session(platform, progress.seed if progress else None)
        if progress and early.take_over(session, progress) and self._given["picked"]:
            session.run("pick", at(self._given["picked"]))
        # The player has seen all but how the game ended.
        session.events = [event for event in session.events if event in (Happened("won"), Happened("lost"))]
        with suppress(StorageError):
            for key in (EARLY_KEY, OLD_PICTURE_KEY):
                platform.write(key, None)
        return session
