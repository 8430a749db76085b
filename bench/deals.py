"""How hard each difficulty's still boards and shuffles are, and how long dealing takes in CPython."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from statistics import mean, median
from typing import NamedTuple

from mahjong_connect import deal, shuffle
from mahjong_connect.dealing.choices import SIZES, STYLES
from tests.engine.difficulty import random_play_wins, side_by_side

from .lab import Lab, workers
from .tables import Row, listed, table

PLAYS = 4
TRICKY_SHUFFLE_EVERY = 3  # because it is slow
DIFFICULTIES = dict(zip(STYLES, ("Easy", "Normal", "Hard"), strict=True))
_TARGETS = ("at least 95", "at most 95, 72, 56", "at most 25")


class Sample(NamedTuple):
    millis: float
    side_by_side: int
    wins: dict[str, float]


def report(lab: Lab) -> Iterator[str]:
    seeds = range(lab.count(300, quick=10))
    with workers() as pool:
        samples = {
            case: list(pool.map(partial(_sample, *case), seeds, chunksize=5))
            for case in product(STYLES, SIZES)
        }

    def row(name: str, figure: Callable[[list[Sample]], float]) -> Row:
        return (name, *(listed(figure(samples[style, size]) for size in SIZES) for style in STYLES))

    def wins(board: str, deals: list[Sample]) -> float:
        return 100 * mean(sample.wins[board] for sample in deals if board in sample.wins)

    rows = [
        row("Wins, %", partial(wins, "deal")),
        ("Target, %", *_TARGETS),
        row("Twins side by side", lambda deals: mean(sample.side_by_side for sample in deals)),
        row("Dealing, median, ms", lambda deals: median(sample.millis for sample in deals)),
        row("Wins after a shuffle of the full board, %", partial(wins, "full")),
        row("– of the half-played board", partial(wins, "half-played")),
    ]
    yield table(("Small, Medium, Large", *DIFFICULTIES.values()), rows)


def _sample(style: str, size: str, seed: int) -> Sample:
    began = time.process_time()
    dealt = deal(size, seed, style)
    millis = 1000 * (time.process_time() - began)
    boards = {"deal": dealt.board}
    if style != "tricky" or seed % TRICKY_SHUFFLE_EVERY == 0:
        half = dealt.board
        for pair in dealt.solution[: len(dealt.solution) // 2]:
            half = half.play(*pair)
        boards["full"] = shuffle(dealt.board, seed, style).board
        boards["half-played"] = shuffle(half, seed, style).board
    chance = random.Random(seed)
    wins = {
        name: mean(random_play_wins(board, chance) for _ in range(PLAYS)) for name, board in boards.items()
    }
    return Sample(millis, side_by_side(dealt.board), wins)
