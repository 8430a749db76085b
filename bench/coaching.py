"""The coach's work on games of random play, a step at a time as the page does it. Runs in the browser too."""

import time
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from mahjong_connect import Board, Pair, deal, review
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.solving.deadlock import Deadlock, deadlock_steps
from mahjong_connect.solving.traps import trap_steps
from mahjong_connect.work import Work

Sample = dict[str, Any]


def measure(size: str, games: int) -> dict[str, list[Sample]]:
    wins, losses, deadlocks = [], [], []
    for seed in range(games):
        dealt = deal(size, seed)
        positions, moves = _played(dealt.board, Rng("coach", seed))
        fatal = review(dealt.board, moves).spoiled_by
        wins.append(_timed(trap_steps(dealt.board, moves if fatal is None else dealt.solution, dealt), len))
        if fatal is not None:
            face = dealt.board.tiles[moves[fatal][0]]
            losses.append(_timed(trap_steps(dealt.board, moves, dealt), len))
            deadlocks.append(_timed(deadlock_steps(positions[fatal + 1 :], face), _summary))
    return {"Traps after a win": wins, "Traps after a loss": losses, "Deadlock": deadlocks}


def _played(board: Board, rng: Rng) -> tuple[list[Board], list[Pair]]:
    positions, moves = [board], []
    while pairs := positions[-1].pairs():
        moves.append(pairs[rng.below(len(pairs))])
        positions.append(positions[-1].play(*moves[-1]))
    return positions, moves


def _summary(deadlock: Deadlock | None) -> Sample | None:
    return {"position": deadlock.position, "tiles": len(deadlock.cells)} if deadlock else None


def _timed(work: Work[Any], summary: Callable[[Any], object]) -> Sample:
    marks = [time.perf_counter()]
    try:
        while True:
            next(work)
            marks.append(time.perf_counter())
    except StopIteration as stop:
        marks.append(time.perf_counter())
        step = max(after - before for before, after in pairwise(marks))
        return {"found": summary(stop.value), "ms": 1000 * (marks[-1] - marks[0]), "step_ms": 1000 * step}
