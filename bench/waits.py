"""What a player waits for: a new board, a shuffle, a hint, the traps; and the solver's slices behind them.

Moves are uniformly random. Each shuffle and hint is clicked straight after one, before the page can have
prepared it.
"""

import time
from collections import defaultdict

from mahjong_connect import Pair
from mahjong_connect.game import Game
from tests.engine.difficulty import random_game

from .player import ABANDON, Player, Wait, button, cells

# Hints and shuffles are asked for after these numbers of moves.
_HINT_MOVES = (16, 21, 26, 31, 36)
_SHUFFLE_MOVES = {1: "early shuffle", 37: "late shuffle"}
# The page ignores a quicker second tap on a button.
_DOUBLE_TAP_SECONDS = 0.4


def time_new_game(player: Player) -> Wait:
    """After a pause, and from the last click that it needs."""
    target = button("new-game")
    if player.game.begun and not player.game.over:
        player.script(target)
        target = ABANDON
    time.sleep(_DOUBLE_TAP_SECONDS)
    player.settle()
    return player.wait_for("board", target)


def time_waits(player: Player, games: int) -> dict[str, list[Wait]]:
    waits = defaultdict(list)
    for _ in range(games):
        waits["new"].append(time_new_game(player))
        player.settle()
        game = player.game
        for moves in range(1, max(_SHUFFLE_MOVES) + 1):
            if not (pair := player.random_move(game)):
                break
            if moves in _HINT_MOVES:
                waits["hint"].append(player.wait_for("ring", button("hint"), after=pair))
            elif name := _SHUFFLE_MOVES.get(moves):
                waits[name].append(player.wait_for("board", button("shuffle"), after=pair))
            else:
                player.script(*cells(pair))
            game = player.game
    return waits


def time_hints(player: Player, **choices: str) -> list[Wait]:
    """A hint after every move of a game. None is followed, except by chance."""
    game, hints = player.new_game(**choices), []
    while pair := player.random_move(game):
        hints.append(player.wait_for("ring", button("hint"), after=pair))
        game = hints[-1].game
    return hints


def time_traps(player: Player, **choices: str) -> Wait:
    """From the last tap of a win. The moves come too fast for the page to work anything out between them."""
    *taps, last = cells(*_random_win(player, player.new_game(**choices)))
    player.script(*taps)
    return player.wait_for("traps", last)


def time_slices(player: Player) -> list[float]:
    """The solver's slices in a game with the live verdict. The last of a search draws its result too."""
    game = player.new_game()
    while pair := player.random_move(game):
        player.script(*cells(pair))
        player.page.evaluate("probe.decided()")
        game = game.play(*pair)
    slices: list[float] = player.page.evaluate("probe.takeSlices()")
    return slices


def _random_win(player: Player, game: Game) -> list[Pair]:
    for _ in range(100):
        moves, positions = random_game(game.board, player.chance)
        if not positions[-1].tiles:
            return moves
    return list(game.solution or ())
