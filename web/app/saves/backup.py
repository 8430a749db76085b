"""Records and settings as one file, to carry to another browser."""

import json
from typing import NamedTuple

from app.settings import Settings
from app.words import faults
from mahjong_connect.records import Records

from . import mending, records, settings
from .fields import VERSION, Fields, one_of, version

LARGEST_FILE = 1_000_000
_APP = "mahjong-connect"


class Backup(NamedTuple):
    records: Records
    settings: Settings


def write(backup: Backup) -> str:
    parts = {"records": records.write(backup.records), "settings": settings.write(backup.settings)}
    return json.dumps({"app": _APP, "version": VERSION, **parts}, indent=1) + "\n"


def read(data: bytes) -> Backup:
    """A whole, sound backup, or a ValueError that says what is wrong with the file."""
    if len(data) > LARGEST_FILE:
        raise ValueError(faults.FILE_TOO_LARGE)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise ValueError(faults.FILE_NOT_TEXT) from None
    if not text.strip():
        raise ValueError(faults.FILE_EMPTY)
    document, whole = mending.parse(text)
    fields = Fields(document, faults=[])
    if not fields.get("app", one_of([_APP])):
        raise ValueError(faults.FILE_NOT_OURS if whole or _APP not in text else faults.FILE_BROKEN)
    if fields.newer:
        raise ValueError(faults.FILE_NEWER)
    if not whole:
        raise ValueError(faults.FILE_BROKEN)
    fields.get("version", version)
    backup = Backup(records.read(fields.part("records")), settings.read(fields.part("settings")))
    if fields.faults:
        raise ValueError(faults.bad_file_field(fields.faults[0]))
    return backup
