"""What the review has found about the game on screen. The solver's part is found in the background."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from app.background.jobs import Job
from app.background.searches import job_key
from app.saves import mistakes
from app.saves.history import Finished, History, merged
from mahjong_connect.game import Game
from mahjong_connect.work import Work

from . import loss, pace, traps
from .step import Step, WayBack

if TYPE_CHECKING:
    from app.session import Session


def can_review(session: "Session") -> bool:
    """Mid-game, only once the player has been told that the board is dead: the offer itself would tell."""
    game = session.game
    told = game.verdict.status == "dead" and (game.hinted or session.shows_verdict)
    return bool(game.removed and (told or game.phase != "playing"))


def wanted(session: "Session") -> Iterator[Job[Any]]:
    game, play, mode = session.game, session.play, session.mode
    still = not game.board.slide
    # A game that is only opened again adds no mistake or history: they may have been reset since.
    fresh = play.removed_here > 0
    if game.phase != "won" and (play.review or (still and game.verdict.status == "dead")):
        yield _story_job(session, keeps_mistake=fresh and mode.keeps_mistakes)
    if _has_traps(session):
        keep = mode.on_traps(game)
        yield Job(_traps_key(game), lambda: traps.find(game), keep, must_finish=game.over and bool(keep))
    if fresh and mode.in_history(game):
        yield _history_job(session)
    if fresh and can_review(session):
        yield Job(job_key("prepare", game), lambda: _prepare(session))


def steps(session: "Session") -> list[Step]:
    """Why the game was lost, where the time went, and its traps."""
    game = session.game
    if game.phase == "won":
        found = [*pace.longest_steps(game), *(traps_found(session) or ())]
    else:
        story = session.jobs.results.get(job_key("story", game), [Step("pending", game.board)])
        found = [*story, *pace.longest_steps(game)]
    return found or [pace.move_step(game, 0)]


def on_show(session: "Session") -> Step:
    review = session.play.review
    if review and review.move is not None:
        return pace.move_step(session.game, review.move)
    found = steps(session)
    return found[min(review.step if review else 0, len(found) - 1)]


def way_back(session: "Session") -> WayBack | None:
    """How to play on from the board on show; None if that is not allowed, or the board is dead."""
    game, step = session.game, on_show(session)
    if not game.can_undo:
        return None
    if step.way_back:
        return step.way_back
    story, dead = steps(session)[0].way_back, game.dead_since
    end = story.played + 1 if story else game.played if dead is None else dead
    boards = [position.board for position in game.positions[:end]]
    return WayBack(boards.index(step.board)) if step.board in boards else None


def traps_found(session: "Session") -> list[Step] | None:
    found: list[Step] | None = session.jobs.results.get(_traps_key(session.game))
    return found


def history(session: "Session") -> History:
    session.store.history.refresh()
    return session.store.history.value


def _prepare(session: "Session") -> Work[None]:
    """Fill the caches, so that the review opens at once."""
    yield
    pace.longest_steps(session.game)
    yield
    pace.blind_spot_in(history(session))


def _has_traps(session: "Session") -> bool:
    game = session.game
    return not game.board.slide and (game.phase == "won" or (game.over and bool(session.mode.on_traps(game))))


def _traps_key(game: Game) -> tuple[object, ...]:
    return *job_key("traps", game), game.undos


def _story_job(session: "Session", *, keeps_mistake: bool) -> Job[list[Step]]:
    game = session.game

    def keep(story: list[Step]) -> None:
        # A mistake is worth trying again only if it could be seen.
        if keeps_mistake and story and story[0].topic == "seen":
            mistake = mistakes.Mistake(story[0].board, max(session.platform.now(), 0))
            session.store.mistakes.update(lambda kept: mistakes.adding(kept, mistake))

    return Job(job_key("story", game), lambda: loss.story_steps(game), keep)


def _history_job(session: "Session") -> Job[Finished]:
    game, kind = session.game, session.mode.kind_name(session.game)
    return Job(
        ("history", game.id),
        lambda: pace.history_entry(game, kind, session.platform.now()),
        lambda finished: session.store.history.update(lambda old: merged(old, (finished,))),
        must_finish=True,
    )
