"""How the engine refuses bad input: TypeError for the wrong kind of thing, ValueError for a wrong value."""

import reprlib
from collections.abc import Collection
from operator import index
from typing import Any

from .tiles import Cell, Pair


class BadInputError(ValueError):
    """A refusal that a player can meet. It keeps its sentence and values apart, to be translated."""

    def __init__(self, template: str, **fields: str | int) -> None:
        super().__init__(template)
        self.template, self.fields = template, fields

    def __str__(self) -> str:
        return self.template.format(**self.fields)


def check_type(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"the {name} must be of type {kind.__name__}, not {type(value).__name__}")


def check_choice(name: str, value: str, choices: Collection[str]) -> None:
    check_type(name, value, str)
    if value not in choices:
        raise ValueError(f"unknown {name} {reprlib.repr(value)}: choose from {', '.join(choices)}")


def as_cell(value: Any) -> Cell:
    """Any two whole numbers will do: cells read from JSON are lists."""
    try:
        row, col = value
        return index(row), index(col)
    except (TypeError, ValueError):
        raise TypeError(f"a cell must be two whole numbers, (row, col), not {reprlib.repr(value)}") from None


def as_pair(value: Any) -> Pair:
    try:
        a, b = value
    except (TypeError, ValueError):
        raise TypeError(f"a move must be two cells, not {reprlib.repr(value)}") from None
    return as_cell(a), as_cell(b)
