"""Whether any two of a group of tiles join, for dozens of groups at once and with nothing kept between calls.

plane  a set of cells as a bit mask, row by row, with the border round it and a wall beyond that
stack  planes end to end in one integer, so that each operation works on them all
"""

from ..tiles import Cell

Plane = int
Stack = int


class Planes:
    """The planes of one size of board, in stacks of up to `most`."""

    def __init__(self, rows: int, cols: int, most: int) -> None:
        self.width = cols + 3
        self._bytes = ((rows + 3) * self.width + 7) // 8
        self.size = 8 * self._bytes
        self.whole: Plane = (1 << self.size) - 1
        self._inside = sum((1 << cols + 2) - 1 << row * self.width for row in range(rows + 2))
        # Multiplying a plane by the nth of these makes a stack of n copies.
        self.copies = [0]
        self._brims = [0]
        for _ in range(most):
            self.copies.append(self.copies[-1] << self.size | 1)
            self._brims.append(self._brims[-1] << self.size | self.whole >> 1)
        self._strides_across = [1 << power for power in range((cols - 1).bit_length())]
        self._strides_down = [self.width << power for power in range((rows - 1).bit_length())]

    def place(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def bit(self, cell: Cell) -> Plane:
        return 1 << self.place(cell)

    def cell(self, bit: Plane) -> Cell:
        row, col = divmod(bit.bit_length() - 1, self.width)
        return row - 1, col - 1

    def joined(self, groups: Stack, occupied: Plane) -> bytes:
        """A byte for each plane of `groups`, up to the last that has a tile: zero unless two of it join.

        Two tiles join if they see, along their rows, two cells of a column with only gaps between;
        or the same with rows for columns. Sight spreads through gaps by doubling its stride.
        """
        count, width = groups.bit_length() // self.size + 1, self.width
        gaps = (self._inside ^ occupied) * self.copies[count]

        seen, runs = groups >> 1 & gaps, gaps
        for stride in self._strides_across:
            runs &= runs >> (stride + 1 >> 1)
            seen |= seen >> stride & runs
        # Rightwards, the carry of an addition runs through the gaps in one go.
        across = groups | seen | (gaps + (groups << 1) ^ gaps) & gaps

        above, below, under = groups >> width & gaps, groups << width & gaps, across << width & gaps
        runs, reach = gaps, width
        for stride in self._strides_down:
            runs &= runs >> reach
            above |= above >> stride & runs
            below |= (below & runs) << stride
            under |= (under & runs) << stride
            reach = stride
        down = groups | above | below

        passable = gaps | groups
        meetings = (across | under) << width & across | (passable + down ^ passable ^ down) & down
        # Adding all ones carries into the top bit of each plane that is not empty.
        tops = (meetings + self._brims[count]).to_bytes(count * self._bytes, "little")
        return tops[self._bytes - 1 :: self._bytes].translate(_TOP_BIT)


_TOP_BIT = bytes(byte >> 7 for byte in range(256))
