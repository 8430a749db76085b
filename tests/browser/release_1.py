"""Release 1, as a tab that a player has left open beside today's game."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from builder import folders
from builder.project import CACHE, MICROPIP, NODE_MODULES, PYODIDE, ROOT
from tests.browser.harness import TILES, open_game
from tests.browser.player import button, read_board, rush_pairs, solution
from tests.browser.storage import leave, recorded, stored

COMMIT = "417c71d"
PATH = "/release-1/"


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=False)


def in_history():
    try:
        return git("cat-file", "-e", f"{COMMIT}^{{commit}}").returncode == 0
    except FileNotFoundError:
        return False


def build():
    """Built once, with today's tools, and kept in the cache."""
    site = CACHE / f"release-1-{folders.fingerprint(folders.read(PYODIDE, 'package.json'))}"
    if not site.exists():
        with TemporaryDirectory(dir=CACHE) as temporary:
            root = Path(temporary)
            zipfile.ZipFile(io.BytesIO(git("archive", "--format=zip", COMMIT).stdout)).extractall(root)
            (root / NODE_MODULES.name).symlink_to(NODE_MODULES)
            folders.write(root / CACHE.name, {MICROPIP.name: MICROPIP.read_bytes()})
            # Not by its build.py, which would install its own tools over ours.
            paths = "import sys; sys.path[:0] = ['.', 'engine', 'web', 'server']"
            step = "import pathlib, builder.site; builder.site.build(pathlib.Path('dist'))"
            subprocess.run([sys.executable, "-c", f"{paths}; {step}"], cwd=root, check=True)
            if not site.exists():  # or else a test beside this one was first
                (root / "dist").rename(site)
    return site


class RealBuild:
    def __init__(self, page, server):
        server.sites[PATH] = build()
        self.page = open_game(page, PATH)

    def shows(self, board):
        return read_board(self.page).tiles == board.tiles

    def play(self):
        """Win its game, change a setting and go away: all that makes it write."""
        while self.page.locator(TILES).count():
            rush_pairs(self.page, solution(self.page))
        button(self.page, "Mute").click()
        leave(self.page)


class StorageBehaviour:
    """It takes any document of version 1 for its own, and writes back only the fields that it knows."""

    def __init__(self, page, _server):
        self.page = page
        leave(page)

    def shows(self, board):
        return any(board.code() == document.get("start") for document in self._its_own().values())

    def play(self):
        known = {key: json.loads(text).keys() for key, text in recorded("version-1/storage").items()}
        for key, document in self._its_own().items():
            text = json.dumps({name: value for name, value in document.items() if name in known[key]})
            self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])

    def _its_own(self):
        items = stored(self.page)
        found = {key: json.loads(items[key]) for key in recorded("version-1/storage").keys() & items.keys()}
        return {key: document for key, document in found.items() if document.get("version", 1) == 1}
