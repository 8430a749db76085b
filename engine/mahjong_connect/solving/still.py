"""The search for one pairing of each face that clears the board.

A removal only ever opens routes, so once the pairings are chosen the order of moves is free.
The method is conflict-driven clause learning: a knot is a conflict, and a need is a clause.
pairings.py explains links and pairings.

allowed  the links of the pairings that the search has not ruled out
exit     a link that is open, and would remove a tile, but is not allowed
knot     tiles that stay even when every allowed link removes whichever of its tiles is left
need     pairings of which every solution uses at least one. A knot's exits make a need,
         because in any solution some tile of the knot is the first to leave
trail    the choices that narrowed what is allowed: guesses, and what the needs then forced
blame    how often, and how lately, a face has been in a need

The search plays until it is stuck. If it is in a knot, it learns a need and undoes the last
guess that the need rules out. If not, it guesses the pairing of one more face and plays again.
"""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from ..pairings import Link, Links, PairTable, Tiles
from ..tiles import Pair
from ..work import Work
from .verdict import Solution

Need = Links

_SWEEPS_A_STEP = 10
_NEEDS_A_STEP = 1000
_FIRST_RESTART = 30  # knots
_PATIENCE_GROWTH = 1.3
_BLAME_DECAY = 0.9
_LOOSE = 20  # an exit that frees this many tiles is taken to undo the knot


class _Choice(NamedTuple):
    before: Links  # what was allowed
    barred: Links
    face: Links
    reason: Need | None  # None for a guess


class StillSolver:
    """What it learns holds for the whole board, so one solver serves every position of a game."""

    def __init__(self, table: PairTable, guide: Iterable[Pair]) -> None:
        self._table = table
        self._guide = [link for a, b in guide if (link := table.between(a, b))]
        self._needs: list[Need] = []
        self._blame = {link.face: 0.0 for link in table.links}

    def clearing(self, present: Tiles, given: Links) -> Work[Solution | Need]:
        """Clear `present` with the `given` links; failing that, a need that has none of them."""
        trail: list[_Choice] = []
        allowed, guide = given, self._guide
        knots, patience = 0, _FIRST_RESTART
        while True:
            allowed, need = yield from self._deducing(allowed, trail)
            if need is None:
                stuck, played, moves = yield from self._playing(present, _following(guide, allowed))
                if not stuck:
                    return tuple(moves)
                guide = []  # once it has failed, removing whatever opens first does better
                knot = yield from self._loosening(stuck, allowed)
                if not knot:
                    allowed = self._guess(stuck, played, allowed, trail)
                    continue
                need = yield from self._explaining(knot, allowed)
                self._learn(need)
                knots += 1
            need, guess = _back_up(need, trail)
            if guess is None:
                return need
            if need != self._needs[-1]:
                self._needs.append(need)
            allowed = guess.before
            if knots >= patience:  # the first guesses were made with the least to go on
                trail.clear()
                allowed, knots, patience = given, 0, int(patience * _PATIENCE_GROWTH)

    def _deducing(self, allowed: Links, trail: list[_Choice]) -> Work[tuple[Links, Need | None]]:
        """Narrow each face that is a need's last hope. Also gives a need with no hope, if any."""
        links, needs = self._table.links, self._needs
        settled = None
        while settled != allowed:
            settled = allowed
            for start in range(0, len(needs), _NEEDS_A_STEP):
                yield
                for need in needs[start : start + _NEEDS_A_STEP]:
                    hopes = need & allowed
                    if hopes.bit_count() > 4:  # more than two pairings
                        continue
                    if not hopes:
                        return allowed, need
                    face = links[hopes.bit_length() - 1].face
                    if hopes & face == hopes and (barred := allowed & face ^ hopes):
                        trail.append(_Choice(allowed, barred, face, need))
                        allowed ^= barred
        return allowed, None

    def _playing(self, present: Tiles, allowed: Links) -> Work[tuple[Tiles, Links, list[Pair]]]:
        """Remove pairs as they open. Gives the tiles left, the links still possible, and the moves."""
        links, open_among = self._table.links, self._table.open
        moves, waiting = [], allowed
        for sweep in count():
            if sweep % _SWEEPS_A_STEP == 0:
                yield
            ready = open_among(present) & waiting
            if not ready:
                break
            while ready:
                link = links[ready.bit_length() - 1]
                if link.tiles & present:
                    present ^= link.tiles
                    moves.append(link.pair)
                allowed &= ~link.rivals
                waiting &= allowed ^ link.bit
                ready &= waiting
        return present, allowed, moves

    def _loosening(self, present: Tiles, waiting: Links, enough: int = 0) -> Work[Tiles]:
        """The knot in `present`; none if it would have no more than `enough` tiles."""
        links, open_among = self._table.links, self._table.open
        for sweep in count():
            if sweep % _SWEEPS_A_STEP == 0:
                yield
            ready = open_among(present) & waiting
            waiting ^= ready
            leaving = 0
            while ready:
                link = links[ready.bit_length() - 1]
                ready ^= link.bit
                leaving |= link.tiles
            if not leaving & present:
                return present
            present &= ~leaving
            if present.bit_count() <= enough:
                break
        return 0

    def _explaining(self, knot: Tiles, allowed: Links) -> Work[Need]:
        """The exits of a knot, after using up those that only lead to a smaller knot."""
        need = 0
        while exits := self._exits(knot, allowed | need):
            for link in sorted(exits, key=self._blame_of):
                if link.bit & need:
                    continue
                waiting = allowed & ~self._table.open(knot) | link.pairing
                smaller = yield from self._loosening(knot, waiting, max(0, knot.bit_count() - _LOOSE))
                if smaller:
                    knot, allowed = smaller, allowed | link.pairing
                    break
                need |= link.pairing
        return need

    def _guess(self, stuck: Tiles, played: Links, allowed: Links, trail: list[_Choice]) -> Links:
        """Of the faces that could have freed a tile, hold the most blamed to the way it was played."""
        face = max(self._exits(stuck, played | ~allowed), key=self._blame_of).face
        barred = allowed & face & ~played
        trail.append(_Choice(allowed, barred, face, None))
        return allowed ^ barred

    def _learn(self, need: Need) -> None:
        self._needs.append(need)
        self._blame = {
            face: blame * _BLAME_DECAY + (1 if face & need else 0) for face, blame in self._blame.items()
        }

    def _exits(self, present: Tiles, allowed: Links) -> list[Link]:
        return [
            link for link in self._table.each(self._table.open(present) & ~allowed) if link.tiles & present
        ]

    def _blame_of(self, link: Link) -> float:
        return self._blame[link.face]


def _back_up(need: Need, trail: list[_Choice]) -> tuple[Need, _Choice | None]:
    """Unwind to the last guess that left `need` unmet. Gives the need that rules that guess out."""
    while trail:
        choice = trail.pop()
        if need & choice.barred:
            if choice.reason is None:
                return need, choice
            # A face is paired one way only, so it can meet both needs only where they agree.
            need = (need | choice.reason) & ~choice.face | need & choice.reason
    return need, None


def _following(guide: list[Link], allowed: Links) -> Links:
    for link in guide:
        if link.bit & allowed:
            allowed &= ~link.rivals
    return allowed
