"""The solver's and the dealer's work on the game in play, as jobs."""

from typing import TYPE_CHECKING

from mahjong_connect import Board, Deal, Verdict
from mahjong_connect.game import Game
from mahjong_connect.solving.solver import DEFAULT_BUDGET, PAGE_BUDGET, solve_steps

from .jobs import Job

if TYPE_CHECKING:
    from app.session import Session


def budget(board: Board) -> int:
    return PAGE_BUDGET if board.slide else DEFAULT_BUDGET


def search(session: "Session", played: int) -> Job[Verdict]:
    """Whether the board could be cleared after so many moves."""
    game = session.game
    board = game.positions[played].board

    def learn(verdict: Verdict) -> None:
        session.learn(session.game.learn(verdict, played))
        if game.hinted and verdict.status == "dead":
            session.keep(session.game)  # the review is on offer, and must be after a reload too

    return Job(
        (*job_key("search", game), played), lambda: solve_steps(board, budget(board), game.guide), learn
    )


def shuffle(game: Game) -> Job[Deal]:
    return Job(job_key("shuffle", game), game.next_shuffle)


def job_key(purpose: str, game: Game) -> tuple[object, ...]:
    """It stays the same until the position changes."""
    return purpose, game.id, game.shuffles, game.moves
