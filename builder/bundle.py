"""Bundle and minify a script or a stylesheet, and rewrite what is too new for the oldest browsers."""

import json
from pathlib import Path

from .tools import run_node

OLDEST_BROWSERS = {"chrome": "112", "firefox": "115", "safari": "16.4"}
"""Phones' browsers share these engines: Samsung Internet 23 is Chrome 115. boot/guard.js turns away older."""
# The guard must run in the browsers that it turns away.
_OLDER_SYNTAX = {"boot/guard.js": ["es2015"]}


def bundle(entry: str, **constants: object) -> bytes:
    """A file of web/ with all that it imports. A script gets the constants, and keeps its names private."""
    browsers = [f"{name} {version}" for name, version in OLDEST_BROWSERS.items()]
    if entry.endswith(".css"):
        iphone = f"ios_saf {OLDEST_BROWSERS['safari']}"  # It has prefixes of its own.
        return _run("stylesheet", filename=f"web/{entry}", browsers=[*browsers, iphone])
    return _run(
        "script",
        entryPoints=[f"web/{entry}"],
        define={name: json.dumps(value) for name, value in constants.items()},
        bundle=True,
        minify=True,
        format="iife",
        banner={"js": '"use strict";'},  # As modules are.
        target=_OLDER_SYNTAX.get(entry, [browser.replace(" ", "") for browser in browsers]),
    )


def _run(kind: str, **options: object) -> bytes:
    return run_node(Path(__file__).with_suffix(".mjs"), kind, stdin=json.dumps(options).encode())
