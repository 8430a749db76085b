"""Slow, obvious versions of the rules, and boards to compare them on."""

import json
from itertools import combinations, product
from pathlib import Path

from hypothesis import strategies as st

from mahjong_connect import Board
from mahjong_connect.slides import SLIDES
from mahjong_connect.tiles import FACES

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


@st.composite
def stony_boards(draw, most_rows=5, most_cols=6):
    board = draw(boards(most_rows, most_cols))
    gaps = [cell for cell in product(range(board.rows), range(board.cols)) if cell not in board.tiles]
    return Board(board.rows, board.cols, board.tiles, stones=[gap for gap in gaps if draw(st.booleans())])


@st.composite
def special_boards(draw, most_rows=5, most_cols=6):
    board = draw(stony_boards(most_rows, most_cols))
    on_tiles, in_gaps = ["ice", "key", "lock", *[None] * 6], ["crate", "crate", "gate", None]
    drawn = {
        cell: draw(st.sampled_from(on_tiles if cell in board.tiles else in_gaps))
        for cell in product(range(board.rows), range(board.cols))
    }
    left_out = [None] if "key" in drawn.values() else [None, "lock", "gate"]
    specials = {cell: name for cell, name in drawn.items() if name not in left_out}
    return Board(board.rows, board.cols, board.tiles, stones=board.stones - {*specials}, specials=specials)


def keeping(board, cells):
    """The board once every tile but these has been removed."""
    gone = board.tiles.keys() - set(cells)
    touched = {(row + down, col + right) for row, col in gone for down, right in STEPS}
    keys_left = any(board.specials.get(cell) == "key" for cell in cells)
    specials = {
        cell: name
        for cell, name in board.specials.items()
        if cell not in gone and (cell not in touched if name in ("ice", "crate") else keys_left)
    }
    tiles = {cell: board.tiles[cell] for cell in cells}
    return Board(board.rows, board.cols, tiles, stones=board.stones, specials=specials)


def settled(rows, cols, tiles, slide):
    """Move any tile one step into a gap, until none can move."""
    if slide in ("outwards", "inwards"):
        way = "apart" if slide == "outwards" else "together"
        return settled(rows, cols, settled(rows, cols, tiles, f"rows-{way}"), f"cols-{way}")

    def step(row, col):
        down, right = (-1 if row < rows // 2 else 1), (-1 if col < cols // 2 else 1)
        return {
            "down": (1, 0),
            "up": (-1, 0),
            "left": (0, -1),
            "right": (0, 1),
            "rows-apart": (down, 0),
            "rows-together": (-down, 0),
            "rows-shear": (0, down),
            "cols-apart": (0, right),
            "cols-together": (0, -right),
            "cols-shear": (right, 0),
        }[slide]

    tiles = dict(tiles)
    moving = list(tiles)
    for row, col in moving:
        down, right = step(row, col)
        to = row + down, col + right
        free = 0 <= to[0] < rows and 0 <= to[1] < cols and to not in tiles
        if (row, col) in tiles and free and step(*to) == (down, right):
            tiles[to] = tiles.pop((row, col))
            moving += [to, (row - down, col - right)] if (row - down, col - right) in tiles else [to]
    return tiles


def with_slide(board, slide):
    return Board(board.rows, board.cols, settled(board.rows, board.cols, board.tiles, slide), slide)


def sliding_boards(most_rows=5, most_cols=6):
    return st.builds(with_slide, boards(most_rows, most_cols), st.sampled_from(SLIDES))


def cheapest_line(board, a, b, most_turns=2):
    """(turns, length) of the best line, found one step at a time."""
    if {board.specials.get(a), board.specials.get(b)} & {"ice", "lock"}:
        return None
    found, seen, filled = [], set(), {*board.tiles, *board.stones, *board.specials}
    frontier = [(a, step, 0, 0) for step in STEPS]
    for (row, col), step, turns, length in frontier:
        cell = (row + step[0], col + step[1])
        if cell == b:
            found.append((turns, length + 1))
        inside = -1 <= cell[0] <= board.rows and -1 <= cell[1] <= board.cols
        if inside and cell not in filled and (cell, step, turns) not in seen:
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
