"""Whole games by mouse: the cost of each tap, and the longest task."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, zip_longest

from playwright.sync_api import Browser

from mahjong_connect import Cell
from mahjong_connect.board import shifts
from mahjong_connect.game import Game

from .player import Player, cell

_REFUSE_EVERY = 3
# Of Chromium's trace. The Long Tasks API cannot see below 50 ms.
_CATEGORIES = ["disabled-by-default-devtools.timeline", "blink.user_timing"]

Script = list[tuple[str, Cell]]
Taps = dict[str, list[float]]


def time_taps(*players: Player, **choices: str) -> list[Taps]:
    """Each player's milliseconds in the page's handlers, by kind of tap. The players tap in turn.

    That covers every event from pointerdown to click, and saving. It leaves out rendering and later tasks.
    """
    scripts = {player: _prepare(player, choices) for player in players}
    _win(scripts)
    return [_collect(player, script) for player, script in scripts.items()]


def time_tasks(browser: Browser, player: Player, **choices: str) -> list[float]:
    """Every main-thread task, rendering included, from a game's first tap until its win card is at rest."""
    script = _prepare(player, choices)
    browser.start_tracing(page=player.page, categories=_CATEGORIES)
    player.page.evaluate("void performance.mark('began')")
    _win({player: script})
    events = json.loads(browser.stop_tracing())["traceEvents"]
    began = next(event for event in events if event["name"] == "began")
    return [
        event.get("dur", 0) / 1000
        for event in events
        if (event["name"], event["pid"], event["tid"]) == ("RunTask", began["pid"], began["tid"])
        and event["ts"] > began["ts"]
    ]


def _prepare(player: Player, choices: dict[str, str]) -> Script:
    game = player.new_game(**choices)
    player.locate(*map(cell, game.board.tiles))
    player.page.evaluate("void probe.takeTaps()")
    return list(_script(game))


def _win(scripts: dict[Player, Script]) -> None:
    turns = zip_longest(*([(player, place) for _, place in script] for player, script in scripts.items()))
    for player, place in filter(None, chain(*turns)):
        player.click(cell(place))
        # Taps within a frame would spare the browser its rendering, and one in a glide hit another tile.
        player.page.evaluate("probe.atRest()")
    for player in scripts:
        player.settle()
        player.check_won()


def _collect(player: Player, script: Script) -> Taps:
    taps = defaultdict(list)
    for (kind, _), tap in zip(script, player.page.evaluate("probe.takeTaps()"), strict=True):
        if kind in ("removal", "slide") and not tap["saved"]:
            raise RuntimeError("A move was not saved during its tap, so its time would leave saving out.")
        taps[kind].append(tap["millis"])
    return taps


def _script(game: Game) -> Iterator[tuple[str, Cell]]:
    """The solution's taps, with refusals: a twin out of reach, which costs most, or else another face."""
    board = game.board
    for turn, (a, b) in enumerate(game.solution or ()):
        yield "pick", a
        if turn % _REFUSE_EVERY == 0:
            wrong = [place for place in board.tiles if place != a and not board.route(a, place)]
            if wrong:
                yield "refusal", max(wrong, key=lambda place: board.tiles[place] == board.tiles[a])
        yield "slide" if shifts(board, a, b) else "removal", b
        board = board.play(a, b)
