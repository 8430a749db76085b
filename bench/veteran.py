"""Whether a long history slows the game: ten years of daily play and 50,000 games, against none."""

import datetime
from collections.abc import Iterator
from itertools import chain, cycle, product

from playwright.sync_api import Browser

from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.records.days import Score
from mahjong_connect.records.totals import Kind, Records
from mahjong_connect.slides import SLIDES

from .lab import Lab
from .player import Player, playing
from .tables import Row, against
from .taps import time_taps

GAMES, DAYS = 50_000, 3653
# "The same" must allow for the noise between two runs of one page.
SAME = 1.1
HEAD = (
    f"Ten years and {GAMES:,} games: median (worst)",
    "Measured",
    "Empty store",
    "Ratio",
    "Target",
    "Result",
)


def rows(lab: Lab, browser: Browser) -> Iterator[Row]:
    """The engine itself counts the games. Two tabs, one with those records, take turns to play and reload."""
    with playing(lab, browser, records=_history()) as veteran, playing(lab, browser) as novice:
        taps: dict[Player, list[float]] = {veteran: [], novice: []}
        starts: dict[Player, list[float]] = {veteran: [], novice: []}
        for player in taps:
            taps[player] += chain(*time_taps(player).values())
        for _, player in product(range(lab.count(5, quick=1)), starts):
            player.page.reload(wait_until="commit")
            starts[player].append(player.page.evaluate("probe.start()")["ready"])
            player.settle()
    yield against("A tap", taps[veteran], taps[novice], SAME)
    yield against("`data-ready` on a reload", starts[veteran], starts[novice], SAME)


def _history() -> Records:
    today = datetime.datetime.now(datetime.UTC).date()
    records = Records()
    for game, kind in zip(range(GAMES), cycle(product(SIZES, STYLES, (None, *SLIDES)))):
        day = today - datetime.timedelta(DAYS - game) if game < DAYS else None
        score = Score(200_000 + game, left=0 if game % 7 else 8, hints=game % 5 // 4, shuffles=0)
        records = records.after_game(f"{game:x}", Kind(*kind), score, day)
    return records
