"""Releases with the real page, scripts and worker, and a stand-in for Python, which starts at once."""

from functools import cache
from pathlib import Path
from unittest.mock import patch

from builder import folders, page, release
from builder.project import FONT
from builder.python import Compiled

RUNTIME = {
    "pyodide.asm.wasm": b"\0asm\1\0\0\0",
    "pyodide.asm.mjs": b"export default null;",
    "pyodide-lock.json": b'{"info": {}}',
    "pyodide.mjs": b"""
        const isNew = (bytes) => new TextDecoder().decode(bytes) === "new";
        function start() {
            // So that later visits fetch no first board.
            localStorage["mahjong-connect:settings"] = '{"language": null}';
            document.documentElement.toggleAttribute("data-ready", true);
        }
        export async function loadPyodide() {
            await WebAssembly.instantiateStreaming();
            return {
                FS: { writeFile: (_, wheel) => (window.newEngine = isNew(wheel)) },
                toPy: (page) => (window.newPython = isNew(page)),
                pyimport: () => ({ import_from() {}, install() {}, start }),
            };
        }""",
}
_assets = cache(page.assets)


def optional_file(name: str, age: str) -> str:
    return folders.hashed(f"languages/{name}.json", age.encode())


def build(folder: Path, age: str) -> Path:
    """The "old" or the "new" release. Its page, Python, engine and optional files each tell which it is."""
    mark = age.encode()
    files, built = _assets(FONT, "")
    files = files | {
        "index.html": files["index.html"].replace(b"</head>", b"<!-- %b.example --></head>" % mark),
        "notices.txt": b"Nothing here is by others.",
        **{optional_file(name, age): mark for name in ("first", "second", "third")},
    }
    folders.write(folder / "runtime", RUNTIME)
    with patch.object(release, "PYODIDE", folder / "runtime"):
        site = release.assemble(files, built, Compiled(b"library", mark, "engine.whl", mark))
    folders.write(folder / "site", site)
    return folder / "site"
