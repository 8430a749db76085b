"""A document's format: its present version, and the way there from each earlier one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from .fields import Fields, number

T = TypeVar("T")

Json = dict[str, Any]
_ABSURD_VERSION = 10**6


class NewerError(Exception):
    """A later release wrote it."""


@dataclass(frozen=True)
class Format(Generic[T]):
    read: Callable[[Fields], T]
    write: Callable[[T], Json]
    # The first turns version 1 into 2, and so on. They get unchecked JSON, and leave damage to `read`.
    migrations: tuple[Callable[[Json], Json], ...] = ()
    # For fields that may be left out, so that a new one needs no migration.
    defaults: Json = field(default_factory=dict)

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def dump(self, value: T) -> Json:
        return {"version": self.version, **self.write(value)}

    def load(self, document: object, faults: list[str], path: str = "") -> T:
        """All that is undamaged. The places of the rest are added to `faults`."""
        values = document if isinstance(document, dict) else {}
        version = Fields(values, faults, path).get("version", number(_ABSURD_VERSION, least=1))
        if version and version > self.version:
            raise NewerError
        # A migration keeps the fields of later versions, so without a version all of them can run.
        for migrate in self.migrations[(version or 1) - 1 :]:
            values = migrate(values)
        return self.read(Fields(self.defaults | values, faults, path))


def as_object(value: object) -> Json:
    return value if isinstance(value, dict) else {}
