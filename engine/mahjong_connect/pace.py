"""How long a player looks for each pair, and whether one kind of line takes them longer.

search      the playing time spent on one position
blind spot  a kind of line: when no easier kind is open, this player's searches are clearly longer
"""

from collections import Counter
from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

from .board import Board, terrain
from .routes.lines import crossed
from .tiles import Pair

LINES = ("straight", "one-turn", "two-turns", "border")  # from the easiest
_STRAIGHT, _ONE_TURN, _TWO_TURNS, _BORDER = LINES

# What a long search must show.
_LONG_MILLIS, _LONG_TIMES_MEDIAN, _LONG_FEWEST_TILES = 6_000, 2, 6

# What a blind spot must show.
_FEWEST = 12  # searches with that kind of line, and as many with other kinds
_SLOWER_BY = 1.55  # times
_STANDARD_ERRORS = 3.6

_SHORTEST = 300  # milliseconds: less than this is tapping, not looking
_STRETCH = 8  # searches in a row, through which a player's speed is taken to stay the same
_APART = 1000  # makes one number of a stretch and a count


class Search(NamedTuple):
    millis: int
    line: str  # the easiest kind that was open
    pairs: int  # how many were open


def search_on(board: Board, millis: int) -> Search:
    """The search of a player who looked at `board` for that long; ValueError if no pair joins."""
    pairs = board.pairs()
    if not pairs:
        raise ValueError("the board has no pair that joins")
    return Search(millis, _easiest_line(board, pairs), len(pairs))


def is_long(board: Board, millis: int, median: int) -> bool:
    """Whether it stands out in a game with that median. The last two pairs leave nothing to look for."""
    return millis >= max(_LONG_MILLIS, _LONG_TIMES_MEDIAN * median) and len(board.tiles) >= _LONG_FEWEST_TILES


def _easiest_line(board: Board, pairs: list[Pair]) -> str:
    # Finding a best route is slow, so the two easy kinds are tried directly.
    ground = terrain(board)
    is_clear = ground.occupied.isdisjoint
    if any(is_clear(crossed((a, b))) for a, b in pairs if a[0] == b[0] or a[1] == b[1]):
        return _STRAIGHT
    bends = ((a, corner, b) for a, b in pairs for corner in ((a[0], b[1]), (b[0], a[1])))
    if any(bend[1] not in ground.occupied and is_clear(crossed(bend)) for bend in bends):
        return _ONE_TURN
    for pair in pairs:
        route = ground.best_route(*pair)
        assert route
        if all(0 <= row < board.rows and 0 <= col < board.cols for row, col in route):
            return _TWO_TURNS
    return _BORDER


def blind_spot(games: Sequence[Sequence[Search]]) -> str | None:
    """The kind of line on which the player is clearly slower; None on too little evidence.

    Hard lines come with full boards and few open pairs, which slow everyone. So this is a regression
    that compares like with like: the same stretch of a game, and the same number of open pairs.
    """
    lines, times, same_game, same_pairs = [], [], [], []
    for number, game in enumerate(games):
        for index, search in enumerate(game):
            lines.append(search.line)
            times.append(log(max(search.millis, _SHORTEST)))  # so that one long stall weighs little
            same_game.append(index // _STRETCH * _APART + number)
            same_pairs.append(index // _STRETCH * _APART + search.pairs)
    groupings = (same_game, same_pairs) * 2  # twice, because each disturbs the other
    delays = _unexplained(times, groupings)

    def lateness(line: str) -> float:
        own = [delay for delay, other in zip(delays, lines, strict=True) if other == line]
        return sum(own) / sqrt(len(own) * (len(lines) - len(own)))

    common = [line for line in LINES if _FEWEST <= lines.count(line) <= len(lines) - _FEWEST]
    if not common:
        return None
    suspect = max(common, key=lateness)
    marks = _unexplained([float(line == suspect) for line in lines], groupings)
    evidence = _dot(marks, marks)
    if evidence < 1:  # it never stands beside another kind
        return None
    slower_by = _dot(marks, delays) / evidence
    error = sqrt(_dot(delays, delays) / len(delays) / evidence)
    return suspect if slower_by > max(log(_SLOWER_BY), _STANDARD_ERRORS * error) else None


def _unexplained(values: list[float], groupings: Sequence[list[int]]) -> list[float]:
    """What is left of each value once the mean of its group is taken off, for each grouping in turn."""
    for groups in groupings:
        sums, counts = dict.fromkeys(groups, 0.0), Counter(groups)
        for value, group in zip(values, groups, strict=True):
            sums[group] += value
        values = [value - sums[group] / counts[group] for value, group in zip(values, groups, strict=True)]
    return values


def _dot(one: list[float], other: list[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))
