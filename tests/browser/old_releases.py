"""The earlier releases, built from the project's history."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from builder import folders
from builder.project import CACHE, MICROPIP, NODE_MODULES, PYODIDE, ROOT

COMMITS = {1: "417c71d", 3: "ea09e55"}


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=False)


def in_history(release):
    try:
        return git("cat-file", "-e", f"{COMMITS[release]}^{{commit}}").returncode == 0
    except FileNotFoundError:
        return False


def build(release):
    """Built once, with today's tools, and kept in the cache."""
    site = CACHE / f"release-{release}-{folders.fingerprint(folders.read(PYODIDE, 'package.json'))}"
    if not site.exists():
        with TemporaryDirectory(dir=CACHE) as temporary:
            root = Path(temporary)
            zipfile.ZipFile(io.BytesIO(git("archive", "--format=zip", COMMITS[release]).stdout)).extractall(
                root
            )
            (root / NODE_MODULES.name).symlink_to(NODE_MODULES)
            folders.write(root / CACHE.name, {MICROPIP.name: MICROPIP.read_bytes()})
            # Not by its build.py, which would install its own tools over ours.
            paths = "import sys; sys.path[:0] = ['.', 'engine', 'web', 'server']"
            step = "import pathlib, builder.site; builder.site.build(pathlib.Path('dist'))"
            subprocess.run([sys.executable, "-c", f"{paths}; {step}"], cwd=root, check=True)
            if not site.exists():  # or else a test beside this one was first
                (root / "dist").rename(site)
    return site
