"""What the browser costs while the game is left alone on a card."""

import datetime
import time
from collections.abc import Iterator
from dataclasses import replace

from playwright.sync_api import Browser

from app.modes.arcade import ArcadeGame
from app.modes.classic import ClassicGame
from app.modes.journey import JourneyGame
from app.modes.numbered import NumberedGame
from app.modes.today import TodayGame
from mahjong_connect import Board, deal
from mahjong_connect.game import SHUFFLES, Game

from .lab import Lab
from .player import REVIEW, cells, playing
from .tables import judged, table

_WIND_DOWN_SECONDS = 5
_MOST_SHARE = 0.005
_WINS, _STICKS = Board.parse("1m 1m 2p 2p"), Board.parse("1m 2p 3s\n2p 1m 3s")


def report(lab: Lab) -> Iterator[str]:
    shares = {}
    with lab.browser() as browser:
        for name, (game, clicks) in _cards().items():
            with playing(lab, browser, game=game) as player:
                player.script(*clicks)
                player.page.wait_for_selector(".card:visible")
                player.pause(_WIND_DOWN_SECONDS)
                before, began = _processor_seconds(browser), time.monotonic()
                player.pause(lab.count(10, quick=1))
                spent = (seconds - before.get(key, 0) for key, seconds in _processor_seconds(browser).items())
                shares[name] = sum(spent) / (time.monotonic() - began)
    figures = (judged(f"{share:.1%}", met=share < _MOST_SHARE) for share in shares.values())
    yield table(("", *shares), [("Share of one core", *figures)])


def _cards() -> dict[str, tuple[Game, list[str]]]:
    """For each card, a game and the clicks that bring it up."""
    large, today = deal("large", 0), datetime.datetime.now(datetime.UTC).date()
    win, lose = cells(*_WINS.pairs()), cells(*_STICKS.pairs())
    last_chance = replace(ClassicGame.on("a", _STICKS), shuffles=SHUFFLES)
    return {
        "Paused": (ClassicGame.on("a", large.board), [*cells(large.solution[0]), "#pause"]),
        "Won": (ClassicGame.on("a", _WINS), win),
        "Lost": (last_chance, lose),
        "Review": (last_chance, [*lose, REVIEW]),
        "Today": (replace(TodayGame.on("a", _WINS), day=today), win),
        "Journey": (JourneyGame.on("a", _WINS), win),
        "Puzzle": (replace(NumberedGame.on("a", _WINS), number=7), win),
        "Arcade": (ArcadeGame.on("a", _WINS), win),
    }


def _processor_seconds(browser: Browser) -> dict[int, float]:
    """Of each of the browser's processes, since animations and sound run outside the page's own."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {process["id"]: process["cpuTime"] for process in processes}
