"""Statistics, and Markdown tables of them."""

import math
from collections.abc import Iterable, Sequence
from statistics import median

Row = Sequence[object]
NO_TARGET = ("", "")


def p99(samples: Sequence[float]) -> float:
    """By nearest rank, so with fewer than 100 samples it is the worst."""
    return sorted(samples)[math.ceil(0.99 * len(samples)) - 1]


def number(value: float) -> str:
    return f"{value:,.1f}" if abs(value) < 100 else f"{value:,.0f}"


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


SPREAD_HEAD = ("Samples", "Median", "p99", "Worst", "Target", "Result")


def spread(name: str, samples: Sequence[float], **limits: float) -> Row:
    """A row under SPREAD_HEAD. `limits` are the most that median, p99 or worst may be."""
    if not samples:
        return (name, 0, "", "", "", *NO_TARGET)
    figures = {"median": median(samples), "p99": p99(samples), "worst": max(samples)}
    target = ", ".join(f"{key} ≤ {limit:g}" for key, limit in limits.items())
    met = all(figures[key] <= limit for key, limit in limits.items())
    return (name, len(samples), *map(number, figures.values()), target, verdict(met) if limits else "")


def table(head: Row, rows: Iterable[Row]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (head, ["---"] * len(head), *rows))
