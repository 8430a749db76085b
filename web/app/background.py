"""Which work is worth doing between taps, so that its result is there when the player asks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mahjong_connect import Deal, Review, Verdict
from mahjong_connect.game import Game
from mahjong_connect.solving.review import review_steps
from mahjong_connect.solving.solver import solve_steps

from . import coach
from .activities import Asking, Paused, Waiting
from .coach import Page, Story
from .jobs import Job
from .saves.mistakes import KEPT_MISTAKES
from .state import State

_CROWDED = 112  # tiles


def wanted(state: State) -> Iterator[Job[Any]]:
    """The most urgent first."""
    game, activity = state.game, state.activity
    match activity:
        case Waiting(job=job) | Paused(Waiting(job=job)):
            yield job
    if game.verdict.status == "unknown" and not game.over:
        yield search(state)
    if has_traps(game):
        yield traps(state)
    # Not for a game that is only being looked at again: its mistake may have been solved since.
    playing_still = state.last_pair_at is not None and not game.board.slide
    if state.mode.keeps_mistakes and playing_still and (dead_since := game.dead_since):
        yield _mistake(state, dead_since)
    # Only a crowded board is slow to shuffle, and a tricky one too slow to prepare after every move.
    crowded = len(game.board.tiles) > _CROWDED and game.style != "tricky"
    if game.can_shuffle and (crowded or game.phase == "stuck"):
        yield shuffle(state)
    if isinstance(activity, Asking):
        yield activity.if_yes.job
    yield from state.mode.ahead(state.round)


def has_traps(game: Game) -> bool:
    """Whether it is time to count them."""
    return not game.board.slide and (game.phase == "won" or (game.over and game.day is not None))


def search(state: State) -> Job[Verdict]:
    game = state.game

    def learn(verdict: Verdict) -> None:
        state.learn(state.game.learn(verdict, game.played))
        if game.hinted and verdict.status == "dead":
            state.save()  # the review is on offer, and must be after a reload too

    board = game.board
    return Job(_about("search", game), lambda: solve_steps(board, coach.budget(board), game.guide), learn)


def shuffle(state: State) -> Job[Deal]:
    return Job(_about("shuffle", state.game), state.game.next_shuffle)


def story(state: State) -> Job[Story]:
    game = state.game
    return Job(_about("story", game), lambda: coach.story_steps(game))


def traps(state: State) -> Job[tuple[Page, ...]]:
    game, score, records = state.game, state.round.score, state.store.records

    def add_to_the_day(pages: tuple[Page, ...]) -> None:
        if (day := game.day) and not game.practice and records.value.days.scores.get(day) == score:
            told = score._replace(traps=tuple(page.topic == "trap" for page in pages))
            records.update(lambda old: replace(old, days=old.days.after(day, told)))

    key = _about("traps", game)
    return Job(key, lambda: coach.trap_pages_steps(game), add_to_the_day, lasting=game.day is not None)


def _mistake(state: State, dead_since: int) -> Job[Review]:
    game, moves = state.game, state.game.moves[:dead_since]

    def keep(review: Review) -> None:
        if review.spoiled_by is not None:
            board = game.positions[review.spoiled_by].board
            state.store.mistakes.update(
                lambda kept: kept if board in kept else (*kept, board)[-KEPT_MISTAKES:]
            )

    key = ("mistake", game.id, game.shuffles, moves)
    return Job(key, lambda: review_steps(game.start, moves, guide=game.guide), keep)


def _about(purpose: str, game: Game) -> tuple[object, ...]:
    return purpose, game.id, game.shuffles, game.moves
