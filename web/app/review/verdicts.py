"""Asking the solver whether the game on screen can be cleared."""

from app.model import Context
from app.model.answers import Job
from app.model.play import Play
from mahjong_connect import Board, Verdict
from mahjong_connect.game import Game
from mahjong_connect.solving.solver import DEFAULT_BUDGET, PAGE_BUDGET, solve_steps


def budget(board: Board) -> int:
    return PAGE_BUDGET if board.slide else DEFAULT_BUDGET


def verdict_job(game: Game, played: int) -> Job[Verdict]:
    """On the board after so many moves."""
    board = game.positions[played].board

    def learn(now: Context, verdict: Verdict) -> Play:
        return now.play._replace(game=now.game.learn(verdict, played))

    return Job(job_key(played, game), lambda: solve_steps(board, budget(board), game.guide), learn)


def job_key(purpose: object, game: Game) -> tuple[object, ...]:
    """It stays the same until the position changes."""
    return purpose, game.id, game.shuffles, game.moves
