"""The command line."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from mahjong_connect.journey import COUNT, Level

from .. import ENGINE
from .maker import SEED, make
from .measure import figures
from .syllabus import briefs

LEVELS = ENGINE / "mahjong_connect" / "journey" / "levels.py"

_HEAD = '''"""Made by `python -m makers.journey`. Frozen: stars and links name a level by its number."""
# ruff: noqa: E501
# fmt: off

# Each board's code, and whether it is a picture.
LEVELS = (
'''


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m makers.journey", description="Make Journey's levels.")
    parser.add_argument("--seed", type=int, default=SEED, help=f"default: {SEED}, as released")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--out", type=Path, help="write them all to this new file, which takes some minutes")
    job.add_argument("--level", type=int, metavar="N", help="print this one alone")
    job.add_argument("--measure", action="store_true", help="play the released levels, and print figures")
    options = parser.parse_args(arguments)
    if options.measure:
        print(*figures(options.seed), sep="\n")
    elif options.level is not None:
        if not 1 <= options.level <= COUNT:
            parser.error(f"there is no level {options.level}: they are numbered from 1 to {COUNT}")
        board = make(options.level, list(briefs(options.seed))[options.level - 1], options.seed)
        print(board, board.code(), sep="\n")
    else:
        if options.out.exists() or not options.out.parent.is_dir():
            parser.error(f"{options.out} is not a new file in a folder that exists")
        levels = []
        for number, brief in enumerate(briefs(options.seed), 1):
            levels.append(Level(make(number, brief, options.seed).code(), brief.picture))
            print(f"{number}/{COUNT}", file=sys.stderr)
        options.out.write_text(source(levels), encoding="utf-8", newline="\n")


def source(levels: Iterable[Level]) -> str:
    lines = (f'    ("{code}", {picture}),  # {number}\n' for number, (code, picture) in enumerate(levels, 1))
    return f"{_HEAD}{''.join(lines)})\n"


if __name__ == "__main__":
    main()
