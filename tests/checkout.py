"""A scratch copy of the project, for tests that change it and build the result."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Self

from builder.project import CACHE, MICROPIP, NODE_MODULES, ROOT, VENV

SOURCES = ("builder", "engine", "server", "web")
TOP_FILES = ("build.py", "pyproject.toml", "package.json", "package-lock.json", "README.md", ".gitignore")


class Checkout:
    def __init__(self, root: Path) -> None:
        self.root = root
        for folder in SOURCES:
            shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("__pycache__"))
        for file in ROOT.iterdir():
            if file.name in TOP_FILES:
                shutil.copy(file, root)

    def with_tools(self) -> Self:
        """Borrow the project's installed tools, so that nothing is downloaded."""
        for folder in (VENV, NODE_MODULES):
            (self.root / folder.name).symlink_to(folder)
        (self.root / CACHE.name).mkdir()
        shutil.copy(MICROPIP, self.root / CACHE.name)
        return self

    def with_cache(self) -> Self:
        """Borrow the compiled Python too."""
        for folder in (*CACHE.glob("trim-*"), *CACHE.glob("pack-*")):
            (self.root / CACHE.name / folder.name).symlink_to(folder)
        return self

    def append(self, path: str, text: str) -> Self:
        with (self.root / path).open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")
        return self

    def run(
        self, *arguments: str | Path, env: dict[str, str] | None = None
    ) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, self.root / "build.py", *arguments]
        return subprocess.run(command, env=env, capture_output=True, text=True, check=False)

    def build(self, *arguments: str) -> Path:
        result = self.run(*arguments)
        assert result.returncode == 0, result.stderr
        return self.root / "dist"
