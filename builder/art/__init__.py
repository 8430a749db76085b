"""The game's pictures, drawn at build time. `font_package` is the folder of @fontsource/lxgw-wenkai-tc."""

from pathlib import Path

import resvg_py

from .bold import bold_faces
from .brush import Brush
from .corners import corner_marks
from .markup import symbol
from .scenes import app_icon, link_preview
from .specials import special_symbols
from .stone import stone
from .traditional import traditional_faces

__all__ = ["icons", "sprite"]


def sprite(font_package: Path) -> str:
    """The symbols: `stone`, each special, and for each face `traditional-1m`, `corner-1m`, `bold-1m`."""
    traditional = traditional_faces(Brush(font_package))
    names = list(traditional)
    sets = {"traditional": traditional, "corner": corner_marks(names), "bold": bold_faces(names)}
    on_the_board = symbol("stone", stone()) + special_symbols()
    return on_the_board + "".join(
        symbol(f"{name}-{face}", drawing, "xMinYMin" if name == "corner" else None)
        for name, faces in sets.items()
        for face, drawing in faces.items()
    )


def icons(font_package: Path) -> dict[str, bytes]:
    """The favicon, the app icons and the link preview, by file name."""
    faces = traditional_faces(Brush(font_package))
    red_dragon = faces["7z"]
    rounded = app_icon(red_dragon, tile_scale=1.05, corner_radius=32)
    return {
        "icon.svg": rounded.encode(),
        "icon-192.png": _png(rounded, 192),
        "icon-512.png": _png(rounded, 512),
        # A launcher may crop this one to a circle four fifths as wide.
        "maskable-512.png": _png(app_icon(red_dragon, tile_scale=0.8, corner_radius=0), 512),
        "apple-touch-icon.png": _png(app_icon(red_dragon, tile_scale=0.98, corner_radius=0), 180),
        "link-preview.png": _png(link_preview(faces), 1200),
    }


def _png(svg: str, width: int) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True))
