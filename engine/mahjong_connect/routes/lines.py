"""The lines that join two cells, and what is in the way when none does."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from itertools import pairwise, product

from ..tiles import Cell

# Both ends, with the corners between them.
Route = tuple[Cell, ...]

DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def length(route: Route) -> int:
    return sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(route))


def crossed(route: Route) -> Iterator[Cell]:
    """The cells that a route passes over, without its two ends."""
    row, col = route[0]
    for corner in route[1:]:
        down, right = (corner[0] > row) - (corner[0] < row), (corner[1] > col) - (corner[1] < col)
        while (row, col) != corner:
            row, col = row + down, col + right
            if (row, col) != route[-1]:
                yield row, col


@dataclass(frozen=True)
class Terrain:
    """Which cells are filled: all that a route depends on."""

    rows: int
    cols: int
    occupied: Set[Cell]
    stones: Set[Cell] = frozenset()  # those of `occupied` that never empty

    def joins(self, a: Cell, b: Cell) -> bool:
        """Whether there is a route, without working out the best one."""
        (top, bottom), (left, right) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        is_clear = self.occupied.isdisjoint
        if top != bottom:
            for col in self._in_sight(a, 1) & self._in_sight(b, 1):
                if is_clear(product(range(top + 1, bottom), [col])):
                    return True
        return left != right and any(
            is_clear(product([row], range(left + 1, right)))
            for row in self._in_sight(a, 0) & self._in_sight(b, 0)
        )

    def best_route(self, a: Cell, b: Cell) -> Route | None:
        """The open route with the fewest turns, and of those the shortest."""
        is_clear = self.occupied.isdisjoint
        return next((route for route in self._shapes(a, b) if is_clear(crossed(route))), None)

    def possible_routes(self, a: Cell, b: Cell) -> list[Route]:
        """The routes that may become the best open one as tiles leave, best first."""
        kept: dict[Route, set[Cell]] = {}
        for route in self._shapes(a, b):
            blockers = {cell for cell in crossed(route) if cell in self.occupied}
            if self.stones.isdisjoint(blockers) and not any(map(blockers.issuperset, kept.values())):
                kept[route] = blockers
        return list(kept)

    def nearest_blocked(self, a: Cell, b: Cell) -> tuple[Route, list[Cell]]:
        """The route that is nearest to being open, and what is on it. One with a stone never opens."""
        blocked = (
            (route, [cell for cell in crossed(route) if cell in self.occupied])
            for route in self._shapes(a, b)
        )
        return min(blocked, key=lambda found: (not self.stones.isdisjoint(found[1]), len(found[1])))

    def detour(self, a: Cell, b: Cell) -> Route | None:
        """The shortest open line of three turns between two cells that no route joins."""
        from_a, from_b = self._around_one_corner(a), self._around_one_corner(b)
        lines = ((a, from_a[turn], turn, from_b[turn], b) for turn in from_a if turn in from_b)
        return min(lines, key=length, default=None)

    def ray(self, start: Cell, direction: Cell) -> Iterator[Cell]:
        """The empty cells from `start` up to the next filled one, or the far side of the border."""
        row, col = start[0] + direction[0], start[1] + direction[1]
        while -1 <= row <= self.rows and -1 <= col <= self.cols and (row, col) not in self.occupied:
            yield row, col
            row, col = row + direction[0], col + direction[1]

    def _in_sight(self, start: Cell, axis: int) -> set[int]:
        """The rows (axis 0) or the columns (axis 1) that a tile reaches with no turn, its own included."""
        cells = (start, *self.ray(start, (1 - axis, axis)), *self.ray(start, (axis - 1, -axis)))
        return {cell[axis] for cell in cells}

    def _shapes(self, a: Cell, b: Cell) -> list[Route]:
        """Every line of at most two turns, open or not, best first."""
        (a_row, a_col), (b_row, b_col) = a, b
        height, width = abs(a_row - b_row), abs(a_col - b_col)
        lines = [
            (height + abs(col - a_col) + abs(col - b_col), (a, (a_row, col), (b_row, col), b))
            for col in range(-1, self.cols + 1)
            if height
        ] + [
            (width + abs(row - a_row) + abs(row - b_row), (a, (row, a_col), (row, b_col), b))
            for row in range(-1, self.rows + 1)
            if width
        ]
        routes = [tuple(dict.fromkeys(line)) for _, line in sorted(lines)]  # a corner on an end is no corner
        return sorted(routes, key=len)

    def _around_one_corner(self, start: Cell) -> dict[Cell, Cell]:
        """Each empty cell that one turn reaches, and where that turn is."""
        return {
            cell: corner
            for down, right in DIRECTIONS
            for corner in self.ray(start, (down, right))
            for sideways in ((right, down), (-right, -down))
            for cell in self.ray(corner, sideways)
        }
