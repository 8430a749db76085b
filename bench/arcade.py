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
from .tables import Row, table, verdict

# For each pace in seconds, the fewest and the most levels that the median run should clear.
TARGETS = {9: (1, 3), 7: (5, 8), 5: (13, 13)}

# What a player does on a level, turn by turn: True for a pair, False for a shuffle.
Turns = list[bool]


def report(lab: Lab) -> Iterator[str]:
    with workers() as pool:
        runs = list(pool.map(_play_every_level, range(lab.count(400, quick=10))))
    head = ("Level", "Board", "Slide", "Bar, s", "Refill, s", "Random play wins", "Shuffles needed")
    yield table(head, (_level_row(index, [run[index] for run in runs]) for index in range(len(LEVELS))))
    head = (
        f"{len(runs)} runs",
        "Levels cleared, median",
        "Finish",
        "Out of time",
        "Stuck",
        "Target",
        "Result",
    )
    yield table(head, (_pace_row(pace, runs) for pace in TARGETS))


def _level_row(index: int, games: list[Turns]) -> Row:
    level = LEVELS[index]
    board = f"{level.size}, {level.style}"
    times = f"{level.millis / 1000:g}", f"{level.refill / 1000:g}"
    wins, shuffles = mean(map(all, games)), mean(turns.count(False) for turns in games)
    return (index + 1, board, level.slide or "still", *times, f"{wins:.0%}", f"{shuffles:.2f}")


def _pace_row(pace: int, runs: list[list[Turns]]) -> Row:
    cleared, endings = zip(*(_time_run(levels, 1000 * pace) for levels in runs), strict=True)
    shares = (f"{endings.count(ending) / len(runs):.0%}" for ending in ("finish", "time", "stuck"))
    least, most = TARGETS[pace]
    target = f"{least} to {most}" if least < most else most
    return (
        f"{pace} s a pair",
        f"{median(cleared):g}",
        *shares,
        target,
        verdict(least <= median(cleared) <= most),
    )


def _time_run(levels: list[Turns], pace: int) -> tuple[int, str]:
    """How many levels are cleared at this pace, and how the run ends."""
    run = Run.start()
    for cleared, turns in enumerate(levels):
        if cleared:
            run = run.next_level(0, levels[cleared - 1].count(False))
        shuffles = run.shuffles
        for turn, is_pair in enumerate(turns, 1):
            shuffles -= not is_pair
            if shuffles < 0:
                return cleared, "stuck"
            if not run.time_left(turn * pace):
                return cleared, "time"
            if is_pair:
                run = run.after_pair(turn * pace)
    return len(levels), "finish"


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
