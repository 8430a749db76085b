"""The stock page: unmodified Pyodide loads micropip, installs the engine's wheel and imports it."""

import shutil
from pathlib import Path
from string import Template
from zipfile import ZIP_DEFLATED, ZipFile

from builder.project import MICROPIP, PYODIDE

_PAGE = Path(__file__).with_name("stock")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def build(site: Path, out: Path) -> None:
    [wheel] = site.glob("engine.*/*.whl")
    shutil.copytree(_PAGE, out, dirs_exist_ok=True)
    for file in (MICROPIP, *(PYODIDE / name for name in _RUNTIME)):
        shutil.copy(file, out)
    _copy_without_bytecode(wheel, out / wheel.name)
    html = Template((_PAGE / "index.html").read_text("utf-8"))
    (out / "index.html").write_text(html.substitute(micropip=MICROPIP.name, engine=wheel.name), "utf-8")


def _copy_without_bytecode(wheel: Path, copy: Path) -> None:
    """Precompiling is one of the things being measured, so the baseline does without."""
    with ZipFile(wheel) as source, ZipFile(copy, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            data = source.read(name)
            if name.endswith("/RECORD"):
                data = b"".join(line for line in data.splitlines(keepends=True) if b".pyc," not in line)
            if not name.endswith(".pyc"):
                target.writestr(name, data)
