"""Opening the review, and moving through it."""

from dataclasses import replace

from app.model import Answer, Context, command
from app.model.commands import IN_PLAY, IN_REVIEW
from app.model.events import Happened, Undone
from app.model.play import Reviewing
from app.review import findings


@command("review", IN_PLAY)
def _open(now: Context, _value: str) -> Answer:
    return _show(now, Reviewing()) if findings.can_review(now) else None


@command("next-step", IN_REVIEW, repeats=True)
def _next_step(now: Context, _value: str) -> Answer:
    """From the last it goes round to the first. From a move of the player's own choice, it leads back."""
    review = now.play.review or Reviewing()
    return _show(now, Reviewing((review.step + (review.move is None)) % len(findings.steps(now))))


@command("move", IN_REVIEW)
def _move(now: Context, number: str) -> Answer:
    step = (now.play.review or Reviewing()).step
    return _show(now, Reviewing(step, min(max(int(number) - 1, 0), now.game.removed)))


@command("move-by", IN_REVIEW, repeats=True)
def move_by(now: Context, forward: str) -> Answer:
    return _move(now, str(now.game.removed_on(findings.on_show(now).board) + 1 + int(forward)))


@command("replay", IN_REVIEW)
def _replay(now: Context, _value: str) -> Answer:
    review = now.play.review or Reviewing()
    move = review.move if review.move is not None and review.move < now.game.removed else 0
    return now.play._replace(review=review._replace(move=move, replaying=not review.replaying))


def replay_on(now: Context) -> Answer:
    """Time has passed."""
    if not ((review := now.play.review) and review.replaying):
        return None
    move = min((review.move or 0) + 1, now.game.removed)
    goes_on = move < now.game.removed and not (now.covered or now.game.paused)
    return now.play._replace(review=review._replace(move=move, replaying=goes_on))


@command("play-on", IN_REVIEW)
def _play_on(now: Context, _value: str) -> Answer:
    """From the board on show, with the review's advice."""
    if now.covered or not (way := findings.way_back(now)):
        return None
    game = now.game.rewind(way.played)
    if way.verdict:
        game = game.learn(way.verdict, way.played)
    for pair in way.moves:
        game = replace(game, hinted=pair).play(*pair)  # the player did not find these
    return [Undone({}), now.play._replace(game=replace(game, advice=way.advice), review=None)]


def _show(now: Context, review: Reviewing) -> Answer:
    return [Happened("reviewed"), now.play._replace(review=review, picked=None, waiting=None)]
