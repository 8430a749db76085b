"""notices.txt: the licences of what the site carries, in their owners' words."""

import json
import zipfile
from pathlib import Path

from .project import CLDR, FONT, MICROPIP, NODE_MODULES, PYODIDE

LICENCES = Path(__file__).with_name("licences")
"""The notices that no pinned dependency carries. docs/building.md says where each came from."""

TITLES = {
    "cpython": "CPython, with its standard library trimmed and compiled to bytecode\n"
    "Source: https://github.com/python/cpython",
    "bzip2": "bzip2, in CPython",
    "cfuhash": "cfuhash, in CPython",
    "dtoa": "dtoa, in CPython",
    "expat": "Expat, in CPython",
    "hacl": "HACL*, in CPython",
    "libffi": "libffi, in CPython",
    "libmpdec": "libmpdec, in CPython",
    "mersenne-twister": "The Mersenne Twister, in CPython",
    "mimalloc": "mimalloc, in CPython",
    "pyzstd": "Parts of pyzstd, in CPython",
    "qsbr": "FreeBSD's Global Unbounded Sequences, in CPython",
    "siphash": "SipHash, in CPython",
    "unicode": "The Unicode Character Database, in CPython",
    "uu": "UUencode and UUdecode, in CPython",
    "uvloop": "Parts of uvloop, in CPython",
    "wide": "The WIDE Project's socket functions, in CPython",
    "zlib": "zlib, in CPython",
    "zstd": "Zstandard, in CPython",
    "emscripten": "Emscripten, in Pyodide",
    "mini-lz4": "MiniLZ4, in Emscripten",
    "musl": "musl, in Emscripten",
    "stacktrace-js": "stackframe and error-stack-parser, in Pyodide",
    "mousebender": "Parts of mousebender, in micropip\nSource: https://github.com/brettcannon/mousebender",
    "noto-emoji": "Noto Emoji, copyright Google Inc.: Journey's pictures and scenery, and, with an outline\n"
    "added, the Animals and Food tiles\nSource: https://github.com/googlefonts/noto-emoji",
}
"""The heading for each file in LICENCES."""

NO_NOTICE_NEEDED = """\
SQLite and XZ Utils' liblzma, in CPython, are in the public domain.
LLVM's libc++, libc++abi, libunwind and compiler-rt, in Emscripten, are under
the Apache License 2.0 with LLVM Exceptions, which waive the notice for compiled code."""

RULE = "=" * 78


def notices() -> bytes:
    sections = {
        **_from_dependencies(),
        **{title: (LICENCES / f"{name}.txt").read_text(encoding="utf-8") for name, title in TITLES.items()},
        "Work that asks for no notice": NO_NOTICE_NEEDED,
    }
    parts = [f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n" for title, text in sections.items()]
    return "\n\n".join(["Mahjong Connect includes the following work by others.", *parts]).encode()


def _from_dependencies() -> dict[str, str]:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    micropip = MICROPIP.name.split("-")[1]
    with zipfile.ZipFile(MICROPIP) as wheel:
        mpl = wheel.read(f"micropip-{micropip}.dist-info/licenses/LICENSE").decode()
        # packaging offers a choice of two licences. This is the shorter one.
        bsd = wheel.read("micropip/_vendored/packaging/LICENSE.BSD").decode()
    return {
        f"Pyodide {pyodide}, with its hiwire library, and micropip {micropip}\n"
        "Source: https://github.com/pyodide/pyodide and https://github.com/pyodide/micropip": mpl,
        "LXGW WenKai TC, whose outlines are the Chinese characters on the tiles\n"
        "Source: https://github.com/lxgw/LxgwWenkaiTC": (FONT / "LICENSE").read_text(encoding="utf-8"),
        "The Unicode CLDR, which names the pictures and the Animals and Food tiles\n"
        "Source: https://github.com/unicode-org/cldr-json": (CLDR / "LICENSE").read_text(encoding="utf-8"),
        "uqr, which draws the QR code of a progress link\nSource: https://github.com/unjs/uqr": (
            NODE_MODULES / "uqr/LICENSE"
        ).read_text(encoding="utf-8"),
        "packaging, in micropip\nSource: https://github.com/pypa/packaging": bsd,
    }
