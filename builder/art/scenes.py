"""Tiles on the table, as whole SVG documents: the app icon and the picture shown beside a shared link."""

from collections.abc import Mapping

from .geometry import HEIGHT, WIDTH, box, points
from .markup import fill, line
from .palette import GOLD, IVORY, TABLE

SHADOW = "#0f352d"
TILE_SIDE = "#d9c9a0"
TILE_BACK = "#3aa37c"
PICKED = "#fff0bd"

PREVIEW_BOARD = """
    3p 1z 7z 8s 5m -- 1f 9m
    1s 9p 2s 6z 1p -- 5z 4z
    6s 3m 2f 5s 7p 7z 6p 2m
"""
PREVIEW_ROUTE = ((0, 2), (-1, 2), (-1, 5), (2, 5))


def app_icon(face: str, tile_scale: float, corner_radius: float) -> str:
    """One tile on a square of table 160 units wide."""
    transform = f"translate(80 80) rotate(-7) scale({tile_scale}) translate(-50 -62)"
    return _document(
        160,
        160,
        fill(TABLE, box(0, 0, 160, 160, corner_radius)) + f'<g transform="{transform}">{_tile(face)}</g>',
    )


def link_preview(faces: Mapping[str, str]) -> str:
    twins = PREVIEW_ROUTE[0], PREVIEW_ROUTE[-1]
    route = "M" + points(*(_centre(*cell) for cell in PREVIEW_ROUTE))
    drawing = fill(TABLE, "M0 0H1000V525H0Z") + line(SHADOW, 20, route) + line(GOLD, 10, route)
    for row, text in enumerate(PREVIEW_BOARD.strip().splitlines()):
        for col, face in enumerate(text.split()):
            if face != "--":
                x, y = _centre(row, col)
                tile = _tile(faces[face], picked=(row, col) in twins)
                drawing += f'<g transform="translate({x - WIDTH / 2:g} {y - HEIGHT / 2:g})">{tile}</g>'
    return _document(1000, 525, drawing)


def _centre(row: int, col: int) -> tuple[float, float]:
    # The border is thinner than a cell.
    return 115 + col * 110, max(52, 152 + row * 132)


def _tile(face: str, picked: bool = False) -> str:
    layers = ((SHADOW, 21), (TILE_BACK, 15), (TILE_SIDE, 8), (PICKED if picked else IVORY, 0))
    body = "".join(fill(colour, box(0, depth, WIDTH, HEIGHT, 12)) for colour, depth in layers)
    rim = line(GOLD, 6, box(0, 0, WIDTH, HEIGHT, 12)) if picked else ""
    return f'{body}{rim}<g transform="translate(5 5.4) scale(.9)">{face}</g>'


def _document(width: int, height: int, drawing: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{drawing}</svg>'
