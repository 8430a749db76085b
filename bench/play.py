"""How the game answers on Large with the default settings. The methods are in taps, waits and veteran."""

from collections.abc import Iterator
from dataclasses import replace

from playwright.sync_api import Browser

from . import veteran
from .lab import SLOWDOWN, Lab
from .player import LARGE, playing
from .tables import SPREAD_HEAD, Row, spread, table
from .taps import KINDS, time_taps, time_tasks
from .waits import REACH_MS, time_deals, time_slices, time_waits

TAP_MS, LONG_TASK_MS, BOARD_MS, FRAME_MS, HINT_MS, SLICE_MS = 8, 50, 100, 16.7, 500, 8


def report(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser:
        yield table(("Large, full speed, ms", *SPREAD_HEAD), _rows(lab, browser, 1))
        # The targets are for full speed, so these rows go without the last two columns.
        slowed = (row[:-2] for row in _rows(lab, browser, SLOWDOWN))
        yield table((f"Large, CPU slowed {SLOWDOWN}×, ms", *SPREAD_HEAD[:-2]), slowed)
        yield table(veteran.HEAD, veteran.rows(lab, browser))


def _rows(lab: Lab, browser: Browser, slowdown: int) -> Iterator[Row]:
    games = lab.count(2 if slowdown == 1 else 1, quick=1)
    with playing(lab, browser, slowdown=slowdown) as player:
        # The tab's first game is the traced one: the first sound and the first win cost most.
        tasks = time_tasks(browser, player, 1)
        taps = time_taps(player, games)
        tasks += time_tasks(browser, player, games - 1)
        waits = time_waits(player, lab.count(15 if slowdown == 1 else 4, quick=1))
    with playing(lab, browser, settings=replace(LARGE, verdict=True), slowdown=slowdown) as player:
        slices = time_slices(player, lab.count(4 if slowdown == 1 else 1, quick=1))
    with playing(lab, browser, settings=replace(LARGE, style="tricky"), slowdown=slowdown) as player:
        tricky = time_deals(player, lab.count(15 if slowdown == 1 else 4, quick=1))

    yield spread("Any tap, saving included", [millis for kind in KINDS for millis in taps[kind]], p99=TAP_MS)
    for kind in KINDS:
        yield spread(f"– a {kind}", taps[kind], p99=TAP_MS)
    long = sum(millis > LONG_TASK_MS for millis in tasks)
    yield spread(f"Tasks in whole games ({long} over {LONG_TASK_MS} ms)", tasks, worst=LONG_TASK_MS)
    yield spread("New game, to the frame", waits["new"], p99=BOARD_MS)
    yield spread("New game again at once", waits["new again"], p99=BOARD_MS)
    yield spread("New tricky game", tricky["new"], p99=BOARD_MS)
    yield spread("Shuffle of a nearly full board", waits["early shuffle"], p99=BOARD_MS)
    yield spread(f"– {REACH_MS} ms after the move", waits["early shuffle by hand"], p99=BOARD_MS)
    yield spread("Shuffle mid-game", waits["late shuffle"], p99=BOARD_MS)
    yield spread("Hint mid-game, to the ring", waits["ring"], median=FRAME_MS, p99=HINT_MS)
    yield spread("– to the end of its frame", waits["ring frame"])
    yield spread("Solver slices", slices["solver"], worst=SLICE_MS)
    yield spread("Slices that deal tricky boards", tricky["slices"])
    yield spread("Other background slices", slices["other"])
