"""Which work is worth doing between taps, so that its result is there when the player asks."""

from collections.abc import Iterator
from typing import Any

from app.model import Context
from app.model.answers import Job
from app.modes import MODES
from app.review import findings
from app.review.verdicts import verdict_job

from .commands.moves import shuffle_job

_CROWDED = 80  # tiles


def wanted(now: Context, awaited: Job[Any] | None) -> Iterator[Job[Any]]:
    """The most urgent first."""
    game = now.game
    if awaited:
        yield awaited
    if game.verdict.status == "unknown" and not game.over:
        yield verdict_job(game, game.played)
    yield from findings.jobs(now)
    slow_to_shuffle = len(game.board.tiles) > _CROWDED or game.style == "tricky"
    if game.can_shuffle and (game.phase == "stuck" or (slow_to_shuffle and not game.paused)):
        yield shuffle_job(game)
    yield from MODES[game.mode].jobs(now, game)
