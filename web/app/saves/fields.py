"""Checked reading of a JSON object. An unsound field reads as None and is noted as a fault."""

import datetime
from collections.abc import Callable, Collection
from typing import Any, TypeVar

T = TypeVar("T")

# Gives the value in its own type, or raises ValueError.
Check = Callable[[Any], T]

VERSION = 1
_ABSURD_VERSION = 10**6


class Fields:
    def __init__(self, value: object, faults: list[str], path: str = "") -> None:
        self._values: dict[str, object] = value if isinstance(value, dict) else {}
        self._path = path
        self.faults = faults

    def names(self) -> list[str]:
        return list(self._values)

    def fault(self, name: str) -> None:
        self.faults.append(self._path + name[:40])

    def get(self, name: str, check: Check[T]) -> T | None:
        try:
            return check(self._values[name])
        except (KeyError, ValueError):
            self.fault(name)
            return None

    def items(self, name: str, check: Check[T], most: int) -> list[T]:
        """The sound items of a list."""
        values = self.get(name, of_type(list)) or []
        if len(values) > most:
            self.fault(name)
        entries = (Fields({name: value}, self.faults, self._path) for value in values[:most])
        return [item for entry in entries if (item := entry.get(name, check)) is not None]

    def part(self, name: str) -> "Fields":
        return Fields(self.get(name, of_type(dict)), self.faults, f"{self._path}{name[:40]}.")

    @property
    def newer(self) -> bool:
        version = self._values.get("version")
        return isinstance(version, float) and version.is_integer() and VERSION < version < _ABSURD_VERSION


def of_type(kind: type[T]) -> Check[T]:
    def check(value: object) -> T:
        if not isinstance(value, kind):
            raise ValueError(value)
        return value

    return check


def one_of(choices: Collection[str]) -> Check[str]:
    def check(value: object) -> str:
        if not isinstance(value, str) or value not in choices:
            raise ValueError(value)
        return value

    return check


def number(most: int, least: int = 0) -> Check[int]:
    def check(value: object) -> int:
        if not (isinstance(value, float) and value.is_integer() and least <= value <= most):
            raise ValueError(value)
        return int(value)

    return check


def optional(check: Check[T]) -> Check[T | None]:
    return lambda value: None if value is None else check(value)


def game_id(value: object) -> str:
    if not (isinstance(value, str) and value.isascii() and value.isalnum() and len(value) <= 32):
        raise ValueError(value)
    return value


def date(value: object) -> datetime.date:
    return datetime.date.fromisoformat(of_type(str)(value))


version = number(VERSION, least=1)
count = number(10**8)
millis = number(10**11)
flag = of_type(bool)
