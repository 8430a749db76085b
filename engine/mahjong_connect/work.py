"""Long computations are generators, so that a caller can run them a slice at a time."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")

# Yields after every small step, and returns its result.
Work = Generator[None, None, T]


def within(budget: int, work: Work[T], otherwise: T) -> Work[T]:
    """The result of `work` if it takes at most `budget` steps."""
    try:
        for _ in range(budget):
            yield next(work)
    except StopIteration as stop:
        return cast("T", stop.value)
    return otherwise


def finish(work: Work[T]) -> T:
    """Run `work` to its end in one go."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return cast("T", stop.value)
