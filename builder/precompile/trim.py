"""Make the page's standard library: rehearse a start on the full one, and keep what was imported."""

import importlib
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

from .archives import archive, bytecode, wheel

JOB = Path("/job")
MICROPIP = JOB / "micropip.zip"

# The standard library imports these only when they are used, so the rehearsal would miss them.
IMPORTED_LATE = (
    "_strptime",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
# asyncio, shutil and zipfile import these if they can, and do without them otherwise.
NEVER_USED = {"_ssl", "bz2", "compression", "lzma", "ssl"}


async def main() -> None:
    stdlib = next(entry for entry in sys.path if entry.endswith(".zip"))
    sys.path.append(str(MICROPIP))
    await _rehearse()
    # A frozen module is built into the interpreter, so its origin is in neither zip.
    origins = {
        spec.origin
        for name, module in list(sys.modules.items())
        if (spec := getattr(module, "__spec__", None)) and name.partition(".")[0] not in NEVER_USED
    }

    hook = Path(__file__).with_name("sitecustomize.py")
    kept = {"sitecustomize.pyc": bytecode(hook.name, hook.read_bytes(), optimize=2)}
    for library in (stdlib, MICROPIP):
        with zipfile.ZipFile(library) as sources:
            for path in sorted(sources.namelist()):
                if f"{library}/{path}" in origins:
                    kept[path + "c"] = bytecode(path, sources.read(path), optimize=2)
    (JOB / "out/stdlib.zip").write_bytes(archive(kept))


async def _rehearse() -> None:
    import micropip

    name, contents = wheel("rehearsal", "1", {"rehearsal/__init__.py": b""})
    Path("/tmp", name).write_bytes(contents)
    await micropip.install(f"emfs:/tmp/{name}")

    for module in IMPORTED_LATE:
        importlib.import_module(module)
    for statement in (JOB / "imports.txt").read_text().splitlines():
        with suppress(ImportError):  # pack.py reports it, with the place.
            exec(statement, {})
