"""The statistics, as JSON."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from app.model import Records
from app.model.records import REMEMBERED_GAMES, Part

from . import fields as check
from . import migrations
from .fields import Fields, optional
from .format import Format, Json

T = TypeVar("T")


class PartFormat(NamedTuple, Generic[T]):
    """The fields of one part, which stand beside those of the others."""

    part: Part[T]
    read: Callable[[Fields], T]
    write: Callable[[T], Json]
    defaults: Json


def format_of(forms: Sequence[PartFormat[Any]]) -> Format[Records]:
    def read(fields: Fields) -> Records:
        lists, found = fields.part("ids"), {form.part: form.read(fields) for form in forms}
        origin = fields.get("origin", optional(check.identifier))
        return Records(
            {part: value for part, value in found.items() if value != part.empty},
            {
                mode: tuple(lists.items(mode, check.identifier, REMEMBERED_GAMES))
                for mode in lists.named(check.identifier)
            },
            origin or "",
        )

    def write(records: Records) -> Json:
        written = {name: value for form in forms for name, value in form.write(records.of(form.part)).items()}
        return {"ids": records.ids, "origin": records.origin or None, **written}

    defaults = {"origin": None} | {name: value for form in forms for name, value in form.defaults.items()}
    return Format(read, write, migrations.RECORDS, defaults)
