"""Keeps a picture of the classic game in storage, for the next visit to show before Python."""

import json
from contextlib import suppress

from app import early
from app.platform import StorageError
from app.saves.document import PICTURE_KEY
from app.screen.viewpoint import Viewpoint
from app.session import Session

from .browser import root


class StoredPicture:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stored: object = None

    def refresh(self, view: Viewpoint) -> None:
        session, document = self._session, self._session.mode.document
        if not document.stored:
            return
        language = root.getAttribute("lang")
        subject = (document.text, session.store.settings.text, session.store.records.text, view, language)
        if subject != self._stored:
            self._stored = subject
            # It is shown only beside the very save that it was drawn from.
            picture = {"save": document.text, "language": language, **early.picture(session, view)}
            with suppress(StorageError):
                session.platform.write(PICTURE_KEY, json.dumps(picture, separators=(",", ":")))
