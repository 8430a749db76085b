"""Set up the pinned tools, once, and run them. Uses the standard library alone."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from .project import CACHE, ENGINE, MICROPIP, NODE_MODULES, PINS, ROOT, SERVER, VENV, WEB, BuildError

OLDEST_NODE = 20
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

Command = Sequence[str | Path]


def say(message: str) -> None:
    print(message, flush=True)


def environment() -> dict[str, str]:
    """The environment in which the project's own packages can be imported."""
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, ENGINE, WEB, SERVER)))}


def run(command: Command, **settings: str) -> bool:
    """Run a command in plain view, and tell whether it succeeded."""
    return subprocess.run(command, cwd=ROOT, env=environment() | settings, check=False).returncode == 0


def run_quietly(command: Command, failure: str) -> None:
    """Run a noisy command, keeping its output in a log in case it fails."""
    result = subprocess.run(
        command, cwd=ROOT, env=environment(), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    if result.returncode:
        log = CACHE / "setup.log"
        CACHE.mkdir(exist_ok=True)
        log.write_bytes(result.stdout)
        raise BuildError(f"{failure} Details are in {log}.")


def run_node(script: Path, *arguments: str | Path, stdin: bytes = b"") -> bytes:
    """What a script prints. If it fails, its last line says why."""
    command: Command = ["node", script, *arguments]
    node = subprocess.run(command, cwd=ROOT, input=stdin, capture_output=True, check=False)
    if node.returncode:
        last_line = node.stderr.decode().strip().rpartition("\n")[2]
        raise BuildError(last_line or f"Node stopped with status {node.returncode}.")
    return node.stdout


def set_up(*groups: str) -> None:
    """Install what a build needs, and the named dependency groups. Nothing is installed twice."""
    _require_node()
    _install_python_packages(["build", *groups])
    _install_node_packages(with_tools="check" in groups)
    _download_micropip()


def _require_node() -> None:
    needed = f"Node.js {OLDEST_NODE} or newer is needed"
    node = shutil.which("node")
    if not node:
        raise BuildError(f"{needed}, but there is no node on the PATH. Get it from nodejs.org.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise BuildError(f"{needed}, but {node} is {version or 'not working'}. Get it from nodejs.org.")


def _install_python_packages(groups: list[str]) -> None:
    stamp = VENV / "installed.txt"
    if not (PYTHON.exists() and stamp.exists()):
        say("Creating a virtual environment in .venv ...")
        run_quietly(
            [sys.executable, "-m", "venv", VENV],
            "Could not create a virtual environment. On Debian or Ubuntu, install python3-venv.",
        )
        stamp.write_text("")
    installed = _by_name(stamp.read_text().split())
    wanted = _by_name([pin for group in groups for pin in PINS[group]])
    if not wanted.items() <= installed.items():
        say(f"Installing Python packages ({', '.join(groups)}) ...")
        run_quietly(
            [PYTHON, "-m", "pip", "install", *wanted.values()], _not_downloaded("the Python packages")
        )
        stamp.write_text("\n".join((installed | wanted).values()))


def _by_name(pins: list[str]) -> dict[str, str]:
    return {pin.partition("==")[0]: pin for pin in pins}


def _install_node_packages(*, with_tools: bool) -> None:
    lock = (ROOT / "package-lock.json").read_bytes()
    stamp = NODE_MODULES / ".installed"
    if (
        stamp.exists()
        and stamp.read_bytes() == lock
        and (not with_tools or (NODE_MODULES / "eslint").exists())
    ):
        return
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("npm is needed, but it is not on the PATH. It comes with Node.js, from nodejs.org.")
    say("Installing npm packages (Pyodide, esbuild, a font and the emoji) ...")
    scope = "--include=dev" if with_tools else "--omit=dev"
    run_quietly([npm, "ci", scope, "--ignore-scripts", "--no-audit"], _not_downloaded("the npm packages"))
    stamp.write_bytes(lock)


def _download_micropip() -> None:
    if zipfile.is_zipfile(MICROPIP):
        return
    MICROPIP.unlink(missing_ok=True)  # What an interrupted download left.
    say("Downloading micropip ...")
    for_pyodide = ["--python-version=3.14", "--only-binary=:all:", "--no-deps"]
    run_quietly(
        [PYTHON, "-m", "pip", "download", *for_pyodide, "--dest", CACHE, *PINS["page"]],
        _not_downloaded("micropip"),
    )


def _not_downloaded(what: str) -> str:
    return f"Could not download {what}. Check the network and try again."
