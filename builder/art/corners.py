"""The index in the top left corner of a traditional face, which saves counting and reading Chinese."""

from .geometry import place
from .markup import line
from .palette import INK

# The centre lines of a plain typeface, 18 units high.
STROKES = {
    "1": "M1 3.5L6 0L6 18",
    "2": "M0 4C1 -1.5 10 -1.5 10 4.5C10 9 4 12 0 18L10 18",
    "3": "M0 2C3 -1.5 9.5 -0.5 9.5 4Q9.5 8.5 4 8.5Q10 8.5 10 13.5C10 19 2 19.5 0 15.5",
    "4": "M8 18L8 0L0 13L11 13",
    "5": "M9 0L1.5 0L0.5 8C5 5.5 10 7.5 10 12.5C10 19 2.5 19.5 0 16",
    "6": "M8 0C3 0 0 5 0 12C0 20 10 20 10 12.5C10 6 2 6 0 11",
    "7": "M0 0L10 0L3 18",
    "8": "M5 8.5C-1 7 -0.5 0 5 0C10.5 0 11 7 5 8.5C-2 10 -1.5 18 5 18C11.5 18 12 10 5 8.5",
    "9": "M2 18C7 18 10 13 10 6C10 -2 0 -2 0 5.5C0 12 8 12 10 7",
    "E": "M10 0L0 0L0 18L10 18M0 9L8.5 9",
    "F": "M10 0L0 0L0 18M0 9L8.5 9",
    "G": "M12 2C8 -2 0 -0.5 0 9C0 19.5 9 19 12.5 16L12.5 10L7.5 10",
    "N": "M0 18L0 0L12 18L12 0",
    "R": "M0 18L0 0L5 0C12 0 12 10 5 10L0 10M5.5 10L10.5 18",
    "S": "M10 2C7 -1.5 0.5 -0.5 0.5 4.5C0.5 10 10.5 8 10.5 13.5C10.5 19 3 19.5 0 15.5",
    "W": "M0 0L3.5 18L8.5 3L13.5 18L17 0",
}
STROKES["Wh"] = "M0 0L3 16L7.5 3L12 16L15 0M21 0L21 16M21 9C22.5 4.5 28.5 4.5 28.5 9.5L28.5 16"
STROKES["Se"] = STROKES["S"] + "M16 12L25 12C25 4 16 4 16 12C16 18 21 19 24.5 17"

# White and Season take a second letter, because W and S are winds.
MARKS = {f"{rank}{suit}": str(rank) for suit in "mps" for rank in range(1, 10)} | {
    "1z": "E",
    "2z": "S",
    "3z": "W",
    "4z": "N",
    "5z": "Wh",
    "6z": "G",
    "7z": "R",
    "1f": "F",
    "2f": "Se",
}


def corner_marks() -> dict[str, str]:
    return {face: line(INK, 3.8, place(STROKES[mark], 6.5, 7)) for face, mark in MARKS.items()}
