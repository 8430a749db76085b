"""Where things are, and what pyproject.toml says."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENGINE = ROOT / "engine"
WEB = ROOT / "web"
SERVER = ROOT / "server"
DIST = ROOT / "dist"

VENV = ROOT / ".venv"
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
FONT = NODE_MODULES / "@fontsource" / "lxgw-wenkai-tc"
NOTO = NODE_MODULES / "@iconify-json" / "noto"
CLDR = NODE_MODULES / "cldr-annotations-full"

_SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
VERSION: str = _SETTINGS["project"]["version"]
PINS: dict[str, list[str]] = _SETTINGS["dependency-groups"]
MICROPIP = CACHE / (PINS["page"][0].replace("==", "-") + "-py3-none-any.whl")

Files = dict[str, bytes]
"""File contents by relative path."""


class BuildError(Exception):
    """A failure that one line explains."""
