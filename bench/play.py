"""How the game answers, on still and on sliding boards. The methods are in taps, waits and veteran."""

from collections.abc import Iterator

from playwright.sync_api import Browser

from mahjong_connect.slides import SLIDES

from . import veteran
from .lab import SLOWDOWN, Lab, slow_down
from .player import Wait, playing
from .tables import NO_TARGET, SPREAD_HEAD, Row, spread, table, verdict
from .taps import time_taps, time_tasks
from .waits import time_hints, time_new_game, time_slices, time_traps, time_waits

TAP_MS, LONG_TASK_MS, BOARD_MS, FRAME_MS, HINT_MS, SLICE_MS, TRAPS_MS = 8, 50, 100, 16.7, 500, 8, 2000
SLIDING_TAP_MS, SLIDING_HINT_MS, GUESSES_UNDER = 16, 1000, 0.05
# The best known slide, and the one that moves tiles in two directions.
_TAPPED_SLIDES = ("down", "inwards")


def report(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser:
        yield table(("Still boards, Large, ms", *SPREAD_HEAD), _still(lab, browser))
        yield from _sliding(lab, browser)
        yield table(veteran.HEAD, veteran.rows(lab, browser))


def _still(lab: Lab, browser: Browser) -> Iterator[Row]:
    with playing(lab, browser) as player:
        # The tab's first game is the traced one: the first sound and the first win cost most.
        yield _tasks(time_tasks(browser, player))
        games = [time_taps(player) for _ in range(lab.count(2, quick=1))]
        every = [millis for taps in games for kind in taps.values() for millis in kind]
        yield spread("Any tap, saving included", every, p99=TAP_MS)
        yield spread("– a removal", [millis for taps in games for millis in taps["removal"]], p99=TAP_MS)
        slow_down(player.session, SLOWDOWN)
        yield spread(f"– a removal, CPU slowed {SLOWDOWN}×", time_taps(player)["removal"])
        slow_down(player.session, 1)

        waits = time_waits(player, lab.count(10, quick=1))
        player.new_game(style="tricky")
        tricky = [time_new_game(player) for _ in range(lab.count(5, quick=1))]
        yield spread("New game", _painted(waits["new"]), p99=BOARD_MS)
        yield spread("New tricky game", _painted(tricky), p99=BOARD_MS)
        yield spread("Shuffle of a nearly full board", _painted(waits["early shuffle"]), p99=BOARD_MS)
        yield spread("Shuffle mid-game", _painted(waits["late shuffle"]), p99=BOARD_MS)
        rings = [wait.changed for wait in waits["hint"]]
        yield spread("Hint mid-game, to the ring", rings, median=FRAME_MS, p99=HINT_MS)

        wins = [time_traps(player, size="medium", style="classic") for _ in range(lab.count(40, quick=3))]
        yield spread("Number of traps after a win, Medium", _painted(wins), p95=TRAPS_MS)
    with playing(lab, browser, verdict=True) as player:
        slices = [millis for _ in range(lab.count(3, quick=1)) for millis in time_slices(player)]
        yield spread("Solver slices", slices, worst=SLICE_MS)


def _sliding(lab: Lab, browser: Browser) -> Iterator[str]:
    tapped = _TAPPED_SLIDES[: lab.count(2, quick=1)]
    hinted = {"medium": SLIDES[:: lab.count(1, quick=12)], "large": SLIDES[:: lab.count(4, quick=12)]}
    with playing(lab, browser) as player:
        tasks = time_tasks(browser, player, slide=tapped[-1])
        taps = [millis for slide in tapped for millis in time_taps(player, slide=slide)["slide"]]
        hints = {
            size: [hint for slide in slides for hint in time_hints(player, size=size, slide=slide)]
            for size, slides in hinted.items()
        }
    rows = [
        _tasks(tasks),
        spread("A tap that slides", taps, p99=SLIDING_TAP_MS),
        spread("Hint", _painted(hints["large"]), worst=SLIDING_HINT_MS),
        spread("Hint, Medium", _painted(hints["medium"]), worst=SLIDING_HINT_MS),
    ]
    yield table(("Sliding boards, Large, ms", *SPREAD_HEAD), rows)
    head = ("Random play on sliding boards", "Games", "Hints", "Guesses", "Target", "Result")
    yield table(head, [_guesses(size, len(hinted[size]), hints[size]) for size in hints])


def _guesses(size: str, games: int, hints: list[Wait]) -> Row:
    share = sum(hint.game.verdict.status == "unknown" for hint in hints) / len(hints)
    target = (f"< {GUESSES_UNDER:.0%}", verdict(share < GUESSES_UNDER)) if size == "medium" else NO_TARGET
    return (f"{size.capitalize()} Classic", games, len(hints), f"{share:.1%}", *target)


def _tasks(tasks: list[float]) -> Row:
    long = sum(millis > LONG_TASK_MS for millis in tasks)
    return spread(f"Tasks in a whole game ({long} over {LONG_TASK_MS} ms)", tasks, worst=LONG_TASK_MS)


def _painted(waits: list[Wait]) -> list[float]:
    return [wait.painted for wait in waits]
