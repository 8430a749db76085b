"""Name a release's files after their contents, and tell boot.js and sw.js those names.

A name that changes with its contents can be cached for ever, and can never meet another release's files.
"""

import base64
import hashlib
import json
from pathlib import PurePosixPath

from . import folders
from .bundle import bundle
from .project import PYODIDE, ROOT, BuildError, Files
from .python import Compiled

NOT_CACHED = ("first-boards/", "icons/link-preview.png")
"""The beginnings of the paths that play offline does without."""


def assemble(page: Files, pictures: dict[str, object], python: Compiled) -> Files:
    """The whole site, from the page's own files and the compiled Python."""
    site, downloads = _downloads(python)
    site |= page | {
        "styles.css": bundle("styles.css"),
        "early.js": bundle("boot/early.js", PICTURES=pictures),
    }
    # boot.js and sw.js hold the release's name, so their sources stand in for them.
    release = folders.fingerprint(site | folders.read(ROOT, "web/boot/**/*.js", "package-lock.json"))

    # Pyodide wants a lock file, but none of the packages that its own lists.
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    site["boot.js"] = bundle("boot/boot.js", RELEASE=release, DOWNLOADS=downloads, PYODIDE_LOCK=lock)
    for name in ("styles.css", "early.js", "boot.js"):
        _rename_in_page(site, name)

    offline = {
        "./" if name == "index.html" else name: _integrity(data)
        for name, data in sorted(site.items())
        if not name.startswith(NOT_CACHED)
    }
    return site | {"sw.js": bundle("boot/sw.js", RELEASE=release, FILES=offline)}


def _downloads(python: Compiled) -> tuple[Files, dict[str, object]]:
    """The files that boot.js fetches, and the address and size of each by its role."""
    runtime = folders.read(PYODIDE, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    # Pyodide and micropip insist on their files' names, so those get a hashed folder.
    pyodide = f"pyodide.{folders.fingerprint(runtime)}"
    engine = f"engine.{folders.fingerprint({python.wheel_name: python.wheel})}"
    roles = {
        "loader": (f"{pyodide}/pyodide.mjs", runtime["pyodide.mjs"]),
        "runtime": (f"{pyodide}/pyodide.asm.mjs", runtime["pyodide.asm.mjs"]),
        "wasm": (f"{pyodide}/pyodide.asm.wasm", runtime["pyodide.asm.wasm"]),
        # The library is a zip, but GitHub Pages gzips a .bin and not a .zip.
        "stdlib": (_hashed("stdlib.bin", python.stdlib), python.stdlib),
        "page": (_hashed("page.bin", python.page), python.page),
        "wheel": (f"{engine}/{python.wheel_name}", python.wheel),
    }
    return dict(roles.values()), {
        role: {"url": url, "size": len(data)} for role, (url, data) in roles.items()
    }


def _hashed(name: str, data: bytes) -> str:
    path = PurePosixPath(name)
    return f"{path.stem}.{folders.fingerprint({name: data})}{path.suffix}"


def _rename_in_page(site: Files, name: str) -> None:
    reference = f'="{name}"'.encode()
    if reference not in site["index.html"]:
        raise BuildError(f"index.html does not refer to {name}.")
    new_name = _hashed(name, site[name])
    site[new_name] = site.pop(name)
    site["index.html"] = site["index.html"].replace(reference, f'="{new_name}"'.encode())


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
