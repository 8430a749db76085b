"""Journey: how soon a pair has its verdict, and how soon the map opens."""

from collections.abc import Iterator

from mahjong_connect import Board, solve
from mahjong_connect.journey import COUNT, level
from mahjong_connect.journey.worlds import WORLDS

from . import saves
from .lab import Lab
from .player import Player, button, cell, cells, playing
from .tables import SPREAD_HEAD, spread, table


def report(lab: Lab) -> Iterator[str]:
    still = [number for number in reversed(WORLDS[0].levels) if not level(number).board.slide]
    later = range(COUNT, WORLDS[0].last, -1)
    verdicts: list[float] = []
    with_specials: list[float] = []
    maps = []
    with lab.browser() as browser, playing(lab, browser, **saves.full_history()) as player:
        for number in still[:: len(still) // lab.count(8, quick=1) + 1]:
            player.page.goto(f"{lab.server.url}#level={number}")
            player.pause(1)
            maps.append(player.time(button("list"), "map"))
            player.script("#map [data-command=close]")
            player.settle()
            verdicts += _time_verdicts(player, level(number).board)
        for number in later[:: len(later) // lab.count(18, quick=1)]:
            player.page.goto(f"{lab.server.url}#level={number}")
            player.pause(1)
            with_specials += _time_verdicts(player, level(number).board)
    rows = [
        spread("The verdict on a pair, on a still level", verdicts, 200, rank=99),
        spread("The verdict on a pair, on a level with specials", with_specials, 100, rank=99),
        spread("Opening the map, with every star won", maps, 100),
    ]
    yield table(("ms", *SPREAD_HEAD), rows)


def _time_verdicts(player: Player, board: Board) -> Iterator[float]:
    """Random play, which takes a losing pair back and goes on with a safe one."""
    while len(board.tiles) > 2:
        pair = player.chance.choice(board.pairs())
        player.script(cell(pair[0]))
        yield player.time(cell(pair[1]), "verdict")
        lost = player.page.evaluate("probe.lost()")
        if lost != (solve(board.play(*pair)).status == "dead"):
            raise RuntimeError("The page had not reached its verdict when it fell quiet.")
        if lost:
            pair = (solve(board).solution or ())[0]
            player.script(button("undo"), *cells(pair))
            player.settle()
        board = board.play(*pair)
    player.script(*map(cell, board.tiles))
