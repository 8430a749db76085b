"""How hard a board is, measured apart from the dealer's own random play. The benchmark uses this too."""

import random
from collections.abc import Iterator
from itertools import chain, combinations

from mahjong_connect import Board, Pair
from mahjong_connect.board import sightlines, twins
from mahjong_connect.packed import Packing
from mahjong_connect.routes import to_spot


def random_play_wins(board: Board, chance: random.Random) -> bool:
    """The first pair that joins, in a random order, is a uniform choice without listing them all."""
    if board.slide:
        return 2 * len(list(_random_moves(board, chance))) == len(board.tiles)
    sight = sightlines(board)
    pairs = [pair for cells in twins(board).values() for pair in combinations(map(to_spot, cells), 2)]
    while pairs:
        for tried in range(len(pairs)):
            drawn = chance.randrange(tried, len(pairs))
            pairs[tried], pairs[drawn] = pairs[drawn], pairs[tried]
            if sight.joins(*pairs[tried]):
                break
        else:
            return False
        taken = pairs[tried]
        for spot in taken:
            sight.remove(spot)
        pairs = [(a, b) for a, b in pairs if a not in taken and b not in taken]
    return True


def random_game(board: Board, chance: random.Random) -> tuple[list[Pair], list[Board]]:
    """The moves of random play, and the positions that it goes through."""
    moves, positions = list(_random_moves(board, chance)), [board]
    for a, b in moves:
        positions.append(positions[-1].play(a, b))
    return moves, positions


def _random_moves(board: Board, chance: random.Random) -> Iterator[Pair]:
    packing = Packing(board)
    position = packing.pack(board.tiles)
    while moves := sorted(chain(*packing.moves(position))):
        move = chance.choice(moves)
        position = packing.play(position, move)
        yield packing.pair(move)


def side_by_side(board: Board) -> int:
    tiles = board.tiles
    return sum(
        tiles.get(beside) == face
        for (row, col), face in tiles.items()
        for beside in ((row + 1, col), (row, col + 1))
    )
