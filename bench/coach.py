"""What the coach finds in games of random play, and how long it takes: in CPython and in the page's Pyodide.

Each seed's classic deal is played once at random. A lost game is searched for its deadlock and its traps.
Won games are that play-through if it won, or else the deal's own solution. Times are by the wall clock.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
from typing import Any

from mahjong_connect.dealing.choices import SIZES

from . import coaching
from .lab import Lab
from .play import SLICE_MS
from .player import playing
from .tables import Row, number, table, verdict

MEDIUM_TRAPS_MS = 2000

Samples = dict[str, list[dict[str, Any]]]


def report(lab: Lab) -> Iterator[str]:
    games = lab.count(200, quick=20)
    native = {size: coaching.measure(size, games) for size in SIZES}
    source = Path(coaching.__file__).read_text("utf-8") + "\nimport json\njson.dumps(measure(size, games))"
    with lab.browser() as browser, playing(lab, browser, with_python=True) as player:
        names = {"__name__": coaching.__name__, "size": "medium", "games": games}
        in_page = player.page.evaluate("([source, names]) => probe.python(source, names)", [source, names])

    traps = ("Traps a win", "Wins with none")
    losses = ("Losses", "Explained by a deadlock", "– at once", "Median tiles")
    yield table((f"{games} deals", *traps, *losses), (_findings(*each) for each in native.items()))
    runs = [("CPython", *each) for each in native.items()] + [("Pyodide", "medium", json.loads(in_page))]
    head = ("Time, ms", "Games", "Median", "p95", "Worst", "Longest step", "Target", "Result")
    yield table(head, (_times(job, *run) for job in native["medium"] for run in runs))


def _findings(size: str, samples: Samples) -> Row:
    traps = [sample["found"] for sample in samples["Traps after a win"]]
    losses = [sample["found"] for sample in samples["Deadlock"]]
    explained = [deadlock for deadlock in losses if deadlock]
    return (
        size.capitalize(),
        f"{mean(traps):.2f}",
        f"{traps.count(0) / len(traps):.0%}",
        len(losses),
        len(explained),
        sum(deadlock["position"] == 0 for deadlock in explained),
        f"{median(deadlock['tiles'] for deadlock in explained):g}" if explained else "",
    )


def _times(job: str, python: str, size: str, samples: Samples) -> Row:
    name = f"{job}, {size}, {python}"
    totals = sorted(sample["ms"] for sample in samples[job])
    if not totals:
        return (name, 0, *[""] * 6)
    p95 = totals[len(totals) * 95 // 100]
    step = max(sample["step_ms"] for sample in samples[job])
    target, met = f"step ≤ {SLICE_MS}", step <= SLICE_MS
    if size == "medium" and job.startswith("Traps"):
        target, met = f"p95 ≤ {MEDIUM_TRAPS_MS}, {target}", met and p95 <= MEDIUM_TRAPS_MS
    return (name, len(totals), *map(number, (median(totals), p95, totals[-1], step)), target, verdict(met))
