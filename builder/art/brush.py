"""Chinese characters as paths, cut from the LXGW WenKai TC font (SIL Open Font License 1.1)."""

from pathlib import Path

from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from .geometry import Point

FONT_FILE = "files/lxgw-wenkai-tc-chinese-traditional-700-normal.woff"

# Outlines are whole numbers on a grid this much finer than the tile's: shorter than decimals, and as smooth.
GRID = 4


class Brush:
    def __init__(self, font_package: Path) -> None:
        font = TTFont(font_package / FONT_FILE)
        self._names = font.getBestCmap()
        self._glyphs = font.getGlyphSet()

    def write(self, character: str, colour: str, centre: Point, size: Point, weight: float) -> str:
        """A character stretched to `size`, and thickened by `weight` so that it holds up on a phone."""
        glyph = self._glyphs[self._names[ord(character)]]
        bounds, recording = BoundsPen(self._glyphs), DecomposingRecordingPen(self._glyphs)
        glyph.draw(bounds)
        glyph.draw(recording)
        left, bottom, right, top = bounds.bounds

        def on_grid(point: Point) -> tuple[int, int]:
            x = centre[0] + size[0] * ((point[0] - left) / (right - left) - 0.5)
            y = centre[1] - size[1] * ((point[1] - bottom) / (top - bottom) - 0.5)
            return round(x * GRID), round(y * GRID)

        data, pen_x, pen_y = "", 0, 0
        for command, corners in _segments(recording.value):
            snapped = [on_grid(corner) for corner in corners]
            data += command + " ".join(f"{x - pen_x} {y - pen_y}" for x, y in snapped)
            pen_x, pen_y = snapped[-1]
        return (
            f'<path fill="{colour}" stroke="{colour}" stroke-width="{weight * GRID:g}" '
            f'stroke-linejoin="round" transform="scale({1 / GRID})" d="{data.replace(" -", "-")}"/>'
        )


def _segments(recording: list[tuple[str, tuple[Point, ...]]]) -> list[tuple[str, tuple[Point, ...]]]:
    """A pen's recording as relative SVG commands; a contour is closed by a line back to its start."""
    segments: list[tuple[str, tuple[Point, ...]]] = []
    start: tuple[Point, ...] = ()
    for operation, corners in recording:
        if operation == "moveTo":
            start = corners
            segments.append(("m", corners))
        elif operation == "lineTo":
            segments.append(("l", corners))
        elif operation == "qCurveTo":
            segments += [("q", curve) for curve in decomposeQuadraticSegment(corners)]
        elif segments[-1][1][-1:] != start:
            segments.append(("l", start))
    return segments
