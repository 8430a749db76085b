"""Declaring a command: its name, as in `data-command`, what it answers, when it is allowed, and its keys."""

from collections.abc import Callable
from typing import NamedTuple

from .answers import Run
from .play import State

IN_PLAY: tuple[State, ...] = ("playing",)
IN_REVIEW: tuple[State, ...] = ("reviewing",)
BOARD_ON_SHOW: tuple[State, ...] = ("playing", "reviewing")
NOT_DEALING: tuple[State, ...] = ("playing", "paused", "reviewing")


class Command(NamedTuple):
    run: Run
    when: tuple[State, ...] | None  # None if it is always allowed
    keys: tuple[str, ...]
    repeats: bool  # pressing it again and again is how it is used
    keeps_dialog: bool  # any other command closes the open dialog


COMMANDS: dict[str, Command] = {}


def command(
    name: str,
    when: tuple[State, ...] | None = None,
    *,
    keys: tuple[str, ...] = (),
    repeats: bool = False,
    keeps_dialog: bool = False,
) -> Callable[[Run], Run]:
    def declare(run: Run) -> Run:
        COMMANDS[name] = Command(run, when, keys, repeats, keeps_dialog)
        return run

    return declare
