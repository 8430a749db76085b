"""The chance that random play wins: taking a uniformly random legal pair until none is left."""

from math import fsum

from mahjong_connect import Board
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.packed import Move, Packed, Packing


class _TooManyPositionsError(Exception):
    pass


class RandomPlay:
    def __init__(self, board: Board) -> None:
        self._packing = Packing(board)
        self._start = self._packing.pack(board.tiles)
        self._known: dict[Packed, list[Move]] = {}

    def sample(self, plays: int, rng: Rng) -> float:
        return sum(self._wins(rng) for _ in range(plays)) / plays

    def estimate(self, wins: int, floor: float, rng: Rng) -> float:
        """Play until so many games are won, or until the chance is seen to be under `floor`."""
        won = played = 0
        while won < wins and played * floor < wins:
            won += self._wins(rng)
            played += 1
        return won / played

    def exact(self, most_positions: int) -> float | None:
        """None if play can reach more positions than that."""
        chances = {0: 1.0}

        def chance(position: Packed) -> float:
            if position not in chances:
                if len(chances) > most_positions:
                    raise _TooManyPositionsError
                after = [chance(self._packing.play(position, move)) for move in self._moves(position)]
                # Unlike `sum`, `fsum` rounds alike in every Python.
                chances[position] = fsum(after) / len(after) if after else 0.0
            return chances[position]

        try:
            return chance(self._start)
        except _TooManyPositionsError:
            return None

    def _wins(self, rng: Rng) -> bool:
        position = self._start
        while position and (moves := self._moves(position)):
            position = self._packing.play(position, moves[rng.below(len(moves))])
        return not position

    def _moves(self, position: Packed) -> list[Move]:
        if position not in self._known:
            last, others = self._packing.moves(position)
            self._known[position] = sorted(last + others)
        return self._known[position]
