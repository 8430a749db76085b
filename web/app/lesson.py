"""A review, made ready to show."""

from typing import NamedTuple

from mahjong_connect import Board, Pair, Review, Route
from mahjong_connect.game import Game


class Lesson(NamedTuple):
    """The position before the fatal move, the pair played, and the pair that would have worked."""

    move: int
    board: Board
    played: Route
    better: Route
    better_joins_now: bool
    solution: tuple[Pair, ...]


def lesson(game: Game, review: Review) -> Lesson | None:
    """None when no move was to blame, or none could be found."""
    if review.spoiled_by is None or review.better is None or review.solution is None:
        return None
    board = later = game.position(review.spoiled_by)
    played = board.route(*game.moves[review.spoiled_by])
    for move in review.solution:
        if played and (better := later.route(*review.better)):
            return Lesson(review.spoiled_by, board, played, better, later is board, review.solution)
        later = later.play(*move)
    return None
