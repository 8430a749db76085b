"""The guide's diagrams. The engine finds each line, so they cannot disagree with the game."""

from mahjong_connect import Cell, Route
from mahjong_connect.routes import Terrain

_ROWS, _COLS = 3, 4
_TILE, _RING = 40, 16
_GOLD, _RED = "#ffc53d", "#ff8a7a"

# Rows apart by slashes. The two tiles in question are in capitals.
_LEGAL = {
    "Straight": "2s 1p 7z -- / 3P -- -- 3P / 7z 2s -- 1p",
    "One turn": "3P -- -- -- / 2s 1p 7z -- / 7z 2s 1p 3P",
    "Two turns": "3P -- 1p 7z / 2s -- 7z 1p / 2s -- -- 3P",
    "Two turns, through the ring": "3P 2s 1p 3P / 7z 1p 5m 2s / 5m -- -- 7z",
}
_IN_THE_WAY = "2s 1p 5m 1p / 3P -- 7z 3P / 7z 2s 5m --"
_THIRD_TURN = "3P -- 1p 7z / 2s -- -- 1p / 7z 2s 3P 5m"
_DIAGONAL = "2s 1p 5m 7z / 7z 3P 2s 1p / 5m 6z 3P 6z"
_DIFFERENT = "2s 1p 7z 3p / 3P -- -- 3S / 7z 2s 3s 1p"


def legal() -> str:
    figures = ""
    for caption, sketch in _LEGAL.items():
        ground, (a, b) = _read(sketch)
        figures += _figure(caption, sketch, _line(ground.best_route(a, b), _GOLD))
    return figures


def blocked() -> str:
    ground, (a, b) = _read(_IN_THE_WAY)
    nearest, blockers = ground.nearest_blocked(a, b)
    figures = _figure("A tile in the way", _IN_THE_WAY, _line(nearest, _RED), _cross(*_point(blockers[0])))
    ground, (a, b) = _read(_THIRD_TURN)
    detour = ground.detour(a, b) or ()
    figures += _figure("A third turn", _THIRD_TURN, _line(detour, _RED), _cross(*_point(detour[-2])))
    for caption, sketch in (("A diagonal", _DIAGONAL), ("Different faces", _DIFFERENT)):
        _, (a, b) = _read(sketch)
        (x1, y1), (x2, y2) = _point(a), _point(b)
        figures += _figure(caption, sketch, _line((a, b), _RED), _cross((x1 + x2) // 2, (y1 + y2) // 2))
    return figures


def _tiles(sketch: str) -> dict[Cell, str]:
    rows = enumerate(sketch.split("/"))
    return {(row, col): face for row, line in rows for col, face in enumerate(line.split()) if face != "--"}


def _read(sketch: str) -> tuple[Terrain, list[Cell]]:
    tiles = _tiles(sketch)
    return Terrain(_ROWS, _COLS, tiles.keys()), [cell for cell, face in tiles.items() if face.isupper()]


def _point(cell: Cell) -> tuple[int, int]:
    row, col = (
        min(max(index * _TILE + _TILE // 2, -_RING // 2), count * _TILE + _RING // 2)
        for index, count in zip(cell, (_ROWS, _COLS), strict=True)
    )
    return col, row


def _line(route: Route | None, colour: str) -> str:
    if not route:
        raise ValueError("a diagram in the guide has no line to show")
    points = " ".join(f"{x},{y}" for x, y in map(_point, route))
    dashes = ' stroke-dasharray="5 6"' if colour == _RED else ""
    return f'<polyline points="{points}" stroke="{colour}" stroke-width="3.5"{dashes}/>'


def _cross(x: int, y: int) -> str:
    return (
        f'<circle cx="{x}" cy="{y}" r="9" fill="#c4261a" stroke="#fff" stroke-width="1.5"/>'
        f'<path d="M{x - 4} {y - 4}l8 8m0-8-8 8" stroke="#fff" stroke-width="2.2"/>'
    )


def _figure(caption: str, sketch: str, line: str, cross: str = "") -> str:
    width, height = _COLS * _TILE + 2 * _RING, _ROWS * _TILE + 2 * _RING
    shapes = f'<rect x="-{_RING}" y="-{_RING}" width="{width}" height="{height}" rx="8"'
    shapes += ' stroke="#b9d0c5" stroke-dasharray="3 5"/>'
    shapes += line  # under the tiles, so that it hides no face
    for (row, col), face in _tiles(sketch).items():
        box = f'x="{col * _TILE + 2}" y="{row * _TILE + 2}" width="{_TILE - 4}" height="{_TILE - 4}"'
        fill = "#fbf6e9" if face.isupper() else "#a9bbb0"
        shapes += f'<rect {box} rx="5" fill="{fill}"/><use {box} href="#traditional-{face.lower()}"/>'
    frame = f'viewBox="-{_RING + 4} -{_RING + 4} {width + 8} {height + 8}" fill="none" stroke-linecap="round"'
    svg = f'<svg {frame} stroke-linejoin="round" aria-hidden="true">{shapes}{cross}</svg>'
    return f"<figure>{svg}<figcaption>{caption}</figcaption></figure>"
