"""Whether Animals and Food are as quick as the traditional tiles. The three tabs take turns."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain

from app.text.tiles import EMOJI_SETS

from .lab import Lab
from .player import Player, button, playing
from .tables import listed, percentile, table
from .taps import time_taps

_SETS = ("traditional", *EMOJI_SETS)
_PAUSE_SECONDS = 0.6  # in which the page prepares the next board


def report(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser, ExitStack() as tabs:
        players = [tabs.enter_context(playing(lab, browser, tiles=tiles)) for tiles in _SETS]
        turns = [[_time_new_game(player) for player in players] for _ in range(lab.count(20, quick=5))]
        taps = [list(chain(*kinds.values())) for kinds in time_taps(*players)]
    rows = [
        ("A tap", *map(_cell, taps)),
        ("New game", *(_cell(list(times)) for times in zip(*turns, strict=True))),
    ]
    yield table(("Large: median and 95th percentile, ms", *map(str.title, _SETS)), rows)


def _time_new_game(player: Player) -> float:
    player.pause(_PAUSE_SECONDS)
    return player.time(button("new-game"), "board")


def _cell(times: list[float]) -> str:
    return listed([percentile(times, 50), percentile(times, 95)])
