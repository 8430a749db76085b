"""The review of a sliding game: find the last position that can be cleared, working from both ends."""

from collections.abc import Sequence

from ..board import Board
from ..dealing.dealer import Deal
from ..work import Work, within
from .sliding import SlidingSolver
from .verdict import Review

# What a position gets on the way back: a share of the budget, up to a limit.
_SHARES = 12
_LONGEST_LOOK = 6_000


def judging(positions: Sequence[Board], budget: int, guide: Deal | None) -> Work[Review]:
    bounds = _Bounds(positions, guide)
    yield from within(budget, bounds.closing_in(min(budget // _SHARES, _LONGEST_LOOK)), otherwise=None)
    return bounds.review()


class _Bounds:
    """Every position up to `_won` can be cleared, and every one from `_lost` on is dead."""

    def __init__(self, positions: Sequence[Board], guide: Deal | None) -> None:
        self._positions, self._guide = positions, guide
        self._solver = SlidingSolver(positions[0])
        self._won = positions.index(guide.board) if guide and guide.board in positions else -1
        self._lost = len(positions)

    def closing_in(self, look: int) -> Work[None]:
        # Backwards first, where positions are small and each dead one shortens the next search.
        index, stride = self._lost - 1, 1
        while index > self._won:
            if not (yield from within(look, self._deciding(index), otherwise=False)):
                stride *= 2  # too hard: a win is easier to find further back
            index -= stride
        # Then forwards, each solution guiding the next search, with all that is left of the budget.
        while self._won + 1 < self._lost and (yield from self._deciding(self._won + 1)):
            pass

    def review(self) -> Review:
        if self._won == len(self._positions) - 1:
            return Review("sound")
        if self._won < 0 or not self._guide:
            return Review("unknown" if self._lost else "dead")
        solution = self._guide.solution
        if self._won + 1 < self._lost:
            return Review("unknown", solution=solution, clearable_at=self._won)
        return Review("spoiled", self._won, solution[0], solution, self._won)

    def _deciding(self, index: int) -> Work[bool]:
        verdict = yield from self._solver.deciding(self._positions[index], self._guide)
        if verdict.solution is not None:
            self._won, self._guide = index, Deal(self._positions[index], verdict.solution)
        elif verdict.status == "dead":
            self._lost = index
        return verdict.status != "unknown"
