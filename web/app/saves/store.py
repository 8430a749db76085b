"""Everything that is kept between visits."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from app.platform import Platform
from app.settings import Settings

from . import history, migrations, mistakes, records, settings
from .backup import BackupFile
from .document import Document
from .fields import identifier
from .format import Format, Json
from .records import Part, Records

T = TypeVar("T")

_LAST = Format[str](
    lambda fields: fields.get("mode", identifier) or "", lambda mode: {"mode": mode}, migrations=(dict, dict)
)


class Store:
    def __init__(self, platform: Platform, parts: Sequence[Part[Any]]) -> None:
        self._platform = platform
        self._warned: set[str] = set()
        self.warnings: list[str] = []  # to show, until they are dismissed
        self.settings = self.document("settings", settings.FORMAT, Settings())
        records_format = records.format_of(parts)
        self.records = self.document("records", records_format, Records())
        self.backup_file = BackupFile(records_format)
        self.last = self.document("last", _LAST, "")  # the mode last played
        # These two are read only when they are needed.
        self.history = self.document("history", history.FORMAT, ())
        self.mistakes = self.document("mistakes", mistakes.FORMAT, ())
        self.refresh()
        self.last.refresh()

    def document(self, name: str, form: Format[T], default: T) -> Document[T]:
        return Document(name, form, default, self._platform, self._warn)

    def refresh(self) -> None:
        """Take in what other tabs have stored, and offer again what storage has refused."""
        for document in (self.settings, self.records):
            document.refresh()
            document.retry()

    def sort_old_game(self, games: Mapping[str, Document[Any]]) -> None:
        """Move a game that an earlier release keeps under Classic's key to its own mode's.

        That release may still be open in another tab, so this goes on for as long as the page.
        """
        old = games["classic"]

        def move(text: str, game: Json) -> bool:
            if not (mode := migrations.place_of(game)):
                return False
            games[mode].refresh()
            if not ((there := games[mode].value) and there.begun):
                self.last.update(lambda _old: mode)
                games[mode].take_over(text)
            if games[mode].stored:
                old.save(None)
            else:
                old.leave_alone(text)
            return True

        old.pass_on = move
        old.refresh()

    def _warn(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self.warnings.append(warning)
