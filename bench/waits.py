"""What a player waits for: a new board, a shuffle, a hint; and the solver's slices behind them."""

from collections import defaultdict

from mahjong_connect import Pair

from .player import Player, button

_EARLY_MOVES = 1
# Hints are asked for after these numbers of moves, and the shuffle one move after the last.
_HINT_MOVES = (16, 21, 26, 31, 36)
_SEARCHING = "searching"

Waits = dict[str, list[float]]


def time_waits(player: Player, games: int) -> Waits:
    """Milliseconds from the click's own timestamp to the end of the first frame with the result.

    An animation may only be beginning in that frame. Moves are uniformly random, and each shuffle
    and hint is clicked straight after a move, before the page can have prepared it. A new game is
    timed after a pause, and again at once, when the next deal cannot be ready.
    """
    waits: Waits = defaultdict(list)
    for _ in range(games):
        waits["new"].append(_timed(player, player.ask_for_new_game(), "board")[1])
        waits["new again"].append(_timed(player, button("new-game"), "board")[1])
        player.settle()
        board = player.saved()[0]
        for moves in range(1, _HINT_MOVES[-1] + 2):
            if not (move := player.random_move(board)):
                break
            pair, board = move
            if moves in _HINT_MOVES:
                ringed, painted = _timed(player, button("hint"), "ring", after=pair)
                waits["ring"].append(ringed)
                waits["ring frame"].append(painted)
            elif moves == _EARLY_MOVES or moves > _HINT_MOVES[-1]:
                name = "early shuffle" if moves == _EARLY_MOVES else "late shuffle"
                waits[name].append(_timed(player, button("shuffle"), "board", after=pair)[1])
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


def _timed(player: Player, target: str, what: str, after: Pair | None = None) -> list[float]:
    """The delays to the change in the DOM and to its frame. The watch is set first, to delay no click."""
    player.page.evaluate("([what, target]) => probe.watchFor(what, target)", [what, target])
    if after:
        player.take(after)
    player.click(target)
    delays: list[float] = player.page.evaluate("probe.seen")
    return delays
