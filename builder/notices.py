"""notices.txt: the licences of what the site carries, in their owners' words."""

import json
import sys
import sysconfig
import zipfile
from pathlib import Path

from .project import FONT, MICROPIP, PYODIDE, BuildError

RULE = "=" * 78


def notices() -> bytes:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())
    python = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"]
    micropip_version = MICROPIP.name.split("-")[1]
    with zipfile.ZipFile(MICROPIP) as micropip:
        mpl = micropip.read(f"micropip-{micropip_version}.dist-info/licenses/LICENSE").decode()
        packaging = [
            micropip.read(f"micropip/_vendored/packaging/{name}").decode()
            for name in ("LICENSE", "LICENSE.BSD", "LICENSE.APACHE")
        ]
    sections = {
        f"Pyodide {pyodide['version']} and micropip {micropip_version}\n"
        "Source: https://github.com/pyodide/pyodide and https://github.com/pyodide/micropip\n"
        "micropip includes code adapted from https://github.com/brettcannon/mousebender": mpl,
        "packaging, which micropip includes\nSource: https://github.com/pypa/packaging": "\n".join(packaging),
        f"CPython {python}, with its standard library trimmed and compiled to bytecode\n"
        "Source: https://github.com/python/cpython": _python_licence(),
        "LXGW WenKai TC, whose outlines are the Chinese characters on the tiles\n"
        "Source: https://github.com/lxgw/LxgwWenkaiTC": (FONT / "LICENSE").read_text(encoding="utf-8"),
    }
    parts = [f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n" for title, text in sections.items()]
    return "\n\n".join(["Mahjong Connect includes the following work by others.", *parts]).encode()


def _python_licence() -> str:
    """Pyodide ships without CPython's licence, so it comes from the Python that runs the build."""
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        for name in ("LICENSE.txt", "LICENSE", "LICENSE_PYTHON.txt"):
            if (folder / name).is_file():
                return (folder / name).read_text(encoding="utf-8")
    raise BuildError(f"The site must carry CPython's LICENSE.txt, but {sys.base_prefix} has none.")
