"""Declaring a command: its name, as in `data-command`, what it does, when it is allowed, and its keys."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from app.session import Session

Run = Callable[["Session", str], object]

# The states of play in which a command is allowed.
IN_PLAY = ("playing",)
IN_REVIEW = ("reviewing",)
NOT_DEALING = ("playing", "paused", "reviewing")


class Command(NamedTuple):
    run: Run
    when: tuple[str, ...] | None  # None if it is always allowed
    keys: tuple[str, ...]
    repeats: bool  # pressing it again and again is how it is used
    keeps_dialog: bool  # any other command closes the open dialog


COMMANDS: dict[str, Command] = {}


def command(
    name: str,
    when: tuple[str, ...] | None = None,
    *,
    keys: tuple[str, ...] = (),
    repeats: bool = False,
    keeps_dialog: bool = False,
) -> Callable[[Run], Run]:
    def declare(run: Run) -> Run:
        COMMANDS[name] = Command(run, when, keys, repeats, keeps_dialog)
        return run

    return declare
