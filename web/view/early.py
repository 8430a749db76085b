"""What early.js showed, and what the player did, before Python was ready."""

import json
from typing import Any, NamedTuple

from .browser import window


class Early(NamedTuple):
    seed: int | None  # of the first board, for a new player
    code: str | None
    markup: str | None
    inputs: list[dict[str, Any]]


def take_over() -> Early:
    return Early(**json.loads(window.handOver()))
