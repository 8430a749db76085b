"""Finds a layout as hard as its brief asks, by swapping two tiles at a time."""

from collections.abc import Sequence
from itertools import cycle, product
from typing import NamedTuple

from mahjong_connect import Board, solve
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.puzzles import TUTORIAL
from mahjong_connect.tiles import COPIES, Face

from ..chance import RandomPlay
from . import tutorial
from .syllabus import Brief, briefs

SEED = 1

# A board takes at most one face from each of these, so that no two look alike.
_LOOKS = (
    ("1p",),
    ("1s",),
    ("5z",),
    ("6z",),
    ("7z",),
    ("1f", "2f"),
    ("1m", "2m", "3m"),
    ("4p", "5p"),
    ("3s", "4s"),
    ("1z", "4z"),
)
_LEEWAY = 0.7  # a puzzle's chance is between its brief's and this share of it
_SWAPS = 1500  # before giving up on a shape
_GLANCE, _LOOK = 4, 24  # wins to wait for, in a rough estimate and in a better one
_DOUBT = 1.004  # with each swap that fails the bar eases, or a lucky estimate would never be beaten
_MOST_POSITIONS = 30_000  # for an exact grade
_PLAYS = 4000  # for any other


class Puzzle(NamedTuple):
    board: Board
    chance: float  # that random play wins
    exact: bool


def make(earlier: Sequence[Board], seed: int = SEED) -> Puzzle:
    """The puzzle that follows these, and is like none of them. Each is seeded apart from the others."""
    number = len(earlier) + 1
    rng = Rng("puzzle", seed, number)
    if number <= TUTORIAL:
        return _graded(tutorial.BOARDS[number - 1], rng)
    taken = set(map(pattern, earlier))
    attempts = (_climb(wanted, rng) for wanted in cycle(briefs(number)))
    return next(made for made in attempts if made and pattern(made.board) not in taken)


def pattern(board: Board) -> tuple[tuple[int, int, int], ...]:
    """What a layout has in common with itself mirrored, turned or with its faces renamed."""
    images = []
    for down, across, order in product((1, -1), repeat=3):
        tiles = sorted(
            ((row * down, col * across)[::order], face) for (row, col), face in board.tiles.items()
        )
        top, left = (min(cell[axis] for cell, _ in tiles) for axis in (0, 1))
        faces = [face for _, face in tiles]
        images.append(tuple((cell[0] - top, cell[1] - left, faces.index(face)) for cell, face in tiles))
    return min(images)


def _climb(wanted: Brief, rng: Rng) -> Puzzle | None:
    rows, cols, cells = wanted.shape
    least = wanted.chance * _LEEWAY
    faces, bar = _faces(len(cells), rng), 1.0
    for _ in range(_SWAPS):
        a, b = rng.below(len(faces)), rng.below(len(faces))
        if faces[a] == faces[b]:
            continue
        swapped = faces[:]
        swapped[a], swapped[b] = faces[b], faces[a]
        board = Board(rows, cols, dict(zip(cells, swapped, strict=True)), wanted.slide)
        bar = min(1.0, bar * _DOUBT)
        play = RandomPlay(board)
        if play.estimate(_GLANCE, least, rng) > bar or solve(board).status != "clearable":
            continue
        chance = play.estimate(_LOOK, least, rng)
        if not least <= chance <= bar:
            continue
        # With one pair to start from, the first move would be no choice.
        if chance <= wanted.chance and len(board.pairs()) > 1:
            made = _graded(board, rng)
            if least <= made.chance <= wanted.chance:
                return made
            chance = made.chance
        faces, bar = swapped, max(chance, wanted.chance)
    return None


def _graded(board: Board, rng: Rng) -> Puzzle:
    play = RandomPlay(board)
    exact = play.exact(_MOST_POSITIONS)
    return Puzzle(board, play.sample(_PLAYS, rng) if exact is None else exact, exact is not None)


def _faces(tiles: int, rng: Rng) -> list[Face]:
    """Four of each, but two of the last if the shape leaves room for no more."""
    kinds = [alike[rng.below(len(alike))] for alike in _LOOKS]
    rng.shuffle(kinds)
    faces = [face for face in kinds for _ in range(COPIES)][:tiles]
    rng.shuffle(faces)
    return faces
