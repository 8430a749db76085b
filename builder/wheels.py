"""Make a pure-Python wheel of given files, with hatchling. The same files give the same bytes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder

from . import folders
from .project import VERSION, Files


def wheel(name: str, files: Files) -> tuple[str, bytes]:
    """The wheel's file name and contents."""
    # Forced, because hatchling would leave the bytecode out.
    target = {"bypass-selection": True, "force-include": {path: path for path in sorted(files)}}
    settings = {
        "project": {"name": name, "version": VERSION, "requires-python": ">=3"},
        "tool": {"hatch": {"build": {"targets": {"wheel": target}}}},
    }
    with TemporaryDirectory() as root:
        folders.write(Path(root), files)
        [path] = map(Path, WheelBuilder(root, config=settings).build(directory=root, versions=["standard"]))
        return path.name, path.read_bytes()
