"""What a build contains, and that it is the same every time."""

import base64
import csv
import hashlib
import re
import zipfile

from builder import folders
from builder.imports import library_imports
from builder.project import ENGINE


def test_a_build_mends_an_interrupted_one_and_compiles_nothing_twice(checkout, site):
    dist = checkout.root / "dist"
    (dist / "pyodide.9b0c910427a0").mkdir(parents=True)
    folders.write(dist, {"boot.0123456789ab.js": b"of the last release", "index.html": b"<!doc"})
    result = checkout.run()
    assert result.returncode == 0, result.stderr
    assert "ompiling" not in result.stdout
    assert folders.fingerprint(folders.read(dist, "**/*")) == folders.fingerprint(folders.read(site, "**/*"))
    assert len(list(dist.glob("pyodide.*"))) == 1


def test_every_script_and_stylesheet_is_named_after_its_contents(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    names = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', page)
    assert len(names) == 2
    for name in names:
        assert re.fullmatch(r"\w+\.[0-9a-f]{12}\.\w+", name)
        assert (site / name).is_file()


def test_the_wheel_holds_the_engine_alone_with_its_bytecode(site):
    [path] = site.glob("*/*-py3-none-any.whl")
    sources = folders.read(ENGINE, "mahjong_connect/**/*.py", "mahjong_connect/py.typed")
    bytecode = {re.sub(r"(\w+)\.py$", r"__pycache__/\1.cpython-314.pyc", name) for name in sources}
    with zipfile.ZipFile(path) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist()}
    assert {name for name in files if ".dist-info/" not in name} == sources.keys() | bytecode
    assert sources.items() <= files.items()

    [record] = [name for name in files if name.endswith("/RECORD")]
    listed = {name: digest for name, digest, _ in csv.reader(files.pop(record).decode().splitlines())}
    for name, data in files.items():
        assert (
            base64.urlsafe_b64decode(listed[name].removeprefix("sha256=") + "=")
            == hashlib.sha256(data).digest()
        )


def test_imports_are_found_wherever_they_can_run():
    source = b"""
import json, os.path as paths
from . import sibling
from app import words
if TYPE_CHECKING:
    import decimal
def late():
    from urllib import parse
"""
    assert library_imports({"web/x.py": source}) == {
        "from urllib import parse": "web/x.py:8",
        "import json": "web/x.py:2",
        "import os.path": "web/x.py:2",
    }


def test_a_module_that_our_code_begins_to_import_is_kept_or_else_fails_the_build(checkout):
    # The first import to fail is the one reported, so colorsys is there.
    result = checkout.append("web/main.py", "def late():\n    import colorsys, lzma").run()
    assert result.returncode == 1
    assert re.fullmatch(r"error: .*web/main\.py:\d+: `import lzma` fails .*\n", result.stderr)
    assert not (checkout.root / "dist").exists()
