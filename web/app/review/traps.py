"""The traps of a still game, and whether the player avoided each."""

from mahjong_connect.game import Game, Position, replay
from mahjong_connect.solving.review import review_steps
from mahjong_connect.solving.traps import trap_steps
from mahjong_connect.tiles import Face
from mahjong_connect.work import Work

from .step import Step, wrong_pair


def find(game: Game) -> Work[list[Step]]:
    """A step for each face that was a trap. A fatal pair that was undone was not avoided."""
    steps: dict[Face | None, Step] = {}
    for start, moves in game.stretches:
        positions = replay(Position(start), moves)
        for trap in (yield from trap_steps(start, moves[: len(positions) - 1])):
            if trap.fell or trap.face not in steps:
                board = positions[trap.played].board
                steps[trap.face] = wrong_pair("taken" if trap.fell else "avoided", board, trap.pair)
    for start, moves in game.dead_ends:
        positions = replay(Position(start), moves)
        fatal = (yield from review_steps(start, moves[: len(positions) - 1])).spoiled_by
        if fatal is not None:
            step = wrong_pair("taken", positions[fatal].board, moves[fatal])
            steps[step.face] = step
    return sorted(steps.values(), key=lambda step: -len(step.board.tiles))
