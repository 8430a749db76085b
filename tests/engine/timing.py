"""Time the solver on labelled positions, and check its verdicts. The benchmark uses this."""

import json
import time
from collections.abc import Callable

from mahjong_connect.board import Board
from mahjong_connect.solving.solver import Verdict, solve_steps

Clock = Callable[[], float]


def measure(cases: str, clock: Clock = time.perf_counter) -> dict[str, float]:
    """Solve each JSON line of `cases` a step at a time, as the page does. Runs in the browser too."""
    totals, longest_step = [], 0.0
    for number, line in enumerate(cases.splitlines(), 1):
        case = json.loads(line)
        verdict, steps = _timed(Board.parse(case["board"], case.get("slide")), clock)
        if verdict.status != case["verdict"]:
            raise AssertionError(f"line {number} is {case['verdict']}, but the solver says {verdict.status}")
        totals.append(sum(steps))
        longest_step = max(longest_step, *steps)
    totals.sort()
    return {
        "positions": len(totals),
        "total_ms": 1000 * sum(totals),
        "median_ms": 1000 * totals[len(totals) // 2],
        "p99_ms": 1000 * totals[len(totals) * 99 // 100],
        "worst_ms": 1000 * totals[-1],
        "longest_step_ms": 1000 * longest_step,
    }


def _timed(board: Board, clock: Clock) -> tuple[Verdict, list[float]]:
    steps: list[float] = []
    start = clock()
    work = solve_steps(board)
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value, [*steps, clock() - start]
        now = clock()
        steps.append(now - start)
        start = now
