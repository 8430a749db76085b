"""The list of finished games: the latest ones, and the best wins on each kind of board."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mahjong_connect.pace import LINES, Search

from .fields import LARGEST, LAST_MOMENT, Fields, of_type
from .format import Format

BEST_TIMES = 10
_LATEST = 100
_WITH_SEARCHES = 30
_MOST = 2000
# One text for each game, since thousands of them must be read in a moment. A search is LINE:PAIRS:TENTHS.
_GAME = re.compile(
    r"(\w{1,32}) ([a-z/-]{1,40}) (\d{1,16}) (won|lost) (\d{1,16}) (\d{1,16})"
    r"((?: [0-3]:\d{1,3}:\d{1,15}){0,72})",
    re.ASCII,
)


class Finished(NamedTuple):
    id: str
    kind: str
    when: int  # milliseconds since 1970
    outcome: str
    millis: int
    pace: int  # its median search, or 0
    searches: str = ""


History = tuple[Finished, ...]


def write_searches(searches: Iterable[Search]) -> str:
    return "".join(f" {LINES.index(line)}:{pairs}:{millis // 100}" for millis, line, pairs in searches)


def read_searches(game: Finished) -> list[Search]:
    found = (map(int, search.split(":")) for search in game.searches.split())
    return [Search(tenths * 100, LINES[line], pairs) for line, pairs, tenths in found]


def best_wins(history: Iterable[Finished]) -> list[Finished]:
    return sorted((game for game in history if game.outcome == "won"), key=lambda game: game.millis)[
        :BEST_TIMES
    ]


def merged(ours: History, theirs: History) -> History:
    """Both, oldest first, without what is no longer worth keeping."""
    games = sorted({game.id: game for game in (*theirs, *ours)}.values(), key=lambda game: game.when)
    by_kind: dict[str, list[Finished]] = {}
    for game in games:
        by_kind.setdefault(game.kind, []).append(game)
    best = {game.id for of_kind in by_kind.values() for game in best_wins(of_kind)}
    return tuple(
        game._replace(searches="") if age >= _WITH_SEARCHES and game.searches else game
        for age, game in zip(reversed(range(len(games))), games, strict=True)
        if age < _LATEST or game.id in best
    )[-_MOST:]


def _finished(value: object) -> Finished:
    if not (found := _GAME.fullmatch(of_type(str)(value))):
        raise ValueError(value)
    game_id, kind, when, outcome, millis, pace, searches = found.groups()
    return Finished(
        game_id, kind, min(int(when), LAST_MOMENT), outcome, min(int(millis), LARGEST), int(pace), searches
    )


def _read(fields: Fields) -> History:
    return tuple(fields.items("games", _finished, _MOST))


FORMAT = Format(
    _read, lambda history: {"games": [" ".join(map(str, game[:-1])) + game.searches for game in history]}
)
