"""The command line."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from mahjong_connect.puzzles import COUNT

from .. import ENGINE
from .maker import SEED, Puzzle, make

CODES = ENGINE / "mahjong_connect" / "puzzles" / "codes.py"

_HEAD = '''"""Made by `python -m makers.puzzles`. Frozen: saved progress names a puzzle by its number."""

# Each board's code, and the chance that random play wins it.
GRADED = (
'''


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m makers.puzzles", description="Make and grade the puzzles. It takes a few minutes."
    )
    parser.add_argument("--seed", type=int, default=SEED, help=f"default: {SEED}, as released")
    parser.add_argument("--out", type=Path, default=CODES, help="the file to write (default: the engine's)")
    parser.add_argument("--overwrite", action="store_true", help="replace that file if it exists")
    options = parser.parse_args(arguments)
    if options.out.is_dir() or not options.out.parent.is_dir():
        parser.error(f"{options.out} is not a file in a folder that exists")
    if options.out.exists() and not options.overwrite:
        parser.error(f"{options.out} exists, and released puzzles are frozen: give --out or --overwrite")
    puzzles: list[Puzzle] = []
    for number in range(1, COUNT + 1):
        puzzles.append(make([each.board for each in puzzles], options.seed))
        print(f"{number}/{COUNT}: {puzzles[-1].chance:.1%}", file=sys.stderr)
    options.out.write_text(source(puzzles), encoding="utf-8", newline="\n")


def source(puzzles: Iterable[Puzzle]) -> str:
    lines = (
        f'    ("{board.code()}", {chance:.4f}),  # {number}{"" if exact else ", sampled"}\n'
        for number, (board, chance, exact) in enumerate(puzzles, 1)
    )
    return f"{_HEAD}{''.join(lines)})\n"


if __name__ == "__main__":
    main()
