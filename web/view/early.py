"""Takes over from web/boot/early/, which has shown a snapshot and let the player begin on it."""

import json
from contextlib import suppress

from app.model.events import Happened
from app.model.platform import StorageError
from app.runtime import early
from app.runtime.commands.moves import at
from app.runtime.session import Session
from app.saves.document import EARLY_KEY, OLD_PICTURE_KEY

from . import browser, history
from .board import Grid


class Handover:
    def __init__(self) -> None:
        self._given = json.loads(browser.window.early.handOver())
        self.grid = Grid(**self._given["grid"]) if self._given["grid"] else None

    def resume(self) -> Session:
        """The game, with the moves made on the snapshot: in this visit, or in one that Python never saw."""
        platform = browser.BrowserPlatform()
        # Another tab that is still starting may have stored moves. They are taken now, in case it is closed.
        texts = [self._given["progress"]]
        with suppress(StorageError):
            texts.append(platform.read(EARLY_KEY))
        own, *others = (early.read_progress(text or "", platform) for text in texts)
        session = Session(platform, own.seed if own else None, history.stored_copy)
        if own and early.take_over(session, own) and self._given["picked"]:
            session.run("pick", at(self._given["picked"]))
        for other in others:
            if other and other.moves and not (own and own.moves):
                early.take_over(session, other)
        # The player has seen all but how the game ended.
        session.events = [event for event in session.events if event in (Happened("won"), Happened("lost"))]
        with suppress(StorageError):
            for key in (EARLY_KEY, OLD_PICTURE_KEY):
                platform.write(key, None)
        return session
