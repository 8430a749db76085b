"""The rules of the specials. A cell has at most one, and "beside" means sharing an edge.

ice    on a tile, which cannot be picked until a tile beside it is removed
crate  in a cell with no tile, which no route crosses until a tile beside it is removed
key    on a tile, which plays as any other
lock   on a tile, which cannot be picked until the last key has left the board
gate   in a cell with no tile, which no route crosses until the last key has left the board

So a removal still only opens routes, and a position still follows from which tiles have gone.
"""

from collections.abc import Collection, Mapping

from .tiles import Cell

Special = str
Specials = Mapping[Cell, Special]

ON_TILES = ("ice", "key", "lock")
BARRIERS = ("crate", "gate")
SPECIALS = ON_TILES + BARRIERS
HOLDING = ("ice", "lock")  # their tiles cannot be picked
FRAGILE = ("ice", "crate")
KEYED = ("lock", "gate")


def beside(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]


def cells_of(specials: Specials, *kinds: Special) -> list[Cell]:
    return [cell for cell, special in specials.items() if special in kinds]


def remaining(specials: Specials, gone: Collection[Cell]) -> dict[Cell, Special]:
    """The specials that are left once the tiles in `gone` have been removed."""
    keyed = any(cell not in gone for cell in cells_of(specials, "key"))
    return {
        cell: special
        for cell, special in specials.items()
        if cell not in gone
        and (keyed or special not in KEYED)
        and not (special in FRAGILE and any(other in gone for other in beside(cell)))
    }
