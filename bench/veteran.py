"""Whether a full history slows the game, against an empty one."""

import datetime
from collections.abc import Iterator
from itertools import chain, product
from typing import Any

from playwright.sync_api import Browser

from app.modes.day_statistics import DAYS
from app.modes.journey import Journey
from app.modes.kind_statistics import BY_NAME, KINDS
from app.modes.puzzles import PERFECT, Puzzles
from app.saves.history import Finished, merged, write_searches
from app.saves.records import Records
from mahjong_connect.pace import LINES, Search
from mahjong_connect.records.days import KEPT_DAYS, MOST_FRIENDS, WON, Days, days_in, month_of
from mahjong_connect.records.kinds import RECENT_WINS, Kind, Kinds
from mahjong_connect.records.score import Score

from .lab import Lab
from .player import Player, playing
from .tables import Row, against
from .taps import time_taps

# "The same" must allow for the noise between two runs of one page.
SAME = 1.1
HEAD = (
    "A full history: median (worst)",
    "Measured",
    "Empty store",
    "Ratio",
    "Target",
    "Result",
)


def rows(lab: Lab, browser: Browser) -> Iterator[Row]:
    """Two tabs, one with the full history, take turns to play and reload."""
    with playing(lab, browser, **full_history()) as veteran, playing(lab, browser) as novice:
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


def full_history() -> dict[str, Any]:
    """As much as the game keeps, to hand to `playing`."""
    today = datetime.datetime.now(datetime.UTC).date()
    kinds, games = Kinds(), []
    searches = write_searches(Search(2000 + 137 * move, LINES[move % 4], 1 + move % 7) for move in range(72))
    for number, kind in enumerate([*BY_NAME.values()] * RECENT_WINS + [Kind("large", "classic")] * 100):
        score = Score(200_000 + number, left=0, hints=number % 2, shuffles=0, pace="t" * 28)
        kinds = kinds.after("veteran", kind, score)
        games.append(
            Finished(f"{number:016x}", kind.name, 10**12 + number, "won", score.millis, 3000, searches)
        )
    months = {month_of(today - datetime.timedelta(back)) for back in range(31, 3653)}
    days = Days({month: WON * days_in(month) for month in sorted(months)})
    for back in range(KEPT_DAYS, 0, -1):
        days = days.after(day := today - datetime.timedelta(back), score)
        for friend in range(MOST_FRIENDS):
            days = days.with_friend(day, score._replace(name=f"Friend {friend}"))
    stars = {Journey.part: "3" * Journey.count, Puzzles.part: PERFECT * Puzzles.count}
    records = Records({KINDS: kinds, DAYS: days, **stars}, origin="veteran")
    return {"records": records, "history": merged((), tuple(games))}
