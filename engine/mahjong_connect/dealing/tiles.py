"""What a board is dealt from."""

# `1m`-`9m` Characters, `1p`-`9p` Dots, `1s`-`9s` Bamboo, `1z`-`7z` Winds and Dragons, Flower, Season.
Face = str

FACES: tuple[Face, ...] = (
    *(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)),
    *(f"{rank}z" for rank in range(1, 8)),
    "1f",
    "2f",
)
COPIES = 4

# Rows and columns.
SIZES = {"small": (6, 10), "medium": (8, 14), "large": (9, 16)}
STYLES = ("relaxed", "classic", "tricky")
DAILY_SIZE, DAILY_STYLE = "medium", "classic"
