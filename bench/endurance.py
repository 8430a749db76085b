"""Whether a tab grows over many games, and what it does when left alone.

Games go through the sizes in turn, still and sliding, by clicks from script. Each has a hint, a move,
an undo and a shuffle, and is then won, or every fifth time abandoned. Counts are taken on a fresh Large
board after both languages have collected their garbage. Flat means at most 2% above the first count
after play began, by when the caches have filled.
"""

import time
from collections.abc import Iterator
from itertools import cycle, product

from playwright.sync_api import Browser

from mahjong_connect.dealing.choices import SIZES
from mahjong_connect.game import Game

from .lab import Lab
from .player import Player, button, cells, playing
from .tables import Row, table, verdict
from .trace import tracing

FLAT = 1.02
_COUNTS = 4
_ABANDON_EVERY = 5
_MARGIN_SECONDS = 3
# The page puts its audio to sleep, once, a few seconds after the last sound.
_WIND_DOWN_SECONDS = 5
_CALLBACKS = ("TimerFire", "FireAnimationFrame", "FireIdleCallback", "HandlePostMessage", "EventDispatch")


def report(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser, playing(lab, browser, with_python=True) as player:
        yield _growth(player, lab.count(72, quick=8))
        seconds = lab.count(5, quick=2)
        head = (f"Left alone for {seconds} s", "Callbacks", "Time in them", "Paints", "Target", "Result")
        yield table(head, _left_alone(browser, player, seconds))


def _growth(player: Player, games: int) -> str:
    counts = {0: _count(player)}
    for game, (size, slide) in zip(range(1, games + 1), cycle(product(SIZES, ("still", "down")))):
        _play(player, player.new_game(size=size, slide=slide), abandon=game % _ABANDON_EVERY == 0)
        if game % (games // _COUNTS) == 0:
            player.new_game(size="large", slide="still")
            counts[game] = _count(player)
    rows = []
    for name in counts[0]:
        figures = [count[name] for count in counts.values()]
        flat = max(figures[1:]) <= FLAT * figures[1]
        rows.append((name, *(f"{figure:,}" for figure in figures), "flat", verdict(flat)))
    return table(("After this many games", *counts, "Target", "Result"), rows)


def _play(player: Player, game: Game, *, abandon: bool) -> None:
    player.script(button("hint"), *cells(game.board.pairs()[0]), button("undo"), button("shuffle"))
    solution = player.game.solution or ()
    if abandon:
        player.script(*cells(*solution[: len(solution) // 2]))
    else:
        player.script(*cells(*solution))
        player.check_won()


def _count(player: Player) -> dict[str, int]:
    player.settle()
    send = player.session.send
    # Each language may hold on to the other's garbage, so they take turns.
    for _ in range(2):
        send("HeapProfiler.collectGarbage")
        memory = player.page.evaluate("probe.memory()")
    dom = send("Memory.getDOMCounters")
    return {
        "DOM nodes, detached ones too": dom["nodes"],
        "Event listeners": dom["jsEventListeners"],
        "Python objects that JavaScript holds (live proxies)": memory["proxies"],
        "JavaScript objects that Python holds": memory["references"],
        "Objects that Python's collector tracks": memory["objects"],
        "Wasm memory reserved, KiB": memory["bytes"] // 1024,
    }


def _left_alone(browser: Browser, player: Player, seconds: int) -> Iterator[Row]:
    """Timers, frames, messages and events that reach the page, from Chromium's trace.

    The page is only told that it is hidden. A browser would also slow its timers, so this is stricter.
    """

    def watch(name: str, allowed: int, target: str) -> Row:
        player.settle()
        player.page.wait_for_timeout(1000 * _WIND_DOWN_SECONDS)
        # The countdown to the next daily board ticks on the minute, so watch between two of those.
        if (left := 60 - time.time() % 60) < seconds + _MARGIN_SECONDS:
            player.page.wait_for_timeout(1000 * (left + 1))
        with tracing(browser, player.page) as durations:
            player.page.wait_for_timeout(1000 * seconds)
        calls = [millis for kind in _CALLBACKS for millis in durations[kind]]
        spent = f"{sum(calls):.1f} ms"
        return (name, len(calls), spent, len(durations["Paint"]), target, verdict(len(calls) <= allowed))

    yield watch("Clock not started", 0, "none")
    player.script(*cells(player.game.board.pairs()[0]))
    yield watch("Clock running", seconds + 1, "one a second")
    player.page.evaluate("probe.hide()")
    yield watch("Hidden, mid-game", 0, "none")
