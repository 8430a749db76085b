"""Bundle and minify a script or a stylesheet, with esbuild."""

import json
from pathlib import Path

from .tools import run_node

# The oldest browsers that have popovers, which the menu needs.
BROWSERS = ("chrome114", "firefox125", "safari17")


def bundle(entry: str, **constants: object) -> bytes:
    """A file of web/ with all that it imports. A script gets the constants, and keeps its names private."""
    options = {
        "entryPoints": [f"web/{entry}"],
        "define": {name: json.dumps(value) for name, value in constants.items()},
        "bundle": True,
        "minify": True,
        "format": "iife",
        "banner": {"js": '"use strict";'},  # As modules are.
        "target": BROWSERS,
    }
    return run_node(Path(__file__).with_suffix(".mjs"), stdin=json.dumps(options).encode())
