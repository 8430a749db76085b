"""Compile the engine and the page's Python, and prove that they import on the trimmed library."""

import importlib
import importlib.util
import json
import marshal
import sys
from pathlib import Path

from . import compiled
from .archives import Files, bundle, bytecode

JOB = Path("/job")
OUT = JOB / "out"


async def main() -> None:
    for path, source in _read(JOB / "engine").items():
        if path.endswith(".py"):
            target = OUT / importlib.util.cache_from_source(path)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(bytecode(path, source))

    page = _read(JOB / "page")
    await _rehearse(page)
    results = marshal.dumps(compiled.results, 2)
    # python.js imports this first. Its last line hands it what the rehearsal compiled.
    page["compiled.py"] = Path(compiled.__file__).read_bytes() + f"reuse({results!r})".encode()
    (OUT / "page.bin").write_bytes(bundle(page, optimize=2))


async def _rehearse(page: Files) -> None:
    """As much of a start as needs no browser."""
    compiled.reuse(marshal.dumps({}))
    import micropip

    _require_imports(json.loads((JOB / "imports.json").read_text()))
    await micropip.install(f"emfs:{next(JOB.glob('*.whl'))}")
    sys.path += [str(JOB / "engine"), str(JOB / "page")]
    for path in page:
        if path.startswith("app/"):
            importlib.import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))


def _read(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def _require_imports(places: dict[str, str]) -> None:
    for statement, place in places.items():
        try:
            exec(statement, {})
        except ImportError as error:
            raise ImportError(f"{place}: `{statement}` fails in the page's Python: {error}") from None
