"""How fair and how hard the released levels are, in games that the maker never saw."""

from collections.abc import Iterator
from statistics import mean, median

from mahjong_connect.dealing.rng import Rng
from mahjong_connect.journey import level

from ..chance import RandomPlay
from .players import StillPlay

_PLAYS = 200
_STRETCHES = (range(1, 21), range(21, 101), range(101, 201), range(201, 301))


def figures(seed: int) -> Iterator[str]:
    """The lines of the table in docs/levels.md."""
    yield "| Levels | Tiles | Watchful: least, mean | Random, still: least, median | Random, sliding: least |"
    yield "|---|---|---|---|---|"
    rng = Rng("measure", seed)
    for numbers in _STRETCHES:
        boards = [level(number).board for number in numbers]
        tiles = [len(board.tiles) for board in boards]
        still = [board for board in boards if not board.slide]
        watchful = [StillPlay(board, watchful=True).sample(_PLAYS, rng) for board in still]
        random = [StillPlay(board).sample(_PLAYS, rng) for board in still]
        sliding = [RandomPlay(board).sample(_PLAYS, rng) for board in boards if board.slide]
        cells = (
            f"{numbers[0]}–{numbers[-1]}",
            f"{min(tiles)}–{max(tiles)}",
            f"{min(watchful):.1%}, {mean(watchful):.1%}",
            f"{min(random):.1%}, {median(random):.1%}",
            f"{min(sliding):.1%}" if sliding else "none slides",
        )
        yield f"| {' | '.join(cells)} |"
