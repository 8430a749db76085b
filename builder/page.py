"""The page's own files: HTML, the manifest, and the boards that new players start on."""

import datetime
import json
from pathlib import Path
from string import Template

from app.controller import Controller
from app.words.names import GAME, Viewpoint
from view import preview

from . import art, folders, guide
from .project import WEB, Files

_DESCRIPTION = (
    "Join twin tiles with a line of at most two turns. Every deal can be cleared, hints keep it that way, "
    "and a coach shows where a game went wrong. Free, offline and without adverts."
)
_FIRST_BOARDS = 64


def assets(font_package: Path, site_url: str) -> tuple[Files, dict[str, object]]:
    """The page's files, and what early.js is told about the pictures among them, as PICTURES."""
    boards = _first_boards()
    folder = f"first-boards/{folders.fingerprint(boards)}"
    files = {
        "index.html": _html(font_package, site_url).encode(),
        "manifest.webmanifest": json.dumps(_manifest(), indent=2).encode(),
        **{f"icons/{name}": data for name, data in art.icons(font_package).items()},
        **{f"{folder}/{name}": data for name, data in boards.items()},
    }
    return files, {"folder": folder, "count": _FIRST_BOARDS}


def _html(font_package: Path, site_url: str) -> str:
    parts = {part.stem: part.read_text("utf-8").rstrip() for part in (WEB / "parts").glob("*.html")}
    parts["guide"] = Template(parts["guide"]).substitute(legal=guide.legal(), blocked=guide.blocked())
    return Template((WEB / "index.html").read_text("utf-8")).substitute(
        parts, faces=art.sprite(font_package), description=_DESCRIPTION, site_url=site_url
    )


def _manifest() -> dict[str, object]:
    icons = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))
    return {
        "name": GAME,
        "short_name": "Connect",
        "description": _DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#0f352e",
        "theme_color": "#0f352e",
        "icons": [
            {
                "src": f"icons/{name}-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": use,
            }
            for name, size, use in icons
        ],
    }


class _FirstVisit:
    """A browser with nothing stored. Neither its time nor its chance shows in a preview."""

    def ticks(self) -> float:
        return 0

    def today(self) -> datetime.date:
        return datetime.date.min

    def entropy(self) -> int:
        return 0

    def read(self, key: str) -> None:
        return None

    def write(self, key: str, text: str | None) -> None:
        pass


def _first_boards() -> Files:
    boards = {}
    for seed in range(_FIRST_BOARDS):
        table = Controller(_FirstVisit(), seed).table
        for suffix, turned in (("", False), ("-turned", True)):
            described = {"seed": seed, **preview.describe(table, Viewpoint(turned=turned))}
            boards[f"{seed}{suffix}.json"] = json.dumps(described).encode()
    return boards
