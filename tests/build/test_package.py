"""The installable package, in a fresh environment and run from another folder."""

import os
import subprocess
import sys

import pytest

from builder.project import VERSION
from tests.build.serving import get, serving
from tests.checkout import Checkout

# Without this, the project's own sources could stand in for the installed ones.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def a_wheel(folder):
    Checkout(folder).with_tools().with_cache()
    run(sys.executable, "-m", "pip", "wheel", ".", "--wheel-dir", "wheels", cwd=folder)
    [wheel] = folder.glob(f"wheels/mahjong_connect-{VERSION}-py3-none-any.whl")
    return wheel


def a_git_url(folder):
    """pip clones this, so the build begins with nothing installed."""
    Checkout(folder)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    run("git", *author, "commit", "--message=Copy the project", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_the_installed_package_serves_the_game_and_gives_the_typed_engine(source, site, tmp_path):
    run(sys.executable, "-m", "venv", "fresh", cwd=tmp_path)
    python, command = tmp_path / "fresh/bin/python", tmp_path / "fresh/bin/mahjong-connect"
    run(python, "-m", "pip", "install", source(tmp_path / "project"), cwd=tmp_path)
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()

    assert run(command, "--version", cwd=elsewhere) == f"mahjong-connect {VERSION}\n"
    assert "--no-open" in run(command, "--help", cwd=elsewhere)
    with serving(command, "--no-open", cwd=elsewhere, env=ENVIRONMENT) as url:
        assert b"loading-bar" in get(url).read()
        [installed] = tmp_path.glob("fresh/lib/*/site-packages/mahjong_connect_server/site")
        for file in filter(os.path.isfile, installed.rglob("*")):
            assert get(f"{url}{file.relative_to(installed)}").read() == file.read_bytes()
        assert len(list(installed.rglob("*"))) == len(list(site.rglob("*")))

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
