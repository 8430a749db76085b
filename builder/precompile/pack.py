"""Compile the engine and the page's Python, and prove that they import on the trimmed library."""

import importlib
import importlib.util
import json
import sys
from pathlib import Path

from .archives import Files, bundle, bytecode

JOB = Path("/job")
OUT = JOB / "out"


async def main() -> None:
    import micropip

    for path, source in _read(JOB / "engine").items():
        if path.endswith(".py"):
            compiled = OUT / importlib.util.cache_from_source(path)
            compiled.parent.mkdir(parents=True, exist_ok=True)
            compiled.write_bytes(bytecode(path, source))
    (OUT / "page.bin").write_bytes(bundle(_read(JOB / "page"), optimize=2))

    _require_imports(json.loads((JOB / "imports.json").read_text()))
    await micropip.install(f"emfs:{next(JOB.glob('*.whl'))}")
    sys.path.append(str(JOB / "engine"))
    importlib.import_module("mahjong_connect")


def _read(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def _require_imports(places: dict[str, str]) -> None:
    for statement, place in places.items():
        try:
            exec(statement, {})
        except ImportError as error:
            raise ImportError(f"{place}: `{statement}` fails in the page's Python: {error}") from None
