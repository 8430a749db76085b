"""Whether a board can be cleared, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from .board import Board
from .routes import Pair
from .tangle import Pairings, explaining, linking, playing
from .work import Work, finish

DEFAULT_BUDGET = 200_000


@dataclass(frozen=True)
class Verdict:
    status: Literal["clearable", "dead", "unknown"]
    solution: tuple[Pair, ...] | None = None


def solve(board: Board, budget: int = DEFAULT_BUDGET) -> Verdict:
    return finish(solving(board, budget))


def solving(board: Board, budget: int = DEFAULT_BUDGET, guide: Sequence[Pair] = ()) -> Work[Verdict]:
    return within(budget, deciding(board, guide), Verdict("unknown"))


def within(budget, work, otherwise):
    if budget < 0:
        raise ValueError(f"the budget cannot be negative: {budget}")

    def metered():
        try:
            for _ in range(budget):
                next(work)
                yield
        except StopIteration as stop:
            return stop.value
        return otherwise

    return metered()


def deciding(board: Board, guide: Sequence[Pair]) -> Work[Verdict]:
    links = yield from linking(board)
    rivals = {link[1]: link[2] for link in links}
    everything, full = sum(rivals), (1 << len(board.tiles)) - 1
    guided = set(guide)
    liked = everything
    for _, pairing, others, _, pair in links:
        if pair in guided and pairing & liked:
            liked &= ~others
    needs: list[Pairings] = []
    allowed: Pairings | None = liked
    while allowed is not None:
        left, played, moves = yield from playing(links, full, allowed)
        if not left:
            return Verdict("clearable", tuple(moves))
        needs.append((yield from explaining(links, left, played)))
        allowed = yield from _choosing(needs, everything, rivals, played)
    return Verdict("dead")


def _choosing(needs: list[Pairings], allowed: Pairings, rivals: dict[int, int], liked: Pairings) -> Work[Pairings | None]:
    yield
    if not needs:
        return allowed
    options = min((need & allowed for need in needs), key=int.bit_count)
    while options:
        pairing = options & liked or options
        pairing &= -pairing
        rest = [need for need in needs if not need & pairing]
        found = yield from _choosing(rest, allowed & ~rivals[pairing], rivals, liked)
        if found is not None:
            return found
        options ^= pairing
        allowed ^= pairing
    return None
