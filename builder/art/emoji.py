"""Emoji, by their English names: Noto's drawing of each, and the CLDR's name for it in each language."""

import io
import json
from collections.abc import Iterable
from functools import cache
from typing import Any

import resvg_py
from PIL import Image

from ..project import CLDR, NOTO, BuildError

# The CLDR keeps these under the bare language.
_CLDR_TAGS = {"pt-BR": "pt", "zh-Hans": "zh"}


def drawing(name: str) -> str:
    """The contents of an SVG that is 128 units square."""
    icons, keys = _noto()
    code = "-".join(f"{ord(character):x}" for character in _character(name))
    key = keys.get(code) or keys[f"{code}-fe0f"]
    body: str = icons["icons"][icons["aliases"].get(key, {"parent": key})["parent"]]["body"]
    return body.replace("xlink:href", "href")


def tile_face(name: str) -> str:
    """The same with a margin, and a dark outline that keeps pale colours apart from the ivory."""
    outline = '<use href="#face" stroke="#3a2a22" stroke-width="6" stroke-linejoin="round"/>'
    return f'<g transform="translate(7 7) scale(.89)">{outline}<g id="face">{drawing(name)}</g></g>'


def document(contents: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{contents}</svg>'


def render(contents: str, pixels: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=document(contents), width=pixels, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png)))


def translations(names: Iterable[str], tag: str) -> dict[str, str]:
    theirs = _names(_CLDR_TAGS.get(tag, tag))
    return {name: theirs.get(_character(name), name) for name in names}


def _character(name: str) -> str:
    found = next((character for character, english in _names("en").items() if english == name), None)
    if not found:
        raise BuildError(f"The CLDR calls no emoji “{name}”.")
    return found


@cache
def _names(tag: str) -> dict[str, str]:
    """By character. Empty for a language that the CLDR lacks."""
    path = CLDR / "annotations" / tag / "annotations.json"
    notes = json.loads(path.read_bytes())["annotations"]["annotations"] if path.exists() else {}
    return {character: note["tts"][0] for character, note in notes.items() if "tts" in note}


@cache
def _noto() -> tuple[dict[str, Any], dict[str, str]]:
    """The icons, and the key of each by its code points."""
    return json.loads((NOTO / "icons.json").read_bytes()), json.loads((NOTO / "chars.json").read_bytes())
