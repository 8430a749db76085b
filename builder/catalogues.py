"""The gettext catalogues in web/locales/. To update them and list what they lack: build.py messages [TAG]."""

import io
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, extract, mofile, pofile

from .project import ROOT, WEB, BuildError
from .tools import say

LOCALES = WEB / "locales"

_SOURCES = [
    ("engine/**.py", "python"),
    ("web/**.py", "python"),
    ("builder/*.py", "python"),
    ("web/**.html", "jinja2"),
]
_KEYWORDS = {"_": None, "later": None, "BadInputError": None, "Slide": None, "ngettext": (1, 2)}
_HEADER = "# Mahjong Connect. Model-translated, and not checked by native speakers.\n#"
# In place of Babel's made-up names and addresses.
_FIELDS = {
    "Project-Id-Version": "mahjong-connect",
    "Report-Msgid-Bugs-To": "the project's issue tracker",
    "Last-Translator": "model-translated",
    "Language-Team": "none",
}


def messages() -> Catalog:
    """Every message in the sources."""
    found = Catalog()
    ours = {"engine", "web", "builder"}
    for path, _line, message, notes, _context in extract.extract_from_dir(
        ROOT,
        _SOURCES,
        options_map={"web/**.html": {"silent": "false"}},
        keywords=_KEYWORDS,
        comment_tags=["Note:"],
        strip_comment_tags=True,
        directory_filter=lambda folder: Path(folder).relative_to(ROOT).parts[0] in ours,
    ):
        found.add(message, locations=[(Path(path).as_posix(), 0)], auto_comments=notes)
    return found


def read() -> dict[str, Catalog]:
    """By language tag, which is the file's name."""
    found = {}
    for path in sorted(LOCALES.glob("*.po")):
        with path.open("rb") as file:
            found[path.stem] = pofile.read_po(file, locale=locale(path.stem), abort_invalid=True)
    return found


def compiled(catalogue: Catalog, more: dict[str, str] | None = None) -> bytes:
    """Without the missing messages: Babel would fill a missing plural form with the wrong English one."""
    # By default the date would be the build's, and no two builds would be alike.
    buffer, done = io.BytesIO(), Catalog(catalogue.locale, creation_date=catalogue.creation_date, fuzzy=False)
    for message in catalogue:
        if message.id and all(forms(message.string)):
            done[message.id] = message
    for english, translation in (more or {}).items():
        done.add(english, translation)
    mofile.write_mo(buffer, done)
    return buffer.getvalue()


def locale(tag: str) -> Locale:
    try:
        return Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError):
        raise BuildError(f"{tag} is not a language tag such as de, pt-BR or zh-Hant.") from None


def update(new_tags: list[str]) -> None:
    """Give every catalogue the present messages. New ones are left empty, and stale ones dropped."""
    template = messages()
    for tag, catalogue in (
        {tag: Catalog(locale=locale(tag), fuzzy=False) for tag in new_tags} | read()
    ).items():
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        if tag in new_tags and not (LOCALES / f"{tag}.po").exists():
            catalogue.header_comment = _HEADER  # An older one has its glossary here.
        catalogue.mime_headers = _FIELDS.items()
        with (LOCALES / f"{tag}.po").open("wb") as file:
            pofile.write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)
        lacking = missing(catalogue)
        say("\n  ".join([f"{tag}: {len(lacking)} to translate", *lacking]))


def missing(catalogue: Catalog) -> list[str]:
    """The messages that show in English."""
    return [forms(each.id)[0] for each in catalogue if each.id and not all(forms(each.string))]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's singular and plurals alike."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


if __name__ == "__main__":
    try:
        update(sys.argv[1:])
    except BuildError as error:
        sys.exit(f"error: {error}")
