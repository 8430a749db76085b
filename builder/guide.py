"""The guide's diagrams. The engine finds each line, so they cannot disagree with the game."""

from typing import NamedTuple

from app.text.language import later
from mahjong_connect import Cell, Route
from mahjong_connect.routes import Terrain

_ROWS, _COLS = 3, 4
_TILE, _BORDER = 40, 16  # as in templates/diagram.html

# Rows apart by slashes. The two tiles in question are in capitals.
_LEGAL = {
    # Note: these four describe the line between two tiles. A turn is a corner, not a player's go.
    later("Straight"): "2s 1p 7z -- / 3P -- -- 3P / 7z 2s -- 1p",
    later("One turn"): "3P -- -- -- / 2s 1p 7z -- / 7z 2s 1p 3P",
    later("Two turns"): "3P -- 1p 7z / 2s -- 7z 1p / 2s -- -- 3P",
    later("Two turns, through the border"): "3P 2s 1p 3P / 7z 1p 5m 2s / 5m -- -- 7z",
}
_IN_THE_WAY = "2s 1p 5m 1p / 3P -- 7z 3P / 7z 2s 5m --"
_THIRD_TURN = "3P -- 1p 7z / 2s -- -- 1p / 7z 2s 3P 5m"
_DIAGONAL = "2s 1p 5m 7z / 7z 3P 2s 1p / 5m 6z 3P 6z"
_DIFFERENT = "2s 1p 7z 3p / 3P -- -- 3S / 7z 2s 3s 1p"


class Diagram(NamedTuple):
    caption: str
    tiles: dict[Cell, str]
    line: list[tuple[int, int]]
    cross: tuple[int, int] | None = None  # where a line fails


def legal() -> list[Diagram]:
    sketches = ((caption, sketch, *_read(sketch)) for caption, sketch in _LEGAL.items())
    return [_diagram(caption, sketch, ground.best_route(*ends)) for caption, sketch, ground, ends in sketches]


def blocked() -> list[Diagram]:
    ground, (a, b) = _read(_IN_THE_WAY)
    nearest, blockers = ground.nearest_blocked(a, b)
    diagrams = [_diagram(later("A tile in the way"), _IN_THE_WAY, nearest, _point(blockers[0]))]
    ground, (a, b) = _read(_THIRD_TURN)
    detour = ground.detour(a, b) or ()
    diagrams.append(_diagram(later("A third turn"), _THIRD_TURN, detour, _point(detour[-2])))
    for caption, sketch in ((later("A diagonal"), _DIAGONAL), (later("Different faces"), _DIFFERENT)):
        _, (a, b) = _read(sketch)
        (x1, y1), (x2, y2) = _point(a), _point(b)
        diagrams.append(_diagram(caption, sketch, (a, b), ((x1 + x2) // 2, (y1 + y2) // 2)))
    return diagrams


def _diagram(caption: str, sketch: str, route: Route | None, cross: tuple[int, int] | None = None) -> Diagram:
    if not route:
        raise ValueError("a diagram in the guide has no line to show")
    return Diagram(caption, _tiles(sketch), list(map(_point, route)), cross)


def _tiles(sketch: str) -> dict[Cell, str]:
    rows = enumerate(sketch.split("/"))
    return {(row, col): face for row, line in rows for col, face in enumerate(line.split()) if face != "--"}


def _read(sketch: str) -> tuple[Terrain, list[Cell]]:
    tiles = _tiles(sketch)
    return Terrain(_ROWS, _COLS, tiles.keys()), [cell for cell, face in tiles.items() if face.isupper()]


def _point(cell: Cell) -> tuple[int, int]:
    row, col = (
        min(max(index * _TILE + _TILE // 2, -_BORDER // 2), count * _TILE + _BORDER // 2)
        for index, count in zip(cell, (_ROWS, _COLS), strict=True)
    )
    return col, row
