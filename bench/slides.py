"""Sliding boards in CPython: how hard their deals are, and what the solver and the review decide.

Random play takes a uniformly random legal pair until none is left. Each game asks for a verdict after
every move, as the page does: none is searched for while the last still holds, and a search is guided by
the last solution found. A hint is a guess when its search takes more steps than the page gets through
while it lets a player wait.
"""

import random
import tracemalloc
from collections.abc import Iterator
from functools import partial
from itertools import product
from statistics import mean, median
from typing import NamedTuple

from mahjong_connect import Board, Deal, Verdict, deal, solve
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.dealing.dealer import deal_steps
from mahjong_connect.slides import SLIDES
from mahjong_connect.solving.review import review_steps
from mahjong_connect.solving.solver import PAGE_BUDGET, solve_steps, verdict_after
from mahjong_connect.work import finish
from tests.engine.difficulty import random_game, random_play_wins

from .deals import DIFFICULTIES, PLAYS
from .lab import Lab, timed, workers
from .tables import Row, listed, table

HINT_STEPS = 6_000  # 800 ms, at a quarter of CPython's speed


class Game(NamedTuple):
    """The statuses that its searches gave."""

    hints: list[str]  # for each position with a pair
    unguided: list[str]  # for one of those positions
    reviews: list[str]  # one, if the game was lost
    review_millis: list[float]


def report(lab: Lab) -> Iterator[str]:
    seeds, cases = range(lab.count(100, quick=1)), list(product(SLIDES, range(lab.count(20, quick=1))))
    with workers() as pool:
        wins = {
            case: 100 * mean(pool.map(partial(_wins, *case), seeds, chunksize=10))
            for case in product(STYLES, SLIDES)
        }
        dealing = [median(pool.map(partial(_deal_millis, style), cases)) for style in STYLES]
        rows: list[Row] = [
            (f"`{a}`, `{b}`", *(listed([wins[style, a], wins[style, b]]) for style in STYLES))
            for a, b in zip(SLIDES[::2], SLIDES[1::2], strict=True)
        ]
        rows.append(
            ("**Mean, %**", *(f"**{mean(wins[style, each] for each in SLIDES):.1f}**" for style in STYLES))
        )
        rows.append((f"Dealing Large, median of {len(cases)}, ms", *map(round, dealing)))
        yield table(("Slide", *DIFFICULTIES.values()), rows)
        columns = [_column(list(pool.map(partial(_game, size), cases))) for size in SIZES]
    names = (
        "A hint after every move, guided",
        "One position of each game, with no guide",
        "The review of a loss: no fatal move proved",
        "That review: median, worst, ms",
    )
    yield table(("", *map(str.capitalize, SIZES)), zip(names, *columns, strict=True))
    yield f"A search of a Large board that runs to its limit uses at most {_megabytes():.0f} MB."


def _column(games: list[Game]) -> list[str]:
    *searches, millis = ([each for game in part for each in game] for part in zip(*games, strict=True))
    undecided = (f"{found.count('unknown') / (len(found) or 1):.1%}" for found in searches)
    return [*undecided, listed([median(millis), max(millis)]) if millis else ""]


def _megabytes() -> float:
    """Unlike a deal, a uniform layout is seldom decided."""
    dealt = deal("large", 0, slide="left").board
    faces = random.Random(0).sample(list(dealt.tiles.values()), len(dealt.tiles))
    board = Board(dealt.rows, dealt.cols, dict(zip(dealt.tiles, faces, strict=True)), dealt.slide)
    tracemalloc.start()
    solve(board)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def _wins(style: str, slide: str, seed: int) -> float:
    board, chance = deal("medium", seed, style, slide).board, random.Random(seed)
    return mean(random_play_wins(board, chance) for _ in range(PLAYS))


def _deal_millis(style: str, case: tuple[str, int]) -> float:
    slide, seed = case
    return timed(deal_steps("large", seed, style, slide))[1]


def _game(size: str, case: tuple[str, int]) -> Game:
    slide, seed = case
    chance, guide = random.Random(f"{slide}{seed}"), deal(size, seed, "classic", slide)
    moves, positions = random_game(guide.board, chance)
    known, hints = Verdict("clearable", guide.solution), []
    for board, move in zip(positions, moves, strict=False):
        if known.status == "unknown":
            known = finish(solve_steps(board, HINT_STEPS, guide))
        hints.append(str(known.status))
        if known.solution:
            guide = Deal(board, known.solution)
        known = verdict_after(board, known, move)
    unguided = solve(chance.choice(positions[:-1]), PAGE_BUDGET).status
    if not positions[-1].tiles:
        return Game(hints, [unguided], [], [])
    found, millis = timed(review_steps(positions[0], moves, PAGE_BUDGET, guide))
    return Game(hints, [unguided], [found.status], [millis])
