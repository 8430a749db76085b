"""Why a game was lost: the fatal move, the tiles that it left stuck, and a way to win instead."""

from collections.abc import Iterator
from itertools import islice

from mahjong_connect import Board, Pair, Review, Verdict
from mahjong_connect.game import Game
from mahjong_connect.solving.deadlock import FEW_TILES, deadlock_steps, smallest_deadlock_steps
from mahjong_connect.solving.review import review_steps
from mahjong_connect.work import Work

from .step import Step, Topic, WayBack, other_twins, wrong_pair
from .verdicts import budget

_SLIDING_MOVES_SHOWN = 3
_WITHOUT_A_STORY: dict[str, Topic] = {"sound": "no blame", "dead": "never"}


def story_steps(game: Game) -> Work[list[Step]]:
    review = yield from review_steps(game.start, game.moves, budget(game.start), game.guide)
    if review.status == "sound" and game.shuffles:
        return []  # a wrong move may have come before the shuffle
    if review.clearable_at is None or not review.solution:
        return [Step(_WITHOUT_A_STORY.get(review.status, "too hard"), game.board)]
    better = review.better or review.solution[0]
    way = WayBack(review.clearable_at, (), Verdict("clearable", review.solution), better)
    return _sliding(game, review, way) if game.start.slide else (yield from _still(game, way, better))


def _still(game: Game, way: WayBack, better: Pair) -> Work[list[Step]]:
    board, *since = (position.board for position in game.positions[way.played : game.played + 1])
    face = board.tiles[better[0]]
    seen = yield from smallest_deadlock_steps(since[0], FEW_TILES)
    steps = [wrong_pair("seen" if seen else "unseen", board, game.moves[way.played])._replace(way_back=way)]
    stuck = [(since[0], seen)]
    if not seen:
        if caused := (yield from deadlock_steps(since, face)):
            stuck.append((since[caused.position], caused.cells))
        stuck.append((since[-1], (yield from smallest_deadlock_steps(since[-1]))))
    if found := [Step("deadlock", on, highlighted=cells) for on, cells in stuck if cells]:
        steps.append(min(found, key=lambda step: len(step.highlighted)))
    steps.append(
        Step("other way", board, face, good=better, highlighted=other_twins(board, better), way_back=way)
    )
    for step in _rescue(board, way):
        if step.good == better:
            return steps if step.board is board else [*steps, step]
        assert step.way_back
        steps.append(
            step._replace(
                topic="first", highlighted=frozenset(better), way_back=step.way_back._replace(advice=better)
            )
        )
    return steps


def _sliding(game: Game, review: Review, way: WayBack) -> list[Step]:
    board = game.positions[way.played].board
    opening = Step("not lost yet", board, way_back=way)
    if review.spoiled_by is not None:
        fatal = game.moves[review.spoiled_by]
        opening = Step("fatal", board, board.tiles[fatal[0]], bad=fatal, way_back=way)
    return [opening, *islice(_rescue(board, way), _SLIDING_MOVES_SHOWN)]


def _rescue(board: Board, way: WayBack) -> Iterator[Step]:
    """The solution, a pair at a time."""
    solution = (way.verdict and way.verdict.solution) or ()
    for made, pair in enumerate(solution):
        here = way._replace(moves=solution[:made], advice=pair)
        yield Step("way on", board, board.tiles[pair[0]], good=pair, way_back=here)
        board = board.play(*pair)
