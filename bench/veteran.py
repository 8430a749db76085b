"""Whether a long history slows the game: ten years of daily play and 50,000 games, against none."""

import datetime
import json
from collections.abc import Iterator
from itertools import cycle, product
from statistics import median

from playwright.sync_api import Browser

from app.saves import records as records_format
from mahjong_connect.dealing.tiles import SIZES, STYLES
from mahjong_connect.records import Records, Result

from .lab import Lab
from .player import Player, playing
from .tables import NO_TARGET, Row, number, p99, verdict
from .taps import time_taps

GAMES, DAYS = 50_000, 3653
# "The same" must allow for the noise between two runs of one page.
SAME = 1.1
HEAD = (f"Ten years and {GAMES:,} games", "Measured", "Empty store", "Ratio", "Target", "Result")


def rows(lab: Lab, browser: Browser) -> Iterator[Row]:
    """The engine itself counts the games. Two tabs, one with those records, take turns to play and reload."""
    history = records_format.write(_history())
    with playing(lab, browser, stored={"records": history}) as veteran, playing(lab, browser) as novice:
        taps: dict[Player, list[float]] = {veteran: [], novice: []}
        starts: dict[Player, list[float]] = {veteran: [], novice: []}
        for _, player in product(range(lab.count(2, quick=1)), taps):
            taps[player] += [millis for kind in time_taps(player, 1).values() for millis in kind]
        for _, player in product(range(lab.count(5, quick=1)), starts):
            player.page.reload(wait_until="commit")
            starts[player].append(player.page.evaluate("probe.start()")["ready"])
            player.settle()

    for name, samples, statistic in (
        ("A tap, median", taps, median),
        ("A tap, p99", taps, p99),
        ("`data-ready` on a reload, median", starts, median),
    ):
        full, empty = statistic(samples[veteran]), statistic(samples[novice])
        target = (f"≤ {SAME} × empty", verdict(full <= SAME * empty)) if statistic is median else NO_TARGET
        yield (name, f"{number(full)} ms", f"{number(empty)} ms", f"{full / empty:.2f}", *target)
    stored = json.dumps(history, separators=(",", ":"))
    yield ("Stored records", f"{len(stored):,} characters", "", "", *NO_TARGET)


def _history() -> Records:
    today = datetime.datetime.now(datetime.UTC).date()
    records = Records()
    for game, (size, style) in zip(range(GAMES), cycle(product(SIZES, STYLES))):
        day = today - datetime.timedelta(DAYS - game) if game < DAYS else None
        result = Result(f"{game:x}", size, style, game % 7 > 0, game % 3 > 0, 200_000 + game, day)
        records = records.after(result)
    return records
