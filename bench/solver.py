"""The solver on the labelled positions, in CPython and in the page's Pyodide, and on the largest board."""

import json
import time
from collections.abc import Iterator
from pathlib import Path

from builder.project import ROOT
from mahjong_connect import Board, solve
from tests.engine import timing

from .lab import Lab
from .player import playing
from .tables import judged, number, table

_CASES = ROOT / "tests" / "engine" / "cases"
_KINDS = {
    "still positions": "positions.jsonl",
    "positions with specials": "specials.jsonl",
    "sliding positions": "slides.jsonl",
}
_MOST_SECONDS = 15


def report(lab: Lab) -> Iterator[str]:
    source, rows = Path(timing.__file__).read_text("utf-8") + "\njson.dumps(measure(cases))", []
    with lab.browser() as browser, playing(lab, browser, with_python=True) as player:
        for kind, file in _KINDS.items():
            cases = (_CASES / file).read_text("utf-8")
            native, names = timing.measure(cases), {"__name__": timing.__name__, "cases": cases}
            in_page = json.loads(player.page.evaluate("parts => probe.python(...parts)", [source, names]))
            rows.append((f"{native['positions']} {kind}", _figures(native), _figures(in_page)))
    board, began = (
        Board.from_code((_CASES / "slow-slide.txt").read_text("utf-8").strip()),
        time.process_time(),
    )
    solve(board)
    seconds = time.process_time() - began
    name = f"A sliding board of 32×32, searched to the limit (target: {_MOST_SECONDS} s)"
    rows.append((name, judged(f"{seconds:.1f} s", met=seconds <= _MOST_SECONDS), ""))
    yield table(("Median, p99 and worst, ms", "CPython", "Pyodide in Chromium"), rows)


def _figures(measured: dict[str, float]) -> str:
    return ", ".join(number(measured[f"{name}_ms"]) for name in ("median", "p99", "worst"))
