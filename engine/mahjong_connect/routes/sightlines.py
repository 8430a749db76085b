"""The quick answer to "do these two tiles join?", for code that asks it thousands of times.

Every tile keeps two bit masks: `across`, the columns that it sees along its row, and `down`, the rows
that it sees along its column. Both include its own. Two tiles join when both see a lane (a row or a
column) that is empty between them. `across` is 0 for a tile that has been removed.
"""

from collections.abc import Iterable
from itertools import combinations

from ..tiles import Cell

# A cell as one number, rising in reading order.
Spot = int

_MARGIN = 2  # the border, then a wall that absorbs updates at the edge
_SHIFT = 6
_COLUMN = (1 << _SHIFT) - 1

# Looking these up is quicker than working them out.
_PLACES = range(32 + 2 * _MARGIN)  # along the longest side that a board may have
_BIT = [1 << place for place in _PLACES]
# For each unbroken run of bits, the places just before and just after it.
_ENDS = {_BIT[after] - 2 * _BIT[before]: (before, after) for before, after in combinations(_PLACES, 2)}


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
    __slots__ = ("_col_gaps", "_row_gaps", "across", "down")

    def __init__(self, rows: int, cols: int, occupied: Iterable[Spot]) -> None:
        height, width = rows + 2 * _MARGIN, cols + 2 * _MARGIN
        self._row_gaps = [(1 << width - 1) - 2] * height
        self._col_gaps = [(1 << height - 1) - 2] * width
        self.across = [0] * (height << _SHIFT)
        self.down = [0] * (height << _SHIFT)
        places = [(spot, spot >> _SHIFT, spot & _COLUMN) for spot in occupied]
        for _, row, col in places:
            self._row_gaps[row] ^= 1 << col
            self._col_gaps[col] ^= 1 << row
        for spot, row, col in places:
            self.across[spot] = _sight(self._row_gaps[row], col)
            self.down[spot] = _sight(self._col_gaps[col], row)

    def copy(self) -> "Sightlines":
        other = object.__new__(Sightlines)
        other._row_gaps, other._col_gaps = self._row_gaps[:], self._col_gaps[:]
        other.across, other.down = self.across[:], self.down[:]
        return other

    def joins(self, a: Spot, b: Spot) -> bool:
        """Whether a route runs between two tiles that are both still on the board."""
        if lanes := self.across[a] & self.across[b]:
            top, bottom = (a >> _SHIFT, b >> _SHIFT) if a < b else (b >> _SHIFT, a >> _SHIFT)
            for gaps in self._row_gaps[top + 1 : bottom]:
                if not (lanes := lanes & gaps):
                    break
            else:
                return True
        if lanes := self.down[a] & self.down[b]:
            left, right = a & _COLUMN, b & _COLUMN
            for gaps in (
                self._col_gaps[left + 1 : right] if left < right else self._col_gaps[right + 1 : left]
            ):
                if not (lanes := lanes & gaps):
                    break
        return lanes != 0

    def remove(self, spot: Spot) -> None:
        """The four tiles that faced this one now see what it saw."""
        row, col = spot >> _SHIFT, spot & _COLUMN
        self._row_gaps[row] |= _BIT[col]
        self._col_gaps[col] |= _BIT[row]
        across, down = self.across, self.down
        seen, across[spot] = across[spot], 0
        left, right = _ENDS[seen]
        across[spot - col + left] |= seen
        across[spot - col + right] |= seen
        seen = down[spot]
        above, below = _ENDS[seen]
        down[above << _SHIFT | col] |= seen
        down[below << _SHIFT | col] |= seen
