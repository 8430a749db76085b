"""Whether a tab grows over many games.

Games go through the sizes in turn, still and sliding. Each has a hint, a move, an undo and a shuffle, and is
then won. Counts are taken on a new Large board, after garbage collection.
"""

from collections.abc import Iterator
from itertools import cycle, islice, product

from mahjong_connect.dealing.choices import SIZES

from .lab import Lab
from .player import Player, button, cells, playing
from .tables import judged, table

_LEEWAY = 50  # no two boards, or their solutions, take quite the same number


def report(lab: Lab) -> Iterator[str]:
    kinds, games, counts = cycle(product(SIZES, ("still", "down"))), lab.count(100, quick=12), {}
    with lab.browser() as browser, playing(lab, browser, with_python=True) as player:
        for half in (1, 2):
            for size, slide in islice(kinds, games):
                pair = player.new_game(size=size, slide=slide).board.pairs()[0]
                player.script(button("hint"), *cells(pair), button("undo"), button("shuffle"))
                player.script(*cells(*player.game.solution or ()))
                player.check_won()
            player.new_game(size="large", slide="still")
            counts[f"After {half * games} games"] = _count(player)
    first, last = counts.values()
    rows = (
        (name, f"{first[name]:,}", judged(f"{last[name]:,}", met=last[name] <= first[name] + _LEEWAY))
        for name in first
    )
    yield table(("", *counts), rows)


def _count(player: Player) -> dict[str, int]:
    player.settle()
    # Python and JavaScript may each hold on to the other's garbage, so they take turns.
    for _ in range(2):
        player.session.send("HeapProfiler.collectGarbage")
        objects = player.page.evaluate("probe.python('import gc; gc.collect(); len(gc.get_objects())', {})")
    return {"Python's objects": objects, "DOM nodes": player.session.send("Memory.getDOMCounters")["nodes"]}
