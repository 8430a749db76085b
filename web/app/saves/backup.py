"""Records and settings as one file, to carry to another browser."""

import json
from typing import NamedTuple

from app.language import _
from app.settings import Settings
from mahjong_connect.records.totals import Records

from . import mending, records, settings
from .fields import Fields
from .format import Format, Json, NewerError, as_object

LARGEST_FILE = 1_000_000
_APP = "mahjong-connect"


class Backup(NamedTuple):
    records: Records
    settings: Settings


def write(backup: Backup) -> str:
    return json.dumps({"app": _APP, **_FORMAT.dump(backup)}, indent=1) + "\n"


def read(data: bytes) -> Backup:
    """A whole, sound backup, or a ValueError that says what is wrong with the file."""
    if len(data) > LARGEST_FILE:
        raise ValueError(_("That file is too large to be an export of this game: it is over 1 MB."))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise ValueError(_("That file is not JSON text.")) from None
    if not text.strip():
        raise ValueError(_("That file is empty."))
    document, whole = mending.parse(text)
    if as_object(document).get("app") != _APP and (whole or _APP not in text):
        raise ValueError(_("That file is not a Mahjong Connect export."))
    faults: list[str] = []
    try:
        backup = _FORMAT.load(document, faults)
    except NewerError:
        raise ValueError(
            _("That file comes from a newer version of the game. Update this one first.")
        ) from None
    if not whole:
        raise ValueError(_("That file is cut short or damaged: it is not whole JSON."))
    if faults:
        raise ValueError(_("That file is damaged: “{field}” is missing or not valid.", field=faults[0]))
    return backup


def check_room(merged: Backup) -> None:
    """Refuse an import after which the game could not read its own export."""
    try:
        read(write(merged).encode())
    except ValueError:
        raise ValueError(_("That file and the records here are too large to be kept together.")) from None


def _read(fields: Fields) -> Backup:
    return Backup(
        records.FORMAT.load(fields.raw("records"), fields.faults, "records."),
        settings.FORMAT.load(fields.raw("settings"), fields.faults, "settings."),
    )


def _write(backup: Backup) -> Json:
    return {"records": records.FORMAT.dump(backup.records), "settings": settings.FORMAT.dump(backup.settings)}


def _to_version_2(old: Json) -> Json:
    """Each part gets a version of its own."""
    parts = (name for name in ("records", "settings") if isinstance(old.get(name), dict))
    return old | {name: {"version": 1.0} | old[name] for name in parts}


_FORMAT = Format(_read, _write, migrations=(_to_version_2,))
