"""Name a release's files after their contents, and tell boot.js and sw.js those names.

A name that changes with its contents can be cached for ever, and can never meet another release's files.
"""

import json

from . import folders
from .bundle import bundle
from .project import PYODIDE, ROOT, BuildError, Files
from .python import Compiled

NOT_CACHED = ("first-boards/", "icons/link-preview", "icons/icon-512", "icons/maskable-512", "sitemap.xml")
"""The beginnings of the paths that play offline does without."""
CACHED_ON_USE = ("languages/", "qr.", "art/")
"""The same for optional files, named NAME.HASH.SUFFIX. Like each TAG/, they are kept once used."""


def assemble(page: Files, built: dict[str, object], python: Compiled) -> Files:
    """The whole site, from the page's own files and the compiled Python."""
    site, downloads = _downloads(python)
    site |= page | {
        "styles.css": bundle("styles.css"),
        "early.js": bundle("boot/early/main.js", BUILT=built),
    }
    qr_script = folders.hashed("qr.js", script := bundle("boot/qr.js"))
    site[qr_script] = script
    # boot.js and sw.js hold the release's name, so their sources stand in for them.
    release = folders.fingerprint(site | folders.read(ROOT, "web/boot/**/*.js", "package-lock.json"))

    # Pyodide wants a lock file, but none of the packages that its own lists.
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    site["boot.js"] = bundle(
        "boot/boot.js", RELEASE=release, DOWNLOADS=downloads, PYODIDE_LOCK=lock, QR_SCRIPT=qr_script
    )
    for name in ("styles.css", "boot.js"):
        _link_by_contents(site, name)
    _inline(site, "early.js", site.pop("early.js"))  # It asks for the first board a round trip sooner.
    _inline(site, "guard.js", bundle("boot/guard.js"))
    return site | {"sw.js": _worker(site, release)}


def _worker(site: Files, release: str) -> bytes:
    needed: dict[str, str] = {}
    optional: dict[str, str] = {}
    for name, data in sorted(site.items()):
        if not name.startswith(NOT_CACHED):
            on_use = name.startswith(CACHED_ON_USE) or name.endswith("/index.html")
            address = name.removesuffix("index.html") or "./"
            (optional if on_use else needed)[address] = folders.integrity(data)
    return bundle("boot/sw.js", RELEASE=release, NEEDED=needed, OPTIONAL=optional)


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
        "stdlib": (folders.hashed("stdlib.bin", python.stdlib), python.stdlib),
        "page": (folders.hashed("page.bin", python.page), python.page),
        "wheel": (f"{engine}/{python.wheel_name}", python.wheel),
    }
    return dict(roles.values()), {
        role: {"url": url, "size": len(data)} for role, (url, data) in roles.items()
    }


def _link_by_contents(site: Files, name: str) -> None:
    data = site.pop(name)
    site[folders.hashed(name, data)] = data
    link = f'="{folders.hashed(name, data)}" integrity="{folders.integrity(data)}"'
    _replace_in_pages(site, f'="{name}"', link)


def _inline(site: Files, name: str, script: bytes) -> None:
    """Write a script into the page, and let the page's security policy allow it."""
    _replace_in_pages(site, "script-src ", f"script-src '{folders.integrity(script)}' ")
    _replace_in_pages(site, f'<script src="{name}">', f'<script data-name="{name}">{script.decode()}')


def _replace_in_pages(site: Files, old: str, new: str) -> None:
    for name in [name for name in site if name.endswith("index.html")]:
        if site[name].count(old.encode()) != 1:
            raise BuildError(f"{name} must hold `{old}` exactly once.")
        site[name] = site[name].replace(old.encode(), new.encode())
