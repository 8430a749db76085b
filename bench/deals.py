"""How hard each style's deals and shuffles are, and how long dealing takes in CPython.

Random play takes a uniformly random legal pair until none is left, with no shuffles; each board is
played several times. The shuffles are of each dealt board, whole and after half of its solution;
in the tricky style, which is slow, of every third. Seeds are fixed, so only the times vary. Those are
processor time, with one process a core.
"""

import random
import time
from collections.abc import Iterator
from functools import partial
from itertools import product
from statistics import mean, median
from typing import NamedTuple

from mahjong_connect import deal, shuffle
from mahjong_connect.dealing.choices import SIZES, STYLES
from tests.engine.difficulty import random_play_wins, side_by_side

from .lab import Lab, workers
from .tables import Row, number, table, verdict

PLAYS = 4
TRICKY_SHUFFLE_EVERY = 3
RELAXED_AT_LEAST, TRICKY_AT_MOST = 95, 25
CLASSIC_AT_MOST = {"small": 95, "medium": 72, "large": 56}
MOST_SIDE_BY_SIDE = 7


class Sample(NamedTuple):
    millis: float
    side_by_side: int
    wins: dict[str, float]


def report(lab: Lab) -> Iterator[str]:
    seeds = range(lab.count(300, quick=10))
    with workers() as pool:
        rows = [
            _row(style, size, list(pool.map(partial(_sample, style, size), seeds, chunksize=5)))
            for style, size in product(STYLES, SIZES)
        ]
    wins = ("Random play wins", "– shuffled full", "– shuffled half-played")
    times = ("Median ms", "Worst ms")
    yield table((f"{len(seeds)} deals", *wins, "Twins side by side", *times, "Target", "Result"), rows)


def _row(style: str, size: str, samples: list[Sample]) -> Row:
    least, most = {
        "relaxed": (RELAXED_AT_LEAST, 100),
        "classic": (0, CLASSIC_AT_MOST[size]),
        "tricky": (0, TRICKY_AT_MOST),
    }[style]
    rates = {
        name: 100 * mean(sample.wins[name] for sample in samples if name in sample.wins)
        for name in samples[0].wins
    }
    neighbours = mean(sample.side_by_side for sample in samples)
    # The targets are for full boards: a half-empty one has open routes and few choices left to get wrong.
    missed = [name for name in ("deal", "full") if not least <= rates[name] <= most]
    target = f"≥ {least}%" if least else f"≤ {most}%"
    if style == "classic":
        target += f", ≤ {MOST_SIDE_BY_SIDE} twins"
        missed += ["twins"] * (neighbours > MOST_SIDE_BY_SIDE)
    millis = [sample.millis for sample in samples]
    return (
        f"{style.capitalize()}, {size}",
        *(f"{rate:.1f}%" for rate in rates.values()),
        *map(number, (neighbours, median(millis), max(millis))),
        target,
        f"{verdict(not missed)} {', '.join(missed)}".rstrip(),
    )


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
