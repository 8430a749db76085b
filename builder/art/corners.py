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
    "N": "M0 18L0 0L12 18L12 0",
    "S": "M10 2C7 -1.5 0.5 -0.5 0.5 4.5C0.5 10 10.5 8 10.5 13.5C10.5 19 3 19.5 0 15.5",
    "W": "M0 0L3.5 18L8.5 3L13.5 18L17 0",
}

# The winds have the points of the compass. Dragons, the flower and the leaf are plain enough without a mark.
MARKS = {f"{rank}{suit}": str(rank) for suit in "mps" for rank in range(1, 10)} | {
    f"{rank}z": point for rank, point in enumerate("ESWN", start=1)
}


def corner_marks(faces: list[str]) -> dict[str, str]:
    """A drawing for each face, which is empty if it has no mark."""
    marks = {face: line(INK, 3.8, place(STROKES[mark], 6.5, 7)) for face, mark in MARKS.items()}
    return {face: marks.get(face, "") for face in faces}
