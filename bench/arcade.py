"""How hard each level of Arcade is, and how far simulated players get.

A player takes a uniformly random legal pair at a steady pace. When there is none they shuffle, which
takes as long as a pair. They use no hints. Seeds are fixed, so the figures never vary.
"""

import random
from collections.abc import Iterator
from statistics import mean, median

from mahjong_connect import deal, shuffle
from mahjong_connect.arcade import LEVELS, Level, Run
from tests.engine.difficulty import random_game

from .lab import Lab, workers
from .tables import Row, table

_PACES = (9, 7, 5)  # seconds a pair

# What a player does on a level, turn by turn: True for a pair, False for a shuffle.
Turns = list[bool]


def report(lab: Lab) -> Iterator[str]:
    with workers() as pool:
        runs = list(pool.map(_play_every_level, range(lab.count(400, quick=10))))
    rows: list[Row] = [
        ("Random play wins, %", *(round(100 * mean(map(all, games))) for games in zip(*runs, strict=True))),
        ("Seconds back for a pair", *(f"{level.refill / 1000:.1f}" for level in LEVELS)),
    ]
    yield table(("Level", *range(1, len(LEVELS) + 1)), rows)
    for pace in _PACES:
        cleared = median(_cleared(run, 1000 * pace) for run in runs)
        yield f"At a steady {pace} s a pair the median run clears {cleared:g} levels."


def _cleared(levels: list[Turns], pace: int) -> int:
    """How many levels are cleared at this pace."""
    run = Run.start()
    for cleared, turns in enumerate(levels):
        if cleared:
            run = run.next_level(0, levels[cleared - 1].count(False))
        shuffles = run.shuffles
        for turn, is_pair in enumerate(turns, 1):
            shuffles -= not is_pair
            if shuffles < 0 or not run.time_left(turn * pace):
                return cleared
            if is_pair:
                run = run.after_pair(turn * pace)
    return len(levels)


def _play_every_level(seed: int) -> list[Turns]:
    chance = random.Random(seed)
    return [_play(level, chance) for level in LEVELS]


def _play(level: Level, chance: random.Random) -> Turns:
    board, turns = deal(level.size, chance.getrandbits(32), level.style, level.slide).board, []
    while True:
        moves, positions = random_game(board, chance)
        turns += [True] * len(moves)
        if not positions[-1].tiles:
            return turns
        turns.append(False)
        board = shuffle(positions[-1], chance.getrandbits(32), level.style).board
