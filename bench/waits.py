"""What a player waits for: a new board, a shuffle, a hint; and the solver's slices behind them."""

import time
from collections import defaultdict

from mahjong_connect import Pair

from .player import Player, button

# About the least that a hand needs to go from a tile to a button.
REACH_MS = 300
# Hints and shuffles are asked for after these numbers of moves.
_HINT_MOVES = (16, 21, 26, 31, 36)
_SHUFFLES = {1: ("early shuffle", 0), 2: ("early shuffle by hand", REACH_MS), 37: ("late shuffle", 0)}
_SEARCHING = "searching"

Waits = dict[str, list[float]]


def time_waits(player: Player, games: int) -> Waits:
    """Milliseconds from the click's own timestamp to the end of the first frame with the result.

    An animation may only be beginning in that frame. Moves are uniformly random, and each shuffle
    and hint is clicked straight after a move, before the page can have prepared it; only the second
    shuffle waits as a hand would. A new game is timed after a pause, and again at once.
    """
    waits: Waits = defaultdict(list)
    for _ in range(games):
        waits["new"].append(_timed(player, player.ask_for_new_game(), "board")[1])
        waits["new again"].append(_timed(player, button("new-game"), "board")[1])
        player.settle()
        board = player.saved()[0]
        for moves in range(1, max(_SHUFFLES) + 1):
            if not (move := player.random_move(board)):
                break
            pair, board = move
            if moves in _HINT_MOVES:
                ringed, painted = _timed(player, button("hint"), "ring", after=pair)
                waits["ring"].append(ringed)
                waits["ring frame"].append(painted)
            elif shuffle := _SHUFFLES.get(moves):
                name, pause = shuffle
                waits[name].append(_timed(player, button("shuffle"), "board", after=pair, pause=pause)[1])
                board = player.saved()[0]
            else:
                player.take(pair)
    return waits


def time_slices(player: Player, games: int) -> Waits:
    """Each slice of background work in random play, with time after every move for the search to end.

    The player must have the live verdict on: a slice that begins while it is undecided is the solver's.
    The last slice of a job includes drawing its result.
    """
    slices: Waits = defaultdict(list)
    for _ in range(games):
        player.new_game()
        board = player.saved()[0]
        while move := player.random_move(board):
            pair, board = move
            player.take(pair)
            player.page.evaluate(
                "v => probe.when(() => document.documentElement.dataset.verdict !== v)", _SEARCHING
            )
    for piece in player.page.evaluate("probe.takeSlices()"):
        slices["solver" if piece["verdict"] == _SEARCHING else "other"].append(piece["millis"])
    return slices


def time_deals(player: Player, games: int) -> Waits:
    """New games after a pause, and the slices that prepare them meanwhile."""
    player.page.evaluate("void probe.takeSlices()")
    new = [_timed(player, player.ask_for_new_game(), "board")[1] for _ in range(games)]
    return {"new": new, "slices": [piece["millis"] for piece in player.page.evaluate("probe.takeSlices()")]}


def _timed(player: Player, target: str, what: str, after: Pair | None = None, pause: int = 0) -> list[float]:
    """The delays to the change in the DOM and to its frame. The watch is set first, to delay no click."""
    player.page.evaluate("([what, target]) => probe.watchFor(what, target)", [what, target])
    if after:
        player.take(after)
    time.sleep(pause / 1000)
    player.click(target)
    delays: list[float] = player.page.evaluate("probe.seen")
    return delays
