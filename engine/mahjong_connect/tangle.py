"""Which tiles stand in the way of which pairs."""

from itertools import combinations

from .board import Board, twins
from .routes import Pair
from .work import Work

Tiles = int
Pairings = int
Link = tuple[Tiles, Pairings, Pairings, list[Tiles], Pair]


def linking(board: Board) -> Work[list[Link]]:
    bit = {cell: 1 << index for index, cell in enumerate(board.tiles)}
    rows, cols = range(-1, board.rows + 1), range(-1, board.cols + 1)
    across = {row: _running([bit.get((row, col), 0) for col in cols]) for row in rows}
    down = {col: _running([bit.get((row, col), 0) for row in rows]) for col in cols}
    links = []
    for number, cells in enumerate(twins(board).values()):
        yield
        face = (7 if len(cells) == 4 else 1) << 3 * number
        for (a, b), way in zip(combinations(cells, 2), (0, 1, 2, 2, 1, 0), strict=False):
            ends, routes = bit[a] | bit[b], set()
            if a[0] != b[0]:
                routes |= {_run(across[a[0]], a[1], col) | _run(down[col], a[0], b[0]) | _run(across[b[0]], b[1], col) for col in cols}
            if a[1] != b[1]:
                routes |= {_run(down[a[1]], a[0], row) | _run(across[row], a[1], b[1]) | _run(down[b[1]], b[0], row) for row in rows}
            pairing = 1 << 3 * number + way
            links.append((ends, pairing, face ^ pairing, sorted((route ^ ends for route in routes), key=int.bit_count), (a, b)))
    return links


def _running(bits: list[int]) -> list[int]:
    totals = [0]
    for bit in bits:
        totals.append(totals[-1] | bit)
    return totals


def _run(totals: list[int], start: int, end: int) -> int:
    return totals[max(start, end) + 2] ^ totals[min(start, end) + 1]


def is_open(routes: list[Tiles], present: Tiles) -> bool:
    for route in routes:
        if not route & present:
            return True
    return False


def playing(links: list[Link], present: Tiles, allowed: Pairings) -> Work[tuple[Tiles, Pairings, list[Pair]]]:
    moves = []
    while True:
        yield
        before = present
        for ends, pairing, rivals, routes, pair in links:
            if pairing & allowed and ends & present and is_open(routes, present):
                present ^= ends
                allowed &= ~rivals
                moves.append(pair)
        if present == before:
            return present, allowed, moves


def loosening(links: list[Link], present: Tiles, allowed: Pairings) -> Work[Tiles]:
    while True:
        yield
        before = present
        for ends, pairing, _, routes, _ in links:
            if pairing & allowed and ends & present and is_open(routes, present):
                present &= ~ends
        if present == before:
            return present


def explaining(links: list[Link], present: Tiles, allowed: Pairings) -> Work[Pairings]:
    needed = 0
    while True:
        yield
        before = present
        links = [link for link in links if link[0] & present]
        for ends, pairing, _, routes, _ in links:
            if not pairing & needed and ends & present and is_open(routes, present):
                if left := (yield from loosening(links, present, allowed | pairing)):
                    present, allowed = left, allowed | pairing
                else:
                    needed |= pairing
        if present == before:
            return needed
