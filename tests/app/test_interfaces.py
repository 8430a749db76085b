"""What docs/interfaces.md promises. Links are in test_links.py, and hooks in tests/browser/test_hooks.py."""

import doctest
import inspect
import re
import subprocess
import sys
from operator import attrgetter

import pytest

import mahjong_connect
from app.model.commands import COMMANDS
from builder.project import ROOT
from mahjong_connect import Board, deal, review, solve

PAGE = (ROOT / "docs/interfaces.md").read_text(encoding="utf-8")
# Arguments may be added at the end, with a default. Nothing here may be taken away.
RELEASED_CALLS = {
    "deal": "size, seed, style='classic', slide=None",
    "daily": "day",
    "shuffle": "board, seed, style='classic'",
    "solve": "board, budget=",
    "review": "board, moves, budget=",
    "Board": "rows, cols, tiles, slide=None, stones=()",
    "Board.parse": "text, slide=None",
    "Board.from_code": "code",
    "Board.code": "self",
    "Board.pairs": "self",
    "Board.route": "self, a, b",
    "Board.play": "self, a, b",
    "Deal": "board, solution",
    "Verdict": "status, solution=None",
    "Review": "status, spoiled_by=None, better=None, solution=None",
}
RELEASED_COMMANDS = """
    new-game hint shuffle undo redo pause abandon confirm-import
    classic today journey arcade puzzles next-level
"""


def test_the_engine_exports_the_released_names_and_no_others():
    released = {name for name in RELEASED_CALLS if "." not in name} | {"Cell", "Pair", "Route"}
    assert set(mahjong_connect.__all__) == released
    assert all(hasattr(mahjong_connect, name) for name in released)


@pytest.mark.parametrize(("name", "released"), RELEASED_CALLS.items(), ids=RELEASED_CALLS)
def test_a_released_call_keeps_its_arguments(name, released):
    parameters = list(inspect.signature(attrgetter(name)(mahjong_connect)).parameters.values())
    written = ", ".join(str(parameter.replace(annotation=parameter.empty)) for parameter in parameters)
    assert written.startswith(released)
    assert all(added.default is not added.empty for added in parameters[released.count(",") + 1 :])


def test_results_keep_their_fields_and_their_words():
    dealt, trap = deal(size="small", seed=7), Board.parse(text="1m 1m\n1m 2m\n2m 1m")
    board = dealt.board
    assert Board(board.rows, board.cols, board.tiles, board.slide, board.stones) == board
    assert [solve(board).status, solve(board, budget=0).status] == ["clearable", "unknown"]
    assert review(board, dealt.solution).status == "sound"
    found = review(board=trap, moves=[((0, 0), (0, 1))])
    assert (found.status, found.spoiled_by, found.better) == ("spoiled", 0, found.solution[0])
    assert solve(trap.play((0, 0), (0, 1))).status == "dead"


def test_the_commands_that_the_page_promises_exist():
    (row,) = (line for line in PAGE.splitlines() if line.startswith("| `[data-command"))
    # These two need a browser.
    promised = set(re.findall("`([a-z-]+)`", row)) - {"export", "progress-link"}
    assert set(RELEASED_COMMANDS.split()) <= promised <= COMMANDS.keys()


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("build", "--out --site-url"),
        ("serve", "--out --site-url --port --no-open"),
        ("check", "--out --site-url --quick --other-browsers"),
        ("pictures", "--out --site-url"),
        ("messages", "TAG"),
    ],
)
def test_a_released_command_keeps_its_flags(command, flags):
    usage = subprocess.check_output([sys.executable, ROOT / "build.py", command, "--help"], text=True)
    assert set(flags.split()) <= set(usage.split())


def test_the_examples_run_as_written():
    assert (
        doctest.testfile(str(ROOT / "docs/interfaces.md"), module_relative=False, encoding="utf-8").failed
        == 0
    )
    assert ">>> " in PAGE
