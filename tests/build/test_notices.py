"""The site carries the licence of each work by others that it contains."""

import json

import pytest

from builder.notices import LICENCES
from builder.project import PYODIDE

# For each work in the runtime: a string that shows it is there, and words from its notice.
IN_THE_RUNTIME = {
    "Python Software Foundation": "PYTHON SOFTWARE FOUNDATION LICENSE",
    "libbzip2": "Julian R Seward",
    "expat_": "Thai Open Source Software Center",
    "HACL*": "HACL* Contributors",
    "ffi_prep_cif": "Anthony Green",
    "libmpdec": "Stefan Krah",
    "mimalloc": "Daan Leijen",
    "unicodedata": "UNICODE LICENSE",
    "inflate 1.": "Mark Adler",
    "ZSTD_": "Zstandard software",
    "emscripten_": "Emscripten authors",
    "musl": "Rich Felker",
    "MiniLZ4": "Pierre Curto",
    "ErrorStackParser": "Eric Wendelin",
    "sqlite3_": "SQLite",
    "lzma_": "liblzma",
    "libcxxabi": "LLVM Exceptions",
}
ELSEWHERE = ("Mozilla Public License Version 2.0", "Donald Stufft", "Brett Cannon", "SIL OPEN FONT LICENSE")


@pytest.fixture
def notices(site):
    return (site / "notices.txt").read_text(encoding="utf-8")


def test_the_list_was_checked_against_this_pyodide():
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    assert version == "314.0.7", "Another Pyodide may hold other libraries: see docs/building.md."


def test_each_work_in_the_runtime_has_its_notice(site, notices):
    runtime = b"".join(file.read_bytes() for file in site.glob("pyodide.*/*"))
    assert [sign for sign in IN_THE_RUNTIME if sign.encode() not in runtime] == []
    assert [words for words in IN_THE_RUNTIME.values() if words not in notices] == []


def test_pyodide_micropip_and_the_font_have_their_notices(notices):
    assert [words for words in ELSEWHERE if words not in notices] == []


def test_the_emoji_and_their_names_have_their_notices(notices):
    assert "Apache License" in notices.partition("Noto Emoji, copyright Google")[2][:500]
    assert "UNICODE LICENSE" in notices.partition("The Unicode CLDR")[2][:500]


def test_every_kept_licence_is_published_whole(notices):
    texts = {file.name: file.read_text(encoding="utf-8").strip() for file in LICENCES.iterdir()}
    assert [name for name, text in texts.items() if not text or text not in notices] == []
