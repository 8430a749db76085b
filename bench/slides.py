"""Sliding boards in CPython: how hard their deals are, and what the solver and the review decide.

Random play takes a uniformly random legal pair until none is left. Each game asks for a verdict after
every move, as the page does: none is searched for while the last still holds, and a search is guided by
the last solution found. A hint is a guess when its search takes more steps than the page gets through
while it lets a player wait. Seeds are fixed, so only the times vary. Those are processor time, with one
process a core.
"""

import random
import time
import tracemalloc
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import product
from statistics import mean, median
from typing import NamedTuple, TypeVar

from mahjong_connect import Board, Deal, Verdict, deal, solve
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.dealing.dealer import deal_steps
from mahjong_connect.slides import SLIDES
from mahjong_connect.solving.review import review_steps
from mahjong_connect.solving.solver import PAGE_BUDGET, solve_steps, verdict_after
from mahjong_connect.work import Work
from tests.engine.difficulty import random_game, random_play_wins

from .lab import Lab, workers
from .tables import NO_TARGET, Row, number, p99, table, verdict

T = TypeVar("T")

PLAYS = 4
RELAXED_AT_LEAST, TRICKY_AT_MOST = 65, 50
LARGE_DEAL_MS = 50
HINT_STEPS = 6_000  # 800 ms, at a quarter of CPython's speed
DECIDED_AT_LEAST, GUESSES_AT_MOST = 97, 5


class Cost(NamedTuple):
    millis: float = 0
    longest_step: float = 0


class Timed(NamedTuple):
    status: str
    cost: Cost


class Game(NamedTuple):
    hints: list[Timed]  # for each position with a pair
    cold: Timed  # one of those positions, with no guide
    review: Timed | None  # if the game was lost


def report(lab: Lab) -> Iterator[str]:
    with workers() as pool:
        seeds = range(lab.count(100, quick=3))
        head = (f"Random play wins, % of {len(seeds)} Medium deals", *SLIDES, "Mean", "Target", "Result")
        yield table(head, [_difficulty_row(pool, style, seeds) for style in STYLES])
        cases = list(product(SLIDES, range(lab.count(20, quick=1))))
        head = (f"{len(cases)} Large deals, ms", "Median", "Worst", "Longest step", "Target", "Result")
        yield table(
            head, [_deal_row(style, list(pool.map(partial(_deal_cost, style), cases))) for style in STYLES]
        )
        games = {size: list(pool.map(partial(_game, size), cases)) for size in SIZES}
    times = ("Median ms", "p99", "Worst", "Longest step")
    head = (f"{len(cases)} Classic games", "Asked", "Undecided", *times, "Target", "Result")
    yield table(head, [row for size in SIZES for row in _search_rows(size, games[size])])
    yield table(("Search of a uniform layout", "Verdict", "Peak memory, MB"), [_memory_row()])


def _difficulty_row(pool: Executor, style: str, seeds: range) -> Row:
    rates = [100 * mean(pool.map(partial(_wins, style, slide), seeds, chunksize=10)) for slide in SLIDES]
    targets = {
        "relaxed": (f"≥ {RELAXED_AT_LEAST}", verdict(mean(rates) >= RELAXED_AT_LEAST)),
        "tricky": (f"≤ {TRICKY_AT_MOST}", verdict(mean(rates) <= TRICKY_AT_MOST)),
    }
    return (style.capitalize(), *map(round, rates), number(mean(rates)), *targets.get(style, NO_TARGET))


def _deal_row(style: str, costs: list[Cost]) -> Row:
    millis, steps = zip(*costs, strict=True)
    target = f"median ≤ {LARGE_DEAL_MS}", verdict(median(millis) <= LARGE_DEAL_MS)
    return (style.capitalize(), *map(number, (median(millis), max(millis), max(steps))), *target)


def _search_rows(size: str, games: list[Game]) -> Iterator[Row]:
    hints = [hint for game in games for hint in game.hints]
    yield _search_row(f"Hints, {size}", hints, GUESSES_AT_MOST if size == "medium" else None)
    yield _search_row(f"Unguided, {size}", [game.cold for game in games], 100 - DECIDED_AT_LEAST)
    if reviews := [game.review for game in games if game.review]:
        yield _search_row(f"Reviews, {size}", reviews, None)


def _search_row(name: str, searches: list[Timed], most: int | None) -> Row:
    undecided = 100 * mean(search.status == "unknown" for search in searches)
    millis, steps = zip(*(search.cost for search in searches), strict=True)
    times = map(number, (median(millis), p99(millis), max(millis), max(steps)))
    target = (f"≤ {most}%", verdict(undecided <= most)) if most else NO_TARGET
    return (name, len(searches), f"{undecided:.1f}%", *times, *target)


def _memory_row() -> Row:
    """Unlike a deal, a uniform layout is seldom decided."""
    dealt = deal("large", 0, slide="left").board
    faces = random.Random(0).sample(list(dealt.tiles.values()), len(dealt.tiles))
    board = Board(dealt.rows, dealt.cols, dict(zip(dealt.tiles, faces, strict=True)), dealt.slide)
    tracemalloc.start()
    status = solve(board).status
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return ("Large, left", status, number(peak / 1e6))


def _wins(style: str, slide: str, seed: int) -> float:
    board, chance = deal("medium", seed, style, slide).board, random.Random(seed)
    return mean(random_play_wins(board, chance) for _ in range(PLAYS))


def _deal_cost(style: str, case: tuple[str, int]) -> Cost:
    slide, seed = case
    return _timed(deal_steps("large", seed, style, slide))[1]


def _game(size: str, case: tuple[str, int]) -> Game:
    slide, seed = case
    chance, guide = random.Random(f"{slide}{seed}"), deal(size, seed, "classic", slide)
    moves, positions = random_game(guide.board, chance)
    known, hints = Verdict("clearable", guide.solution), []
    for board, move in zip(positions, moves, strict=False):
        cost = Cost()
        if known.status == "unknown":
            known, cost = _timed(solve_steps(board, HINT_STEPS, guide))
        hints.append(Timed(known.status, cost))
        if known.solution:
            guide = Deal(board, known.solution)
        known = verdict_after(board, known, move)
    cold, cold_cost = _timed(solve_steps(chance.choice(positions[:-1]), PAGE_BUDGET))
    review = None
    if positions[-1].tiles:
        found, cost = _timed(review_steps(positions[0], moves, PAGE_BUDGET, guide))
        review = Timed(found.status, cost)
    return Game(hints, Timed(cold.status, cold_cost), review)


def _timed(work: Work[T]) -> tuple[T, Cost]:
    began = last = time.process_time()
    longest = 0.0
    while True:
        try:
            next(work)
        except StopIteration as stop:
            now = time.process_time()
            return stop.value, Cost(1000 * (now - began), 1000 * max(longest, now - last))
        now = time.process_time()
        longest, last = max(longest, now - last), now
