"""Bytecode, bundles and zips whose bytes depend on their contents alone."""

import importlib.util
import io
import marshal
import zipfile
from pathlib import PurePosixPath

Files = dict[str, bytes]

UNCHECKED_HASH = (0b01).to_bytes(4, "little")


def bytecode(path: str, source: bytes, *, optimize: int = 0) -> bytes:
    """A .pyc that Python loads without looking at the source (PEP 552)."""
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + _code(path, source, optimize)


def bundle(sources: Files, *, optimize: int = 0) -> bytes:
    """For `sitecustomize.Bundle`: by each module's name, whether it is a package, and its code."""
    folders = sorted({str(folder) for path in sources for folder in PurePosixPath(path).parents[:-1]})
    namespace_packages = {f"{folder}/__init__.py": b"" for folder in folders}
    modules = {}
    for path, source in (namespace_packages | sources).items():
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        modules[name] = (path.endswith("/__init__.py"), _code(path, source, optimize))
    return marshal.dumps(modules, 2)  # later versions write the same value differently when it is shared


def archive(files: Files) -> bytes:
    """A zip, not compressed: the server gzips it better, and Python need not inflate it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)  # Dated 1980.
            entry.external_attr = 0o100644 << 16
            zipped.writestr(entry, data)
    return buffer.getvalue()


def _code(path: str, source: bytes, optimize: int) -> bytes:
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=optimize))
