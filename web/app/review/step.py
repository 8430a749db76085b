"""One thing that the review shows on the board."""

from typing import Literal, NamedTuple

from mahjong_connect import Board, Cell, Pair, Verdict
from mahjong_connect.board import twins
from mahjong_connect.tiles import Face

Topic = Literal[
    # Why a game was lost.
    "seen",  # the fatal move on a still board, which could be seen
    "unseen",  # the same, but hard to foresee
    "fatal",  # the fatal move on a sliding board
    "deadlock",
    "other way",
    "first",
    "way on",
    "not lost yet",
    # Why there is no such story.
    "pending",
    "no blame",
    "never",
    "too hard",
    # Traps, and time.
    "avoided",
    "taken",
    "longest",
    "steady",  # there was no long search
    "move",
    "end",
]


class WayBack(NamedTuple):
    """How the game gets to a step's board: it keeps `played` moves, and then makes `moves`."""

    played: int
    moves: tuple[Pair, ...] = ()
    verdict: Verdict | None = None  # after `played` moves
    advice: Pair | None = None


class Step(NamedTuple):
    topic: Topic
    board: Board
    face: Face | None = None
    bad: Pair | None = None
    good: Pair | None = None
    highlighted: frozenset[Cell] = frozenset()
    open: tuple[Pair, ...] = ()  # pairs to draw with their lines
    millis: int | None = None  # of the search
    way_back: WayBack | None = None


def wrong_pair(topic: Topic, board: Board, pair: Pair) -> Step:
    return Step(topic, board, board.tiles[pair[0]], bad=pair, highlighted=other_twins(board, pair))


def other_twins(board: Board, pair: Pair) -> frozenset[Cell]:
    return frozenset(twins(board)[board.tiles[pair[0]]]) - set(pair)
