"""The traps and deadlocks in games of random play, and how long they take to find in CPython."""

from collections.abc import Iterator
from statistics import mean, median

from mahjong_connect import Board, Pair, deal, review
from mahjong_connect.dealing.choices import SIZES
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.solving.deadlock import deadlock_steps
from mahjong_connect.solving.traps import trap_steps

from .lab import Lab, timed
from .tables import listed, percentile, table

_NAMES = (
    "Traps in a win, mean",
    "Wins with no trap",
    "Finding them: median, p95, ms",
    "Losses that a deadlock explains",
    "Its tiles, median",
    "Finding it: median, worst, ms",
)


def report(lab: Lab) -> Iterator[str]:
    columns = [_column(size, lab.count(200, quick=20)) for size in SIZES]
    yield table(("", *map(str.capitalize, SIZES)), zip(_NAMES, *columns, strict=True))


def _column(size: str, games: int) -> list[str]:
    wins, losses = [], []
    for seed in range(games):
        dealt = deal(size, seed)
        positions, moves = _played(dealt.board, Rng("traps", seed))
        fatal = review(dealt.board, moves).spoiled_by
        wins.append(timed(trap_steps(dealt.board, moves if fatal is None else dealt.solution, dealt)))
        if fatal is not None:
            losses.append(timed(deadlock_steps(positions[fatal + 1 :], dealt.board.tiles[moves[fatal][0]])))
    traps, tiles = [len(found) for found, _ in wins], [len(found.cells) for found, _ in losses if found]
    trap_millis, deadlock_millis = [millis for _, millis in wins], [millis for _, millis in losses]
    return [
        f"{mean(traps):.2f}",
        f"{traps.count(0) / games:.0%}",
        listed([median(trap_millis), percentile(trap_millis, 95)]),
        f"{len(tiles)} of {len(losses)}",
        f"{median(tiles):g}" if tiles else "",
        listed([median(deadlock_millis), max(deadlock_millis)]) if losses else "",
    ]


def _played(board: Board, rng: Rng) -> tuple[list[Board], list[Pair]]:
    positions, moves = [board], []
    while pairs := positions[-1].pairs():
        moves.append(pairs[rng.below(len(pairs))])
        positions.append(positions[-1].play(*moves[-1]))
    return positions, moves
