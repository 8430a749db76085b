"""The list of finished games: the latest ones, and the best wins on each kind of board."""

from collections.abc import Iterable
from typing import NamedTuple

from mahjong_connect.pace import LINES, Search
from mahjong_connect.records.score import Score

BEST_TIMES = 10
_LATEST = 100
_WITH_SEARCHES = 30
MOST_GAMES = 2000


class Finished(NamedTuple):
    id: str
    kind: str
    when: int  # milliseconds since 1970
    outcome: str  # clean, helped or lost; earlier releases say only won or lost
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
    wins = (game for game in history if game.outcome != "lost")
    return sorted(wins, key=lambda game: game.millis)[:BEST_TIMES]


def outcome(score: Score) -> str:
    return "lost" if score.left else "helped" if score.help else "clean"


def merged(ours: History, theirs: History) -> History:
    """Both, oldest first, without what is no longer worth keeping."""
    once = {game.id: game for game in sorted((*ours, *theirs))}
    games = sorted(once.values(), key=lambda game: game.when)
    by_kind: dict[str, list[Finished]] = {}
    for game in games:
        by_kind.setdefault(game.kind, []).append(game)
    best = {game.id for of_kind in by_kind.values() for game in best_wins(of_kind)}
    return tuple(
        game._replace(searches="") if age >= _WITH_SEARCHES and game.searches else game
        for age, game in zip(reversed(range(len(games))), games, strict=True)
        if age < _LATEST or game.id in best
    )[-MOST_GAMES:]
