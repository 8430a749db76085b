"""Name a release's files after their contents, and tell boot.js and sw.js those names.

A name that changes with its contents can be cached for ever, and can never meet another release's files.
"""

import base64
import hashlib
import json
from pathlib import PurePosixPath

from . import folders
from .project import PYODIDE, WEB, BuildError, Files
from .python import Compiled

# Joined into one script, so that starting costs a single request.
BOOT_PARTS = ("download.js", "offline.js", "boot.js")
FIRST_BOARDS = "first-boards"
NOT_NEEDED_OFFLINE = (FIRST_BOARDS, "icons/link-preview.png")


def assemble(page: Files, python: Compiled) -> Files:
    """The whole site, from the page's own files and the compiled Python."""
    boot = b"\n".join((WEB / part).read_bytes() for part in BOOT_PARTS)
    worker = (WEB / "sw.js").read_bytes()
    site, downloads = _downloads(python)
    release = folders.fingerprint(site | page | {"boot.js": boot, "sw.js": worker})

    # Pyodide wants a lock file, but none of the packages that its own lists.
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    site |= page | {"boot.js": _script(boot, {"release": release, "downloads": downloads, "lock": lock})}
    for name in ("styles.css", "early.js", "boot.js"):
        _rename_in_page(site, name)

    offline = {
        "./" if name == "index.html" else name: _integrity(data)
        for name, data in sorted(site.items())
        if not name.startswith(NOT_NEEDED_OFFLINE)
    }
    return site | {"sw.js": _script(worker, {"release": release, "files": offline})}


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


def _script(source: bytes, build: dict[str, object]) -> bytes:
    """The source with its BUILD constant, in a block that keeps its names out of the global scope."""
    return b'"use strict";\n{\nconst BUILD = %b;\n\n%b}\n' % (json.dumps(build, indent=2).encode(), source)


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
