"""How fair and how hard the released levels are, in games that the maker never saw."""

from collections.abc import Iterator
from statistics import mean, median

from mahjong_connect import Board
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.journey import level
from mahjong_connect.journey.worlds import WORLDS

from ..chance import RandomPlay
from .players import StillPlay
from .special_traps import special_trap_rate

_PLAYS = 200
_STRETCHES = (range(1, 21), range(21, 101), range(101, 201), range(201, 301))
_LATER_WORLDS = WORLDS[1:]
_THIRD = 20  # levels, of a later world


def figures(seed: int) -> Iterator[str]:
    """The lines of the two tables in docs/levels.md."""
    yield from _garden(Rng("measure", seed))
    yield ""
    yield from _later_worlds(Rng("measure", seed))


def _garden(rng: Rng) -> Iterator[str]:
    yield "| Levels | Tiles | Watchful: least, mean | Random, still: least, median | Random, sliding: least |"
    yield "|---|---|---|---|---|"
    for numbers in _STRETCHES:
        boards = [level(number).board for number in numbers]
        grades = _grades(boards, rng)
        sliding = [RandomPlay(board).sample(_PLAYS, rng) for board in boards if board.slide]
        least = f"{min(sliding):.1%}" if sliding else "none slides"
        yield f"| {numbers[0]}–{numbers[-1]} | {grades} | {least} |"


def _later_worlds(rng: Rng) -> Iterator[str]:
    yield "| Levels | Tiles | Watchful: least, mean | Random: least, median | Levels with a special's trap |"
    yield "|---|---|---|---|---|"
    for world in _LATER_WORLDS:
        for start in range(0, len(world.levels), _THIRD):
            boards = [level(number).board for number in world.levels[start : start + _THIRD]]
            trapped = sum(special_trap_rate(board, world.specials, _PLAYS, rng) > 0 for board in boards)
            name = f"{world.name.title()} {start + 1}–{start + len(boards)}"
            yield f"| {name} | {_grades(boards, rng)} | {trapped} |"


def _grades(boards: list[Board], rng: Rng) -> str:
    tiles = [len(board.tiles) for board in boards]
    still = [board for board in boards if not board.slide]
    watchful = [StillPlay(board, watchful=True).sample(_PLAYS, rng) for board in still]
    random = [StillPlay(board).sample(_PLAYS, rng) for board in still]
    cells = (
        f"{min(tiles)}–{max(tiles)}",
        f"{min(watchful):.1%}, {mean(watchful):.1%}",
        f"{min(random):.1%}, {median(random):.1%}",
    )
    return " | ".join(cells)
