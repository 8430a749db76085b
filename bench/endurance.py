"""Whether a tab grows over many games.

Games go through the sizes in turn, still and sliding. Each has a hint, a move, an undo and a shuffle, and is
then won, or every fifth time abandoned. Counts are taken on a new Large board, after garbage collection.
"""

from collections.abc import Iterator
from itertools import cycle, islice, product

from mahjong_connect.dealing.choices import SIZES
from mahjong_connect.game import Game

from .lab import Lab
from .player import Player, button, cells, playing
from .tables import judged, table

_FLAT = 1.02
_ABANDON_EVERY = 5


def report(lab: Lab) -> Iterator[str]:
    """The first count waits until the caches have filled."""
    kinds, counts = enumerate(cycle(product(SIZES, ("still", "down"))), 1), {}
    with lab.browser() as browser, playing(lab, browser, with_python=True) as player:
        for games in (lab.count(12, quick=1), lab.count(24, quick=1)):
            for number, (size, slide) in islice(kinds, games):
                _play(player, player.new_game(size=size, slide=slide), abandon=number % _ABANDON_EVERY == 0)
            player.new_game(size="large", slide="still")
            counts[f"After {number} games"] = _count(player)
    first, last = counts.values()
    rows = (
        (name, f"{first[name]:,}", judged(f"{last[name]:,}", met=last[name] <= _FLAT * first[name]))
        for name in first
    )
    yield table(("", *counts), rows)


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
        "Python objects that JavaScript holds": memory["proxies"],
        "JavaScript objects that Python holds": memory["references"],
        "Objects that Python's collector tracks": memory["objects"],
        "WebAssembly memory, KiB": memory["bytes"] // 1024,
    }
