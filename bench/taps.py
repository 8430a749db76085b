"""Whole games by mouse: the cost of each tap, and the longest task."""

from collections import defaultdict
from collections.abc import Iterator

from playwright.sync_api import Browser

from mahjong_connect import Cell
from mahjong_connect.board import shifts
from mahjong_connect.game import Game

from .player import Player, cell
from .trace import tracing

_REFUSE_EVERY = 3

Script = list[tuple[str, Cell]]


def time_taps(player: Player, **choices: str) -> dict[str, list[float]]:
    """By kind of tap, the milliseconds in the page's handlers for all its events, from pointerdown to click.

    That includes saving, which is checked. It leaves out rendering, and what the page does in later tasks.
    """
    script = _prepare(player, choices)
    _win(player, script)
    taps = defaultdict(list)
    for (kind, _), tap in zip(script, player.page.evaluate("probe.takeTaps()"), strict=True):
        if kind in ("removal", "slide") and not tap["saved"]:
            raise RuntimeError("A move was not saved during its tap, so its time would leave saving out.")
        taps[kind].append(tap["millis"])
    return taps


def time_tasks(browser: Browser, player: Player, **choices: str) -> list[float]:
    """Every main-thread task, rendering included, from a game's first tap until its win card is at rest."""
    script = _prepare(player, choices)
    with tracing(browser, player.page) as durations:
        _win(player, script)
    return durations["RunTask"]


def _prepare(player: Player, choices: dict[str, str]) -> Script:
    game = player.new_game(**choices)
    player.locate(*map(cell, game.board.tiles))
    player.page.evaluate("void probe.takeTaps()")
    return list(_script(game))


def _win(player: Player, script: Script) -> None:
    for _, place in script:
        player.click(cell(place))
        # Taps within a frame would spare the browser its rendering, and one in a glide hit another tile.
        player.page.evaluate("probe.atRest()")
    player.settle()
    player.check_won()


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
