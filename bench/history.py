"""Whether a full history slows the game. A tab with one and a tab with none take turns."""

from collections.abc import Iterator

from . import saves
from .lab import Lab
from .player import Player, playing
from .tables import RATIO_HEAD, ratio, table
from .taps import time_taps

_MOST = 1.1


def report(lab: Lab) -> Iterator[str]:
    with (
        lab.browser() as browser,
        playing(lab, browser, **saves.full_history()) as full,
        playing(lab, browser) as empty,
    ):
        reloads = [(_time_reload(full), _time_reload(empty)) for _ in range(lab.count(5, quick=1))]
        full_taps, empty_taps = time_taps(full, empty)
    full_reloads, empty_reloads = zip(*reloads, strict=True)
    rows = [
        ratio("A tap that picks a tile", full_taps["pick"], "empty", empty_taps["pick"], _MOST),
        ratio("A tap that removes a pair", full_taps["removal"], "empty", empty_taps["removal"], _MOST),
        ratio("A reload, until Python is ready", full_reloads, "empty", empty_reloads, _MOST),
    ]
    yield table(("With a full history, median", *RATIO_HEAD), rows)


def _time_reload(player: Player) -> float:
    player.page.reload(wait_until="commit")
    ready: float = player.page.evaluate("probe.start()")["ready"]
    player.settle()
    return ready
