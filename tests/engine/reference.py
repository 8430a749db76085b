"""Slow, obvious versions of the rules, and boards to compare them on."""

import json
from itertools import combinations, product
from pathlib import Path

from hypothesis import strategies as st

from mahjong_connect import Board
from mahjong_connect.dealing.tiles import FACES

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def cases(name):
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


@st.composite
def boards(draw, most_rows=5, most_cols=6):
    rows, cols = draw(st.integers(1, most_rows)), draw(st.integers(1, most_cols))
    cells = draw(st.permutations(list(product(range(rows), range(cols)))))
    pairs = len(cells) // 2 - draw(st.integers(0, len(cells) // 2))
    faces = draw(st.permutations(FACES[: pairs // 2 + 1] * 2))[:pairs]
    return Board(rows, cols, dict(zip(cells, faces * 2, strict=False)))


def cheapest_line(board, a, b, most_turns=2):
    """(turns, length) of the best line, found one step at a time."""
    found, seen = [], set()
    frontier = [(a, step, 0, 0) for step in STEPS]
    for (row, col), step, turns, length in frontier:
        cell = (row + step[0], col + step[1])
        if cell == b:
            found.append((turns, length + 1))
        inside = -1 <= cell[0] <= board.rows and -1 <= cell[1] <= board.cols
        if inside and cell not in board.tiles and (cell, step, turns) not in seen:
            seen.add((cell, step, turns))
            onward = ((way, turns + (way != step)) for way in STEPS if way != (-step[0], -step[1]))
            frontier += [(cell, way, count, length + 1) for way, count in onward if count <= most_turns]
    return min(found, default=None)


def twin_pairs(board):
    return [(a, b) for a, b in combinations(board.tiles, 2) if board.tiles[a] == board.tiles[b]]


def after(board, moves):
    for a, b in moves:
        board = board.play(a, b)
    return board


def clears(board, moves):
    return not after(board, moves).tiles
