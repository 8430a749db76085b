"""Folders as dictionaries of bytes, so that the build's steps are plain functions."""

import base64
import hashlib
from pathlib import Path, PurePosixPath

from .project import Files


def read(folder: Path, *patterns: str) -> Files:
    paths = (path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths))


def write(folder: Path, files: Files) -> None:
    """Write the files that differ. The others keep their dates, and so stay fresh in browsers' caches."""
    for name, data in files.items():
        path = folder / name
        if not (path.exists() and path.read_bytes() == data):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def fingerprint(files: Files) -> str:
    """A short name that changes whenever a file or its path does."""
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name}\0{len(data)}\0".encode() + data)
    return digest.hexdigest()[:12]


def hashed(name: str, data: bytes) -> str:
    """A file's name with its fingerprint before the suffix."""
    path = PurePosixPath(name)
    return str(path.with_stem(f"{path.stem}.{fingerprint({name: data})}"))


def integrity(data: bytes) -> str:
    """The hash by which a browser checks a file."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
