"""Random numbers that are the same in every Python and every release.

Frozen: any change to the numbers changes the board of every seed and every day.
"""

from collections.abc import Iterator
from itertools import chain
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

BITS = 64
_MASK = (1 << BITS) - 1
_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407

# One long multiplication makes a whole batch of numbers, each in a field wide enough for its product.
_BATCH = 128
_FIELDS = Struct("<" + "Q8x" * _BATCH)


def _batch_factors() -> tuple[int, int]:
    """The multipliers and the increments that go 1, 2, 3... steps at once, one in each field."""
    multipliers, increments = [_MULTIPLIER], [_INCREMENT]
    while len(multipliers) < _BATCH:
        multipliers.append(multipliers[-1] * _MULTIPLIER & _MASK)
        increments.append((increments[-1] * _MULTIPLIER + _INCREMENT) & _MASK)
    return (
        int.from_bytes(_FIELDS.pack(*multipliers), "little"),
        int.from_bytes(_FIELDS.pack(*increments), "little"),
    )


_MULTIPLIERS, _INCREMENTS = _batch_factors()


def _batches(state: int) -> Iterator[tuple[int, ...]]:
    while True:
        batch = _FIELDS.unpack((state * _MULTIPLIERS + _INCREMENTS).to_bytes(_FIELDS.size, "little"))
        yield batch
        state = batch[-1]


class Rng:
    """A 64-bit linear congruential generator, seeded by hashing any labels and numbers."""

    def __init__(self, *seed: str | int) -> None:
        state = 0xCBF29CE484222325
        for byte in "/".join(map(str, seed)).encode():
            state = (state ^ byte) * 0x100000001B3 & _MASK
            state ^= state >> 29  # so that neighbouring seeds share nothing
        # Endless. A loop that cannot afford a call to `below` takes from it directly.
        self.numbers: Iterator[int] = chain.from_iterable(_batches(state))

    def below(self, limit: int) -> int:
        return next(self.numbers) * limit >> BITS  # the high bits are the good ones

    def shuffle(self, items: list[T]) -> None:
        for last, number in zip(range(len(items) - 1, 0, -1), self.numbers, strict=False):
            other = number * (last + 1) >> BITS
            items[last], items[other] = items[other], items[last]
