"""The quick answer to "do these two tiles join?", for code that asks it thousands of times.

Every tile keeps two bit masks: the columns it sees along its row, and the rows it sees along
its column, its own included. Two tiles join when both see a lane that is empty between them.
"""

from collections.abc import Iterable

from ..tiles import Cell

# A cell as one number, rising in reading order.
Spot = int

_MARGIN = 2  # the ring, then a wall that absorbs updates at the edge
_SHIFT = 6
_COLUMN = (1 << _SHIFT) - 1


def to_spot(cell: Cell) -> Spot:
    return (cell[0] + _MARGIN) << _SHIFT | (cell[1] + _MARGIN)


def to_cell(spot: Spot) -> Cell:
    return (spot >> _SHIFT) - _MARGIN, (spot & _COLUMN) - _MARGIN


def _sight(gaps: int, place: int) -> int:
    """The unbroken run of `gaps` on either side of `place`, with `place` itself."""
    low = high = place
    while gaps >> (low - 1) & 1:
        low -= 1
    while gaps >> (high + 1) & 1:
        high += 1
    return (2 << high) - (1 << low)


class Sightlines:
    __slots__ = ("_across", "_col_gaps", "_down", "_row_gaps")

    def __init__(self, rows: int, cols: int, occupied: Iterable[Spot]) -> None:
        height, width = rows + 2 * _MARGIN, cols + 2 * _MARGIN
        self._row_gaps = [(1 << width - 1) - 2] * height
        self._col_gaps = [(1 << height - 1) - 2] * width
        self._across = [0] * (height << _SHIFT)
        self._down = [0] * (height << _SHIFT)
        places = [(spot, spot >> _SHIFT, spot & _COLUMN) for spot in occupied]
        for _, row, col in places:
            self._row_gaps[row] ^= 1 << col
            self._col_gaps[col] ^= 1 << row
        for spot, row, col in places:
            self._across[spot] = _sight(self._row_gaps[row], col)
            self._down[spot] = _sight(self._col_gaps[col], row)

    def copy(self) -> "Sightlines":
        twin = object.__new__(Sightlines)
        twin._row_gaps, twin._col_gaps = self._row_gaps[:], self._col_gaps[:]
        twin._across, twin._down = self._across[:], self._down[:]
        return twin

    def joins(self, a: Spot, b: Spot) -> bool:
        """Whether a route runs between two tiles that are both still on the board."""
        if lanes := self._across[a] & self._across[b]:
            top, bottom = (a >> _SHIFT, b >> _SHIFT) if a < b else (b >> _SHIFT, a >> _SHIFT)
            for gaps in self._row_gaps[top + 1 : bottom]:
                lanes &= gaps
            if lanes:
                return True
        if lanes := self._down[a] & self._down[b]:
            left, right = a & _COLUMN, b & _COLUMN
            for gaps in (
                self._col_gaps[left + 1 : right] if left < right else self._col_gaps[right + 1 : left]
            ):
                lanes &= gaps
        return lanes != 0

    def remove(self, spot: Spot) -> None:
        """Take a tile away: the four tiles that faced it now see what it saw."""
        row, col = spot >> _SHIFT, spot & _COLUMN
        self._row_gaps[row] |= 1 << col
        self._col_gaps[col] |= 1 << row
        across, down = self._across, self._down
        seen = across[spot]
        across[spot - col + seen.bit_length()] |= seen
        across[spot - col + (seen & -seen).bit_length() - 2] |= seen
        seen = down[spot]
        down[seen.bit_length() << _SHIFT | col] |= seen
        down[((seen & -seen).bit_length() - 2) << _SHIFT | col] |= seen
