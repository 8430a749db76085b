"""The Python that the page downloads: a trimmed library, the engine's wheel and the page's own code."""

import json
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from . import folders
from .imports import library_imports
from .project import CACHE, ENGINE, MICROPIP, PYODIDE, WEB, Files
from .tools import run_node, say
from .wheels import wheel

SCRIPTS = Path(__file__).with_name("precompile")


@dataclass(frozen=True)
class Compiled:
    stdlib: bytes
    page: bytes
    wheel_name: str
    wheel: bytes


def compile_for_the_page() -> Compiled:
    engine = folders.read(ENGINE, "mahjong_connect/**/*.py", "mahjong_connect/py.typed")
    page = folders.read(WEB, "main.py", "app/**/*.py", "view/**/*.py")
    imports = library_imports(folders.inside("engine", engine) | folders.inside("web", page))
    # Installing it shows what micropip needs, and it does not change when the engine does.
    rehearsal = dict([wheel("rehearsal", {"rehearsal/__init__.py": b""})])

    stdlib = _in_pyodide(
        "trim",
        "Trimming and compiling the standard library ...",
        rehearsal | {"micropip.zip": MICROPIP.read_bytes(), "imports.txt": "\n".join(imports).encode()},
    )
    packed = _in_pyodide(
        "pack",
        "Compiling the engine and the page ...",
        stdlib
        | rehearsal
        | folders.inside("engine", engine)
        | folders.inside("page", page)
        | {"imports.json": json.dumps(imports).encode()},
    )
    bundle = packed.pop("page.bin")
    return Compiled(stdlib["stdlib.zip"], bundle, *wheel("mahjong_connect", engine | packed))


def _in_pyodide(script: str, doing: str, inputs: Files) -> Files:
    """The results of a precompile script: remembered ones, if it has seen these inputs before."""
    tooling = folders.read(SCRIPTS, "*.py", "*.mjs") | folders.read(PYODIDE, "package.json")
    results = CACHE / f"{script}-{folders.fingerprint(inputs | tooling)}"
    if not results.exists():
        say(doing)
        with TemporaryDirectory(dir=CACHE) as temporary:
            job = Path(temporary)
            folders.write(job, inputs)
            (job / "out").mkdir()
            run_node(SCRIPTS / "run.mjs", script, job)
            try:
                (job / "out").rename(results)
            except OSError:
                if not results.exists():  # Or else a build beside this one was first.
                    raise
    return folders.read(results, "**/*")
