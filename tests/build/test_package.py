"""The installable package, in a fresh environment and run from another folder."""

import os
import subprocess
import sys

import pytest

from builder import folders
from builder.project import VERSION
from tests.build.serving import get, serving
from tests.checkout import Checkout

# Without this, the project's own sources could stand in for the installed ones.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}
PIP = (sys.executable, "-m", "pip")


def run(*command, cwd, **settings):
    environment = ENVIRONMENT | settings
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Made from a Git URL, so that the build begins with nothing installed, in a folder with an odd name."""
    folder = Checkout(tmp_path_factory.mktemp("project")).root
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    run("git", *author, "commit", "--message=Copy the project", cwd=folder)
    clones = folder / "mahjong (1) #é"
    clones.mkdir()
    run(*PIP, "wheel", f"git+{folder.as_uri()}", cwd=folder, TMPDIR=str(clones))
    return folder / f"mahjong_connect-{VERSION}-py3-none-any.whl"


def test_the_installed_package_serves_the_same_game_and_gives_the_typed_engine(site, wheel, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", "fresh", cwd=tmp_path)
    python, command = tmp_path / "fresh/bin/python", tmp_path / "fresh/bin/mahjong-connect"
    run(*PIP, "--python", python, "install", wheel, cwd=tmp_path)
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()

    assert run(command, "--version", cwd=elsewhere) == f"mahjong-connect {VERSION}\n"
    assert "--no-open" in run(command, "--help", cwd=elsewhere)
    with serving(command, "--no-open", cwd=elsewhere, env=ENVIRONMENT) as url:
        assert b"loading-bar" in get(url).read()
        [installed] = tmp_path.glob("fresh/lib/*/site-packages/mahjong_connect_server/site")
        served = {name: get(url + name).read() for name in folders.read(installed, "**/*")}
    assert folders.fingerprint(served) == folders.fingerprint(folders.read(site, "**/*"))

    (elsewhere / "use.py").write_text(
        "from typing import reveal_type\n"
        "from mahjong_connect import deal\n"
        "print(len(reveal_type(deal('small', seed=7).board).pairs()) > 0)\n"
    )
    assert run(python, "use.py", cwd=elsewhere) == "True\n"
    checked = run(
        sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "use.py", cwd=elsewhere
    )
    assert "mahjong_connect.board.Board" in checked
