"""The ways to a level."""

from collections.abc import Iterator
from typing import Any

from app.model import Answer, Context, command, links
from app.model.answers import GoTo, Job, Start
from app.model.links import Link
from app.modes.mode import Mode, start_board
from app.review.verdicts import verdict_job
from app.text import _, names
from mahjong_connect.journey import COUNT, level

from . import card, screen
from . import map as the_map
from .rules import SAVED_AS, STARS, JourneyGame, place


def _start(now: Context, number: int) -> Start:
    return start_board(now, JourneyGame, level(number).board, number=number)


@command("level")
def _choose(now: Context, number: str) -> Answer:
    """Start that level, or go back to it if it is the one in progress."""
    game = now.saved(JourneyGame)
    in_progress = game and game.number == int(number) and game.phase != "won"
    return GoTo(JourneyGame.mode) if in_progress else _start(now, int(number))


def _open(now: Context, _link: Link | None = None) -> Answer:
    """A reload keeps what was on screen, such as the card of a win."""
    return GoTo(JourneyGame.mode) if now.starting else _choose(now, str(place(now)))


def _open_level(now: Context, link: Link) -> Answer:
    if not (number := links.number_in(link["level"], COUNT)):
        text = names.quoted(link["level"])
        raise ValueError(_("There is no level “{text}”. They go from 1 to {last}.", text=text, last=COUNT))
    game = now.saved(JourneyGame)
    return GoTo(game.mode) if game and game.number == number else _start(now, number)


def _new_game(now: Context) -> Answer:
    game = now.saved(JourneyGame)
    return _start(now, STARS.next_number(now.records, game.number if game else 0))


def _next_level(now: Context, game: JourneyGame) -> Answer:
    if game.phase != "won":
        return None
    return _start(now, game.number + 1) if game.number < COUNT else the_map.show


def _jobs(now: Context, game: JourneyGame) -> Iterator[Job[Any]]:
    # Pairs may have gone before the verdict came, so the fatal one may be an earlier one.
    if (dead := game.dead_since) and game.positions[dead - 1].verdict.status == "unknown":
        yield verdict_job(game, dead - 1)
    yield the_map.preparing(now)


JOURNEY = Mode(
    JourneyGame,
    saved_as=SAVED_AS,
    new_game=_new_game,
    retry=lambda now, game: _start(now, game.number),
    describe=screen.describe,
    ending=card.ending,
    open=_open,
    links={"level": _open_level, "journey": _open},
    next_level=_next_level,
    show_list=the_map.show,
    jobs=_jobs,
    section=screen.SECTION,
)
