"""Keeps a snapshot of the game on screen in storage, for the next visit to show before Python."""

import json
from contextlib import suppress

from app.model import Viewpoint
from app.model.answers import Job
from app.model.platform import StorageError
from app.runtime import early
from app.runtime.jobs import SLICE_MILLIS, Scheduler
from app.runtime.session import Session
from app.saves.document import PICTURE_KEY

from .browser import Task, root


class StoredSnapshot:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._jobs = Scheduler(session.platform.ticks)
        self._next_slice = Task(self._work)
        self._view = Viewpoint()
        self._stored: object = None

    def refresh(self, view: Viewpoint) -> None:
        self._view = view
        self._work()

    def _work(self) -> None:
        """A new board's lines are listed a slice at a time, or all at once if the player is leaving."""
        session, start = self._session, self._session.game.start
        if start.slide or start.specials or session.game.over:
            self._store(None)
            return
        job = Job(start.code(), lambda: early.list_lines(start))
        self._jobs.plan([job])
        if self._jobs.run(job, SLICE_MILLIS if session.in_view else float("inf")):
            self._store(self._jobs.results[job.key])
        else:
            self._next_slice.post()

    def _store(self, lines: early.Lines | None) -> None:
        session, language = self._session, root.getAttribute("lang")
        document = session.store.games[session.game.mode]
        subject = (
            document.text,
            session.store.settings.text,
            session.store.records.text,
            self._view,
            language,
        )
        if document.stored and subject != self._stored:
            self._stored = subject
            # It is shown only while the save that it was made from is still there.
            snapshot = {
                "save": document.text,
                "language": language,
                **early.snapshot(session, self._view, lines),
            }
            with suppress(StorageError):
                session.platform.write(PICTURE_KEY, json.dumps(snapshot, separators=(",", ":")))
