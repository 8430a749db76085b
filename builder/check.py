"""Run the linters, mypy and the tests."""

import os
import shutil
from pathlib import Path

from . import chromium
from .project import NODE_MODULES, BuildError
from .tools import PYTHON, Command, run, say

LINTERS: dict[str, Command] = {
    "ruff": [PYTHON, "-m", "ruff", "check"],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
    "mypy": [PYTHON, "-m", "mypy"],
    "import-linter": [PYTHON.with_name("lint-imports")],
    "eslint": ["node", NODE_MODULES / "eslint/bin/eslint.js", "--max-warnings=0"],
}
PYTEST: Command = [PYTHON, "-m", "pytest"]
# Each worker drives a browser that compiles WebAssembly on several threads; more would only queue.
MOST_WORKERS = 4


def check(site: Path, for_pytest: list[str], *, quick: bool, other_browsers: bool) -> None:
    """Run every step, even after one fails, so that one run shows all that is wrong."""
    steps: dict[str, Command] = {}
    if other_browsers:
        steps["pytest"] = [*PYTEST, "tests/other_browsers", *for_pytest]
    else:
        if not quick:
            chromium.install()
        if not for_pytest:
            steps |= LINTERS
            if actionlint := shutil.which("actionlint"):
                steps["actionlint"] = [actionlint]
        workers = min(os.cpu_count() or 1, MOST_WORKERS)
        left_out = ["--ignore=tests/browser", "--ignore=tests/build"] if quick else []
        steps["pytest"] = [*PYTEST, f"--numprocesses={workers}", "--dist=worksteal", *left_out, *for_pytest]

    failed = []
    for name, command in steps.items():
        say(f"\n== {name}")
        # Every file here is UTF-8, which Python does not assume on Windows.
        if not run(command, MAHJONG_TEST_SITE=str(site), PYTHONUTF8="1"):
            failed.append(name)
    if failed:
        raise BuildError(f"These checks failed: {', '.join(failed)}.")
    say("\nAll checks passed.")
