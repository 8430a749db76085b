"""Which work is worth doing between taps, so that its result is there when the player asks."""

from collections.abc import Iterator
from typing import Any

from app.model import Answer, Context
from app.model.answers import Change, Job, Wait
from app.modes import MODES
from app.review import findings
from app.review.verdicts import verdict_job
from mahjong_connect.work import Work

from .commands.moves import shuffle_job

_CROWDED = 80  # tiles


def wanted(now: Context, wait: Wait | None) -> Iterator[Job[Any]]:
    """The most urgent first."""
    game = now.game
    if wait:
        yield wait.job
    if game.verdict.status == "unknown" and not game.over:
        yield verdict_job(game, game.played)
    yield from findings.jobs(now)
    slow_to_shuffle = len(game.board.tiles) > _CROWDED or game.style == "tricky"
    if game.can_shuffle and (game.phase == "stuck" or (slow_to_shuffle and not game.paused)):
        yield shuffle_job(game)
    yield from MODES[game.mode].jobs(now, game)
    yield Job(("uncounted", *now.records.ids.values()), lambda: _uncounted(now), lambda _now, found: found)


def _uncounted(now: Context) -> Work[Answer]:
    """Results that are missing, as when two tabs have written the statistics at the same instant."""
    found: list[Answer] = []
    yield
    for game in now.stored.all_games():
        found.append(Change(game.counted_in))
        yield
    return found
