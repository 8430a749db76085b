"""Checked reading of a JSON object. A damaged field reads as None and is noted as a fault."""

import datetime
import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from mahjong_connect import Board, Pair
from mahjong_connect.records.score import Score, is_name, is_pace, tidy_name
from mahjong_connect.records.tally import Tally

T = TypeVar("T")

# Gives the value in its own type, or raises ValueError.
Check = Callable[[Any], T]

# No play gets this far. A count that has grown past it reads as this, so what is written can be read.
LARGEST = 10**15
LAST_MOMENT = 253_402_300_799_000  # the end of the year 9999, in milliseconds since 1970


class Fields:
    def __init__(self, value: object, faults: list[str], path: str = "") -> None:
        self._values: dict[str, object] = value if isinstance(value, dict) else {}
        self._path = path
        self.faults = faults

    def names(self) -> list[str]:
        return list(self._values)

    def named(self, check: Check[T]) -> dict[str, T]:
        """The good names, each with what it stands for."""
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
        """The good items of a list."""
        values = self.get(name, of_type(list)) or []
        if len(values) > most:
            self.fault(name)
        entries = (Fields({name: value}, self.faults, self._path) for value in values[:most])
        return [item for entry in entries if (item := entry.get(name, check)) is not None]

    def part(self, name: str) -> "Fields":
        return Fields(self.get(name, of_type(dict)), self.faults, f"{self._path}{name[:40]}.")

    def maybe(self, name: str, read: Callable[["Fields"], T]) -> T | None:
        """An object that may be null or left out."""
        return None if self._values.get(name) is None else read(self.part(name))

    def marks(self, name: str, known: tuple[str, ...], most: int) -> str:
        """One character for each day or board. A damaged one reads as the first of the `known`."""
        text = self.get(name, of_type(str)) or ""
        marks = re.sub(f"[^{''.join(known)}]", known[0], text[:most])
        if marks != text:
            self.fault(name)
        return marks

    def descending(self, larger: str, smaller: str) -> tuple[int, int]:
        """Two counts, of which the second is at most the first. A good one stands in for a lost one."""
        most, least = self.get(larger, count), self.get(smaller, count) or 0
        if most is None:
            return least, least
        if least > most:
            self.fault(smaller)
        return most, min(least, most)


def of_type(kind: type[T]) -> Check[T]:
    def check(value: object) -> T:
        if not isinstance(value, kind):
            raise ValueError(value)
        return value

    return check


def one_of(choices: Collection[str]) -> Check[str]:
    return text_that(choices.__contains__)


def number(most: int, least: int = 0) -> Check[int]:
    def check(value: object) -> int:
        if not (isinstance(value, float) and value.is_integer() and least <= value <= most):
            raise ValueError(value)
        return int(value)

    return check


def optional(check: Check[T]) -> Check[T | None]:
    return lambda value: None if value is None else check(value)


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


def text_that(is_good: Callable[[str], object]) -> Check[str]:
    def check(value: object) -> str:
        if not (isinstance(value, str) and is_good(value)):
            raise ValueError(value)
        return value

    return check


def count(value: object) -> int:
    return min(_roomy(value), LARGEST)


def score(fields: Fields) -> Score | None:
    """Without its time and its tiles it says nothing."""
    time, left, *used = (fields.get(name, count) for name in ("millis", "left", "hints", "shuffles", "undos"))
    watched = bool(fields.get("watched", flag))
    traps = fields.get("traps", optional(lambda value: tuple(map(flag, of_type(list)(value)))))
    practice = bool(fields.raw("practice") and fields.get("practice", flag))
    pace, name = (
        fields.get(name, text_that(is_good)) or "" if fields.raw(name) else ""
        for name, is_good in (("pace", is_pace), ("name", is_name))
    )
    if time is None or left is None:
        return None
    counts = (number or 0 for number in used)
    return Score._make((time, left, *counts, watched, traps, pace, tidy_name(name), practice))


def tally(fields: Fields) -> Tally:
    return Tally({name: fields.part(name).descending("played", "won") for name in fields.named(identifier)})


def written_tally(counts: Tally) -> dict[str, dict[str, int]]:
    return {origin: {"played": played, "won": won} for origin, (played, won) in counts.origins.items()}


_roomy = number(2 * LARGEST)
flag = of_type(bool)
identifier = text_that(re.compile("[A-Za-z0-9]{1,32}").fullmatch)
