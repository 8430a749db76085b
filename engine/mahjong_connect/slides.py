"""The twelve ways in which tiles close the gaps after a pair has gone. The rule is frozen.

track  the cells of a row or column, or of half of one. Its tiles keep their order and gather at its first
stage  tracks that cover the board once. Most slides have one stage; `outwards` and `inwards` have two
"""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from .tiles import Cell

Track = tuple[Cell, ...]
# The track that each cell is on.
Stage = Mapping[Cell, Track]


class Slide(NamedTuple):
    title: str  # for players. The page translates it
    transposed: str
    stages: tuple[str, ...] = ()  # if it is other slides in turn, and has no tracks of its own


BY_NAME = {
    # Note: these twelve are directions in which the tiles slide.
    "down": Slide("Down", "right"),
    "up": Slide("Up", "left"),
    "left": Slide("Left", "up"),
    "right": Slide("Right", "down"),
    "rows-apart": Slide("To top and bottom", "cols-apart"),
    "rows-together": Slide("To the middle row", "cols-together"),
    "cols-apart": Slide("To both sides", "rows-apart"),
    "cols-together": Slide("To the middle column", "rows-together"),
    "rows-shear": Slide("Top half left, bottom half right", "cols-shear"),
    "cols-shear": Slide("Left half up, right half down", "rows-shear"),
    "outwards": Slide("Outwards", "outwards", ("rows-apart", "cols-apart")),
    "inwards": Slide("Inwards", "inwards", ("rows-together", "cols-together")),
}
SLIDES = tuple(BY_NAME)


def transposed(slide: str) -> str:
    """What a slide is called when rows are shown as columns."""
    return BY_NAME[slide].transposed


@lru_cache(maxsize=32)
def stages(rows: int, cols: int, slide: str | None) -> tuple[Stage, ...]:
    names = (BY_NAME[slide].stages or (slide,)) if slide else ()
    return tuple({cell: track for track in _tracks(rows, cols, name) for cell in track} for name in names)


def settle(stages: Iterable[Stage], occupied: Iterable[Cell], gone: Iterable[Cell]) -> dict[Cell, Cell]:
    """From where to where tiles slide, when those at `gone` leave a board that was at rest."""
    gaps = set(gone)
    filled = set(occupied) - gaps
    origins: dict[Cell, Cell] = {}
    for stage in stages:
        for track in [stage[gap] for gap in sorted(gaps)]:
            for source, target in zip([cell for cell in track if cell in filled], track, strict=False):
                if source != target:
                    filled.remove(source)
                    filled.add(target)
                    gaps.add(source)
                    origins[target] = origins.pop(source, source)
        gaps -= filled
    return {source: target for target, source in origins.items()}


def unsettled(stages: Iterable[Stage], occupied: Container[Cell]) -> Cell | None:
    """A tile that has a gap to slide into, if any has."""
    for stage in stages:
        for cell, track in stage.items():
            if cell in occupied and cell != track[0] and track[track.index(cell) - 1] not in occupied:
                return cell
    return None


def _tracks(rows: int, cols: int, slide: str) -> list[Track]:
    columns = [tuple((row, col) for row in range(rows)) for col in range(cols)]
    halves = [(column[: rows // 2], column[rows // 2 :]) for column in columns]
    match slide:
        case "up":
            return columns
        case "down":
            return [column[::-1] for column in columns]
        case "rows-apart":
            return [track for top, bottom in halves for track in (top, bottom[::-1])]
        case "rows-together":
            return [track for top, bottom in halves for track in (top[::-1], bottom)]
        case "cols-shear":
            return columns[: cols // 2] + [column[::-1] for column in columns[cols // 2 :]]
    return [tuple((row, col) for col, row in track) for track in _tracks(cols, rows, transposed(slide))]
