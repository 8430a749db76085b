"""Which work is worth doing between taps, so that its result is there when the player asks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from app.review import findings

from .jobs import Job
from .searches import search, shuffle

if TYPE_CHECKING:
    from app.session import Session

_CROWDED = 80  # tiles


def wanted(session: "Session") -> Iterator[Job[Any]]:
    """The most urgent first."""
    game, waiting = session.game, session.play.waiting
    if waiting:
        yield waiting.job
    if game.verdict.status == "unknown" and not game.over:
        yield search(session, game.played)
    yield from findings.wanted(session)
    slow_to_shuffle = len(game.board.tiles) > _CROWDED or game.style == "tricky"
    if game.can_shuffle and (game.phase == "stuck" or (slow_to_shuffle and not game.paused)):
        yield shuffle(game)
    yield from session.mode.jobs(game)
