"""Checked reading of a JSON object. An unsound field reads as None and is noted as a fault."""

import datetime
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from mahjong_connect import Board, Pair
from mahjong_connect.records.days import Score

T = TypeVar("T")

# Gives the value in its own type, or raises ValueError.
Check = Callable[[Any], T]

# Floats hold whole numbers exactly up to here, and no play can get there.
LARGEST = 10**15


class Fields:
    def __init__(self, value: object, faults: list[str], path: str = "") -> None:
        self._values: dict[str, object] = value if isinstance(value, dict) else {}
        self._path = path
        self.faults = faults

    def names(self) -> list[str]:
        return list(self._values)

    def named(self, check: Check[T]) -> dict[str, T]:
        """The sound names, each with what it stands for."""
        found = {
            name: Fields({name: name}, self.faults, self._path).get(name, check) for name in self._values
        }
        return {name: value for name, value in found.items() if value is not None}

    def raw(self, name: str) -> object:
        return self._values.get(name)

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

    def maybe(self, name: str, read: Callable[["Fields"], T]) -> T | None:
        """An object that may be null or left out. If any of it is unsound, it reads as None."""
        if self._values.get(name) is None:
            return None
        sound_so_far = len(self.faults)
        value = read(self.part(name))
        return value if len(self.faults) == sound_so_far else None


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


def identifier(value: object) -> str:
    if not (isinstance(value, str) and value.isascii() and value.isalnum() and len(value) <= 32):
        raise ValueError(value)
    return value


def date(value: object) -> datetime.date:
    return datetime.date.fromisoformat(of_type(str)(value))


def board(value: object) -> Board:
    found = Board.from_code(of_type(str)(value))
    if not found.tiles:
        raise ValueError(value)
    return found


def pair(value: object) -> Pair:
    a_row, a_col, b_row, b_col = map(count, of_type(list)(value))
    return (a_row, a_col), (b_row, b_col)


def score(fields: Fields) -> Score:
    counts = (fields.get(name, count) or 0 for name in ("millis", "left", "hints", "shuffles", "undos"))
    traps = fields.get("traps", optional(lambda value: tuple(map(flag, of_type(list)(value)))))
    return Score._make((*counts, bool(fields.get("watched", flag)), traps))


count = millis = number(LARGEST)
flag = of_type(bool)
