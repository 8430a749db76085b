"""Bytecode, bundles, zips and wheels whose bytes depend on their contents alone."""

import base64
import hashlib
import importlib.util
import io
import marshal
import zipfile
from pathlib import PurePosixPath
from typing import Any

Files = dict[str, bytes]

UNCHECKED_HASH = (0b01).to_bytes(4, "little")
WHEEL_INFO = b"Wheel-Version: 1.0\nGenerator: build.py\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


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
    return plain_data(modules)


def plain_data(value: Any) -> bytes:
    return marshal.dumps(value, 2)  # later versions write the same value differently when it is shared


def archive(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """A zip. Stored is the default: the server gzips it better, and Python need not inflate it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)  # Dated 1980.
            entry.external_attr = 0o100644 << 16
            zipped.writestr(entry, data, compression)
    return buffer.getvalue()


def wheel(name: str, version: str, files: Files) -> tuple[str, bytes]:
    """The file name and contents of a pure-Python wheel."""
    info = f"{name}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": WHEEL_INFO,
    }
    record = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    # Deflated, because servers do not gzip a wheel.
    return f"{name}-{version}-py3-none-any.whl", archive(files, zipfile.ZIP_DEFLATED)


def _code(path: str, source: bytes, optimize: int) -> bytes:
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=optimize))


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
