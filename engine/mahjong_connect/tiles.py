"""Faces, and the cells that they lie in. The order of the faces is frozen: deals and codes depend on it."""

# (row, column) from zero. The border is at -1 and at `rows` or `cols`.
Cell = tuple[int, int]
Pair = tuple[Cell, Cell]

# `1m`-`9m` Characters, `1p`-`9p` Dots, `1s`-`9s` Bamboo, `1z`-`7z` Winds and Dragons, Flower, Season.
Face = str

FACES: tuple[Face, ...] = (
    *(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)),
    *(f"{rank}z" for rank in range(1, 8)),
    "1f",
    "2f",
)
COPIES = 4
