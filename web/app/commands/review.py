"""Opening the review, and moving through it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from app.events import Happened, Undone
from app.play import Reviewing
from app.review import findings

from .command import IN_PLAY, IN_REVIEW, command

if TYPE_CHECKING:
    from app.session import Session


@command("review", IN_PLAY)
def _open(session: "Session", _value: str) -> None:
    if findings.can_review(session):
        session.play.picked = session.play.waiting = None
        _show(session, Reviewing())


@command("next-step", IN_REVIEW, repeats=True)
def _next_step(session: "Session", _value: str) -> None:
    _step(session, 1)


@command("previous-step", IN_REVIEW, repeats=True)
def _previous_step(session: "Session", _value: str) -> None:
    _step(session, -1)


@command("move", IN_REVIEW)
def _move(session: "Session", number: str) -> None:
    _show_move(session, int(number) - 1)


@command("move-by", IN_REVIEW, repeats=True)
def _move_by(session: "Session", forward: str) -> None:
    _show_move(session, session.game.removed_on(findings.on_show(session).board) + int(forward))


@command("replay", IN_REVIEW)
def _replay(session: "Session", _value: str) -> None:
    review = session.play.review or Reviewing()
    move = review.move if review.move is not None and review.move < session.game.removed else 0
    session.play.review = review._replace(move=move, replaying=not review.replaying)


@command("play-on", IN_REVIEW)
def _play_on(session: "Session", _value: str) -> None:
    """From the board on show, with the review's advice."""
    if session.covered or not (way := findings.way_back(session)):
        return
    game = session.game.rewind(way.played)
    if way.verdict:
        game = game.learn(way.verdict, way.played)
    for pair in way.moves:
        game = replace(game, hinted=pair).play(*pair)  # the player did not find these
    session.advance(replace(game, advice=way.advice), Undone({}))


def _step(session: "Session", forward: int) -> None:
    review = session.play.review or Reviewing()
    # From a move of the player's own choice, either arrow leads back to the findings.
    step = review.step + (forward if review.move is None else 0)
    if 0 <= step < len(findings.steps(session)):
        _show(session, Reviewing(step))


def _show_move(session: "Session", move: int) -> None:
    step = (session.play.review or Reviewing()).step
    _show(session, Reviewing(step, min(max(move, 0), session.game.removed)))


def _show(session: "Session", review: Reviewing) -> None:
    session.play.review = review
    session.events.append(Happened("reviewed"))
