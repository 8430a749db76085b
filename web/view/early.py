"""Takes over from web/boot/, which has shown a picture and let the player begin on it."""

import json
from contextlib import suppress

from app import commands, early, links
from app.platform import StorageError
from app.saves.document import EARLY_KEY, OLD_PICTURE_KEY, PREFIX
from app.session import Session
from app.words.names import Viewpoint

from . import browser
from .board import Grid
from .commands import Commands
from .page import Page


class Handover:
    def __init__(self) -> None:
        given = json.loads(browser.window.early.handOver())
        self._progress = early.read_progress(given["progress"] or "")
        self._waiting = given["waiting"]
        self.grid = Grid(**given["grid"]) if given["grid"] else None
        self._taken_over = False

    def resume(self, language: str) -> Session:
        """The game, with the moves made on the picture: in this visit, or in one that Python never saw."""
        platform, progress, save = browser.BrowserPlatform(), self._progress, None
        with suppress(StorageError):
            save = platform.read(PREFIX + "game")
        self._session = session = Session(platform, progress.seed if progress else None, language)
        if progress and early.take_over(session, progress, save):
            self._taken_over = True
            if progress.millis is not None and not browser.document.hidden:
                session.run_anytime(session.state.save)
            if self.grid and progress.day:
                self._spend_link()
        session.take_events()  # the player has seen them
        with suppress(StorageError):
            for key in (EARLY_KEY, OLD_PICTURE_KEY):
                platform.write(key, None)
        return session

    def finish(self, page: Page, dispatcher: Commands) -> None:
        """Do what was waiting, if the board that it was meant for is still the one on show."""
        grid, board = self.grid, self._session.state.game.board
        if not (self._taken_over and grid and grid.shows(board, Viewpoint(grid.tiles, grid.turned))):
            return
        for row, col in self._waiting["cells"]:
            commands.pick(self._session, (row, col))
        page.draw()
        if self._waiting["paused"]:
            dispatcher.run("pause")
        if command := self._waiting["command"]:
            dispatcher.run(*command)
            dispatcher.run("deal")

    def _spend_link(self) -> None:
        """The picture has answered the link. Only its challenge is still to be taken in, without remark."""
        location = browser.window.location
        if links.is_ours(location.hash):
            commands.run(self._session, "link", location.hash)
            browser.window.history.replaceState(None, "", location.pathname + location.search)
