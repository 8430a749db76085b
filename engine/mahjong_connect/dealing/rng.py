"""Random numbers that are the same in every Python and every release.

Frozen: any change here changes every seeded and daily board.
"""

from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Rng:
    """A 64-bit linear congruential generator, seeded by hashing any labels and numbers."""

    def __init__(self, *seed: str | int) -> None:
        state = 0xCBF29CE484222325
        for byte in "/".join(map(str, seed)).encode():
            state = (state ^ byte) * 0x100000001B3 & _MASK
            state ^= state >> 29  # so that neighbouring seeds share nothing
        self._state = state

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & _MASK
        return self._state * limit >> 64  # the high bits are the good ones

    def shuffle(self, items: list[T]) -> None:
        below = self.below
        for last in range(len(items) - 1, 0, -1):
            other = below(last + 1)
            items[last], items[other] = items[other], items[last]
