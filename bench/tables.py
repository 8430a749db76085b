"""Figures, and Markdown tables of them in the form that the docs use. A miss is in bold."""

import math
from collections.abc import Iterable, Sequence
from statistics import median

Row = Sequence[object]
SPREAD_HEAD = ("Samples", "Median", "Tail", "Target for the tail")
RATIO_HEAD = ("Measured", "Against", "Target")


def percentile(samples: Sequence[float], rank: int) -> float:
    """By nearest rank, so with fewer than 100 samples p99 is the worst."""
    return sorted(samples)[math.ceil(rank * len(samples) / 100) - 1]


def number(value: float) -> str:
    return f"{value:.1f}" if value < 20 else f"{value:,.0f}"


def duration(millis: float) -> str:
    return f"{number(millis)} ms" if millis < 1000 else f"{millis / 1000:.1f} s"


def listed(values: Iterable[float]) -> str:
    return ", ".join(f"{value:,.0f}" for value in values)


def judged(text: str, *, met: bool) -> str:
    return text if met else f"**{text}**"


def spread(name: str, samples: Sequence[float], limit: int | None = None, rank: int = 100) -> Row:
    """A row under SPREAD_HEAD. The tail is the percentile of this rank."""
    tail = percentile(samples, rank)
    text = f"{'worst' if rank == 100 else f'p{rank}'} {number(tail)}"
    met, target = (tail <= limit, f"{limit:,}") if limit else (True, "")
    return (name, f"{len(samples):,}", number(median(samples)), judged(text, met=met), target)


def ratio(name: str, ours: Sequence[float], other: str, theirs: Sequence[float], limit: float) -> Row:
    """A row under RATIO_HEAD, which compares two medians."""
    times = median(ours) / median(theirs)
    return (name, duration(median(ours)), judged(f"{times:.2f} × {other}", met=times <= limit), f"≤ {limit}")


def table(head: Row, rows: Iterable[Row]) -> str:
    first, *rest = (
        "|" + "".join(f" {cell} |" if cell != "" else " |" for cell in row) for row in (head, *rows)
    )
    return "\n".join([first, "|---" * len(head) + "|", *rest])
