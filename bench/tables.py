"""Statistics, and Markdown tables of them."""

import math
from collections.abc import Iterable, Sequence
from statistics import median

Row = Sequence[object]
NO_TARGET = ("", "")


def percentile(samples: Sequence[float], rank: int) -> float:
    """By nearest rank, so with fewer than 100 samples p99 is the worst."""
    return sorted(samples)[math.ceil(rank * len(samples) / 100) - 1]


def p99(samples: Sequence[float]) -> float:
    return percentile(samples, 99)


def millis(samples: Sequence[float]) -> str:
    """The median (and the worst)."""
    return f"{number(median(samples))} ({number(max(samples))}) ms"


def number(value: float) -> str:
    return f"{value:,.1f}" if abs(value) < 100 else f"{value:,.0f}"


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


SPREAD_HEAD = ("Samples", "Median", "p95", "p99", "Worst", "Target", "Result")


def spread(name: str, samples: Sequence[float], **limits: float) -> Row:
    """A row under SPREAD_HEAD. `limits` are the most that median, p95, p99 or worst may be."""
    if not samples:
        return (name, 0, "", "", "", "", *NO_TARGET)
    figures = {
        "median": median(samples),
        "p95": percentile(samples, 95),
        "p99": p99(samples),
        "worst": max(samples),
    }
    target = ", ".join(f"{key} ≤ {limit:g}" for key, limit in limits.items())
    met = all(figures[key] <= limit for key, limit in limits.items())
    return (name, len(samples), *map(number, figures.values()), target, verdict(met) if limits else "")


def against(name: str, ours: Sequence[float], theirs: Sequence[float], limit: float) -> Row:
    """A row of two sets of times, whose medians' ratio may be at most `limit`."""
    ratio = median(ours) / median(theirs)
    return (name, millis(ours), millis(theirs), f"{ratio:.2f}", f"≤ {limit}×", verdict(ratio <= limit))


def table(head: Row, rows: Iterable[Row]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (head, ["---"] * len(head), *rows))
