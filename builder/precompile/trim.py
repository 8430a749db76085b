"""Make the page's standard library: rehearse a start on the full one, and keep what was imported."""

import importlib
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

from .archives import archive, bundle, bytecode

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
# Python needs these before it can import from a bundle.
UNBUNDLED = ("encodings/", "importlib/_", "sitecustomize", "types.", "warnings.", "_py_warnings")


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

    kept = {"sitecustomize.py": Path(__file__).with_name("sitecustomize.py").read_bytes()}
    for library in (stdlib, MICROPIP):
        with zipfile.ZipFile(library) as sources:
            paths = sorted(path for path in sources.namelist() if f"{library}/{path}" in origins)
            kept |= {path: sources.read(path) for path in paths}

    unbundled = {path: kept.pop(path) for path in list(kept) if path.startswith(UNBUNDLED)}
    files = {f"{path}c": bytecode(path, source, optimize=2) for path, source in unbundled.items()}
    files["modules.marshal"] = bundle(kept, optimize=2)
    (JOB / "out/stdlib.zip").write_bytes(archive(files))


async def _rehearse() -> None:
    import micropip

    await micropip.install(f"emfs:{next(JOB.glob('*.whl'))}")

    for module in IMPORTED_LATE:
        importlib.import_module(module)
    for statement in (JOB / "imports.txt").read_text().splitlines():
        with suppress(ImportError):  # pack.py reports it, with the place.
            exec(statement, {})
