"""The page's own files: its HTML, catalogue and manifest in each language, icons and first boards."""

import gettext
import io
import json
from collections.abc import Callable
from pathlib import Path

from babel import Locale, localedata
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.text import names
from app.text.language import later

from . import art, catalogues, first_boards, folders, guide
from .art import emoji, sheets, slides
from .project import WEB, Files

# Note: the page's title in search results. Begin with the name that players search for in this language.
_TITLE = later("Mahjong Connect – free tile-matching game")
# Note: shown under the title in search results. Give the other names that this game has in this language.
_DESCRIPTION = later(
    "Join twin tiles with a line of at most two turns, as in Shisen-Sho or Onet. Every board can be cleared. "
    "Hundreds of levels, and a new game every day. Free, offline and without adverts."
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
    compiled = {
        tag: catalogues.compiled(catalogue, emoji.translations(sheets.NAMED, tag))
        for tag, catalogue in catalogues.read().items()
    }
    translators: dict[str, Translate] = {"en": str}
    translators |= {tag: gettext.GNUTranslations(io.BytesIO(data)).gettext for tag, data in compiled.items()}
    files, built = first_boards.snapshots()
    files |= folders.inside("icons", art.icons(font_package) | sheets.samples())
    files["manifest.webmanifest"] = _manifest("en", str, "./")
    templates = _templates(font_package, site_url, translators)

    def add(name: str, data: bytes, folder: str = "languages") -> str:
        files[path := f"{folder}/{folders.hashed(name, data)}"] = data
        return path

    built["art"] = {name: add(f"{name}.css", sheet, "art") for name, sheet in sheets.sheets().items()}

    for tag, translate in translators.items():
        links = {"manifest": "manifest.webmanifest", "catalogue": "./", "integrity": ""}
        if tag in compiled:
            links["manifest"] = add(f"{tag}.webmanifest", _manifest(tag, translate, "../"))
            links["catalogue"] = add(f"{tag}.bin", compiled[tag])  # GitHub Pages gzips a .bin
            links["integrity"] = folders.integrity(compiled[tag])
        templates.globals["tag"] = tag
        for folder in (f"{tag}/",) if tag in compiled else ("", "en/"):
            html = templates.get_template("index.html").render(
                folder=folder,
                direction=catalogues.locale(tag).text_direction,
                sentences=first_boards.sentences(compiled.get(tag)),
                **links,
            )
            files[f"{folder}index.html"] = html.encode()
    if site_url:
        files["sitemap.xml"] = templates.get_template("templates/sitemap.xml").render().encode()
    invitations = {tag: translate(_INVITATION) for tag, translate in translators.items()}
    return files, built | {"invitations": invitations, "firstWeekdays": _first_weekdays()}


def _templates(font_package: Path, site_url: str, translators: dict[str, Translate]) -> Environment:
    """With all that is the same in every language."""
    templates = Environment(
        loader=FileSystemLoader(WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False}

    def translate(message: str) -> str:
        """One function for all languages, since Jinja keeps an imported macro with its first globals."""
        return translators[str(templates.globals["tag"])](message)

    templates.globals.update(
        _=translate,
        site_url=site_url,
        addresses={"x-default": site_url} | {tag: f"{site_url}{tag}/" for tag in translators},
        languages={tag: own(_OWN_NAME) for tag, own in translators.items()},
        title=_TITLE,
        description=_DESCRIPTION,
        faces=Markup(art.sprite(font_package)),
        sizes=names.SIZES,
        styles=names.STYLES,
        slides=names.SLIDES,
        slide_arrows=slides.arrows(),
        slide_demos=slides.demos(),
        legal=guide.legal(),
        blocked=guide.blocked(),
    )
    return templates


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
