"""The solver on the labelled positions, by timing.measure: in CPython, and in the page's own Pyodide.

Both use the wall clock, the only one that a browser has. The browser's ticks in steps of 0.1 ms.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from builder.project import ROOT
from tests.engine import timing

from .lab import Lab
from .play import HINT_MS, SLICE_MS
from .player import playing
from .tables import Row, number, table, verdict

_CASES = ROOT / "tests" / "engine" / "cases"
_FIGURES = {
    "total_ms": "Total",
    "median_ms": "Median",
    "p99_ms": "p99",
    "worst_ms": "Worst",
    "longest_step_ms": "Longest step",
}


def report(lab: Lab) -> Iterator[str]:
    yield _table(lab, "still", (_CASES / "positions.jsonl").read_text("utf-8"))
    yield _table(lab, "sliding", (_CASES / "slides.jsonl").read_text("utf-8"))


def _table(lab: Lab, kind: str, cases: str) -> str:
    native = timing.measure(cases)
    source = Path(timing.__file__).read_text("utf-8") + "\njson.dumps(measure(cases))"
    with lab.browser() as browser, playing(lab, browser, with_python=True) as player:
        names = {"__name__": timing.__name__, "cases": cases}
        in_page = player.page.evaluate("([source, names]) => probe.python(source, names)", [source, names])
    head = (f"{native['positions']} {kind} positions, ms", *_FIGURES.values(), "Target", "Result")
    return table(head, [_row("CPython", native), _row("Pyodide in Chromium", json.loads(in_page))])


def _row(name: str, figures: dict[str, float]) -> Row:
    # A hint may wait for a whole search, and a slice can be no shorter than a step.
    met = figures["p99_ms"] <= HINT_MS and figures["longest_step_ms"] <= SLICE_MS
    target = f"p99 ≤ {HINT_MS}, step ≤ {SLICE_MS}"
    return (name, *(number(figures[key]) for key in _FIGURES), target, verdict(met))
