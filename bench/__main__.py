"""The command line. It runs before anything is installed, and hands over to the virtual environment."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

# The most important first.
TIMED = (
    "taps",
    "boards",
    "sets",
    "journey",
    "review",
    "history",
    "slow",
    "early",
    "start",
    "hints",
    "solver",
)
# These play hundreds of games.
LONG = ("endurance", "deals")
SECTIONS = TIMED + LONG


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python3 -m bench", description="Build the site, measure it and print Markdown tables."
    )
    parser.add_argument(
        "sections",
        nargs="*",
        metavar="SECTION",
        help=f"{', '.join(TIMED)}; and only if named: {', '.join(LONG)}",
    )
    parser.add_argument("--quick", action="store_true", help="take few samples: only a rough idea")
    options = parser.parse_args()
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"unknown section {unknown[0]!r}: choose from {', '.join(SECTIONS)}")
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("error: Python 3.11 or newer is needed.")
    try:
        sys.exit(_run(options.sections or TIMED, quick=options.quick))
    except KeyboardInterrupt:
        sys.exit(130)


def _run(sections: "tuple[str, ...]", *, quick: bool) -> "int | str":
    from contextlib import redirect_stdout

    from builder import chromium, tools
    from builder.project import BuildError

    try:
        # Standard output is for the tables alone.
        with redirect_stdout(sys.stderr):
            tools.set_up("check")
            chromium.install()
    except BuildError as error:
        return f"error: {error}"
    with TemporaryDirectory(prefix="mahjong-bench-") as scratch:
        effort = "quick" if quick else "full"
        return 0 if tools.run([tools.PYTHON, "-m", "bench.run", Path(scratch), effort, *sections]) else 1


if __name__ == "__main__":
    main()
