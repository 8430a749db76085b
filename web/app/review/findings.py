"""What the review has found about the game on screen. The solver's part is found in the background."""

from collections.abc import Iterator
from typing import Any

from app.model import Answer, Context, history, mistakes
from app.model.answers import Change, Job
from app.model.game import ModeGame
from app.model.history import Finished
from mahjong_connect.work import Work

from . import loss, pace, traps
from .step import Step, WayBack
from .verdicts import job_key


def can_review(now: Context) -> bool:
    """Mid-game, only once the player has been told that the board is dead: the offer itself would tell."""
    game = now.game
    told = game.verdict.status == "dead" and (game.hinted or now.shows_verdict)
    return bool(game.removed and (told or game.phase != "playing"))


def jobs(now: Context) -> Iterator[Job[Any]]:
    game, still, won = now.game, not now.game.board.slide, now.game.phase == "won"
    # A game that is only opened again adds no mistake or history: they may have been reset since.
    fresh = now.play.removed_here > 0
    if not won and (now.play.review or (still and game.verdict.status == "dead")):
        keep = _keep_mistake if fresh and game.timed else None  # other boards can be tried again as they are
        yield Job(job_key("story", game), lambda: loss.story_steps(game), keep)
    if still and won:
        yield traps_job(game)
    if fresh and (game.over and not game.practice if game.timed else won):
        yield _history_job(game, now.moment)
    if fresh and can_review(now):
        yield Job(job_key("prepare", game), lambda: _prepare(now))


def steps(now: Context) -> list[Step]:
    """Why the game was lost, where the time went, and its traps."""
    game = now.game
    if game.phase == "won":
        found = of_a_win(now)
    else:
        story = now.results.get(job_key("story", game), [Step("pending", game.board)])
        found = [*story, *pace.longest_steps(game)]
    if game.phase == "won" and any(game.searches) and not pace.longest_steps(game):
        found = [Step("steady", game.first), *found]
    return found or [pace.move_step(game, 0)]


def of_a_win(now: Context) -> list[Step]:
    return [*pace.longest_steps(now.game), *(traps_found(now) or ())]


def on_show(now: Context) -> Step:
    review = now.play.review
    if review and review.move is not None:
        return pace.move_step(now.game, review.move)
    found = steps(now)
    return found[min(review.step if review else 0, len(found) - 1)]


def way_back(now: Context) -> WayBack | None:
    """How to play on from the board on show; None if that is not allowed, or the board is dead."""
    game, step = now.game, on_show(now)
    if not game.can_undo:
        return None
    if step.way_back:
        return step.way_back
    story, dead = steps(now)[0].way_back, game.dead_since
    end = story.played + 1 if story else game.played if dead is None else dead
    boards = [position.board for position in game.positions[:end]]
    return WayBack(boards.index(step.board)) if step.board in boards else None


def traps_job(game: ModeGame) -> Job[list[Step]]:
    return Job(job_key(("traps", game.undos), game), lambda: traps.find(game))


def traps_found(now: Context) -> list[Step] | None:
    return now.results.get(traps_job(now.game).key)


def _prepare(now: Context) -> Work[None]:
    """Fill the caches, so that the review opens at once."""
    yield
    pace.longest_steps(now.game)
    yield
    pace.blind_spot_in(now.stored.read_history())


def _keep_mistake(now: Context, story: list[Step]) -> Answer:
    """A fatal move is worth trying again only if it could be seen."""
    if not (story and story[0].topic == "seen"):
        return None
    mistake = mistakes.Mistake(story[0].board, max(now.moment, 0))
    return Change(mistakes=lambda kept: mistakes.adding(kept, mistake))


def _history_job(game: ModeGame, moment: int) -> Job[Finished]:
    def keep(_now: Context, finished: Finished) -> Answer:
        return Change(history=lambda old: history.merged(old, (finished,)))

    return Job(("history", game.id), lambda: pace.history_entry(game, moment), keep, must_finish=True)
