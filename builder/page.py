"""The page's own files: its HTML, a file and a manifest for each language, icons and first boards."""

import base64
import gettext
import io
import json
from collections.abc import Callable
from pathlib import Path

from babel import Locale, localedata
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.language import later
from app.modes import MODES
from app.words import names

from . import art, catalogues, first_boards, folders, guide
from .art import slides
from .project import WEB, Files

_DESCRIPTION = later(
    "Join twin tiles with a line of at most two turns. Every board can be cleared. "
    "Play 300 levels, or a new game every day. Free, offline and without adverts."
)
# Note: not the word for English, but the name of this catalogue's own language, in that language.
_OWN_NAME = later("English")
# Note: as above, name this catalogue's own language.
_INVITATION = later("Play in English")
# Note: the game's name under its icon on a home screen, in at most 12 characters.
_SHORT_NAME = later("Connect")

Translate = Callable[[str], str]


def assets(font_package: Path, site_url: str) -> tuple[Files, dict[str, object]]:
    """The page's files, and what early.js is told about them, as BUILT."""
    compiled = {tag: catalogues.compiled(catalogue) for tag, catalogue in catalogues.read().items()}
    translators = {tag: gettext.GNUTranslations(io.BytesIO(data)).gettext for tag, data in compiled.items()}
    files, built, messages = first_boards.snapshots()
    own_names = {"en": _OWN_NAME} | {tag: translate(_OWN_NAME) for tag, translate in translators.items()}
    html, fixed = _html(font_package, site_url, own_names)

    files |= {"index.html": html.encode(), "manifest.webmanifest": _manifest("en", str, "./")}
    files |= folders.inside("icons", art.icons(font_package))
    languages = {"en": _language("en", str, manifest="manifest.webmanifest")}
    for tag, translate in translators.items():
        texts = {text: translate(text) for text in sorted(filter(None, fixed | messages))}
        data = json.dumps({"texts": texts, "catalogue": base64.b64encode(compiled[tag]).decode()}).encode()
        parts = {
            "file": (f"{tag}.json", data),
            "manifest": (f"{tag}.webmanifest", _manifest(tag, translate, "../")),
        }
        paths = {role: f"languages/{folders.hashed(*part)}" for role, part in parts.items()}
        files |= {paths[role]: contents for role, (_name, contents) in parts.items()}
        languages[tag] = _language(tag, translate, **paths)
    return files, built | {"languages": languages, "firstWeekdays": _first_weekdays()}


def _html(font_package: Path, site_url: str, own_names: dict[str, str]) -> tuple[str, set[str]]:
    """The page in English, and the messages in it."""
    used: set[str] = set()

    def note(message: str) -> str:
        used.add(message)
        return message

    templates = Environment(
        loader=FileSystemLoader(WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals["_"] = note
    html = templates.get_template("index.html").render(
        description=_DESCRIPTION,
        site_url=site_url,
        faces=Markup(art.sprite(font_package)),
        languages=own_names,
        modes=MODES,
        sizes=names.SIZES,
        styles=names.STYLES,
        slides=names.SLIDES,
        slide_arrows=slides.arrows(),
        slide_demos=slides.demos(),
        legal=guide.legal(),
        blocked=guide.blocked(),
    )
    return html, used


def _language(tag: str, translate: Translate, **paths: str) -> dict[str, object]:
    return {
        **paths,
        "invitation": translate(_INVITATION),
        "direction": catalogues.locale(tag).text_direction,
    }


def _first_weekdays() -> dict[str, int]:
    """The regions whose week does not begin on Monday, which is 0. Not every browser knows them."""
    regions = {name.rpartition("_")[2]: name for name in sorted(localedata.locale_identifiers())}
    days = {
        region: Locale.parse(name).first_week_day
        for region, name in regions.items()
        if len(region) == 2 and region.isupper()
    }
    return {region: day for region, day in days.items() if day}


def _manifest(tag: str, translate: Translate, home: str) -> bytes:
    """`home` leads from the manifest to the page."""
    icons = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))
    manifest = {
        "lang": tag,
        "name": translate("Mahjong Connect"),
        "short_name": translate(_SHORT_NAME),
        "description": translate(_DESCRIPTION),
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": "#0f352e",
        "theme_color": "#0f352e",
        "icons": [
            {
                "src": f"{home}icons/{name}-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": use,
            }
            for name, size, use in icons
        ],
    }
    return json.dumps(manifest, indent=2).encode()
