"""Statistics and settings as one file, to carry to another browser."""

import json
from typing import Any, NamedTuple

from app.model import Records
from app.model.history import History
from app.model.settings import Settings
from app.text import _, names

from . import mending, migrations
from .fields import Fields
from .format import Format, Json, NewerError, as_object
from .small_formats import HISTORY, SETTINGS

LARGEST_FILE = 1_000_000
_APP = "mahjong-connect"


class Backup(NamedTuple):
    records: Records
    settings: Settings
    history: History = ()


class BackupFile:
    def __init__(self, records: Format[Records]) -> None:
        self._parts: dict[str, Format[Any]] = {"records": records, "settings": SETTINGS, "history": HISTORY}
        self._format = Format(self._read, self._write, migrations.EXPORT)

    def write(self, backup: Backup) -> str:
        return json.dumps({"app": _APP, **self._format.dump(backup)}, indent=1) + "\n"

    def read(self, data: bytes) -> Backup:
        """A whole backup, or a ValueError that says what is wrong with the file."""
        if len(data) > LARGEST_FILE:
            raise ValueError(_("That file is too large. The limit is 1 MB."))
        try:
            text = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError:
            raise ValueError(_("That file is not a Mahjong Connect export.")) from None
        if not text.strip():
            raise ValueError(_("That file is empty."))
        document, whole = mending.parse(text)
        if as_object(document).get("app") != _APP and (whole or _APP not in text):
            raise ValueError(_("That file is not a Mahjong Connect export."))
        faults: list[str] = []
        try:
            backup = self._format.load(document, faults)
        except NewerError:
            raise ValueError(_("That file is from a newer version. Update the game first.")) from None
        if not whole:
            raise ValueError(_("That file is cut short or damaged."))
        if faults:
            raise ValueError(_("That file is damaged at “{field}”.", field=names.quoted(faults[0], 100)))
        return backup

    def check_room(self, merged: Backup) -> None:
        """Refuse an import after which the game could not read its own export."""
        try:
            self.read(self.write(merged).encode())
        except ValueError:
            raise ValueError(_("That file and your statistics are too large to keep together.")) from None

    def _read(self, fields: Fields) -> Backup:
        parts = self._parts.items()
        return Backup._make(form.load(fields.raw(name), fields.faults, f"{name}.") for name, form in parts)

    def _write(self, backup: Backup) -> Json:
        return {name: form.dump(getattr(backup, name)) for name, form in self._parts.items()}
