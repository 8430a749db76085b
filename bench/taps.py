"""Whole games by mouse: the cost of each tap, and the longest task."""

from collections import defaultdict
from collections.abc import Iterator

from playwright.sync_api import Browser

from mahjong_connect import Board, Cell, Pair

from .player import Player, cell
from .trace import tracing

KINDS = ("pick", "removal", "refusal")
_REFUSE_EVERY = 3

Taps = dict[str, list[float]]


def time_taps(player: Player, games: int) -> Taps:
    """Milliseconds in the page's handlers for all of a tap's events, from pointerdown to click.

    That includes saving, which is checked, and sound. It leaves out the browser's rendering.
    """
    taps: Taps = defaultdict(list)
    for _ in range(games):
        player.new_game()
        script = list(_script(*player.saved()))
        player.page.evaluate("void probe.takeTaps()")
        _win(player, script)
        for (kind, _), tap in zip(script, player.page.evaluate("probe.takeTaps()"), strict=True):
            if kind == "removal" and not tap["saved"]:
                raise RuntimeError("A move was not saved during its tap, so its time would leave saving out.")
            taps[kind].append(tap["millis"])
    return taps


def time_tasks(browser: Browser, player: Player, games: int) -> list[float]:
    """Every main-thread task, rendering included, from a game's first tap until its win card is at rest."""
    tasks = []
    for _ in range(games):
        player.new_game()
        script = list(_script(*player.saved()))
        with tracing(browser, player.page) as durations:
            _win(player, script)
        tasks += durations["RunTask"]
    return tasks


def _win(player: Player, script: list[tuple[str, Cell]]) -> None:
    for _, place in script:
        player.click(cell(place))
        # Nobody taps twice within a frame, and taps that did would spare the browser its rendering.
        player.page.evaluate("probe.nextFrame()")
    player.settle()
    if player.page.get_attribute("html", "data-phase") != "won":
        raise RuntimeError("Playing the solution did not win the game.")


def _script(board: Board, solution: list[Pair]) -> Iterator[tuple[str, Cell]]:
    """The solution's taps, with refusals: a twin out of reach, which costs most, or else another face."""
    for turn, (a, b) in enumerate(solution):
        yield "pick", a
        if turn % _REFUSE_EVERY == 0:
            wrong = [place for place in board.tiles if place != a and not board.route(a, place)]
            if wrong:
                yield "refusal", max(wrong, key=lambda place: board.tiles[place] == board.tiles[a])
        yield "removal", b
        board = board.play(a, b)
