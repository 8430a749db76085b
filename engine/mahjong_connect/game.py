"""One game, as the positions it went through. Every action gives a new `Game`.

A way to play with rules of its own is a subclass that overrides a few properties.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from .board import Board, open_pairs
from .dealing.dealer import Deal, shuffle_seed, shuffle_steps
from .records.score import Score, write_pace
from .solving.solver import Verdict, best_guess, verdict_after
from .tiles import Cell, Pair
from .work import Work

SHUFFLES = 3
UNKNOWN = Verdict("unknown")
KEPT_DEAD_ENDS = 12
KEPT_SEARCHES = 5

Phase = Literal["playing", "stuck", "won", "lost"]


@dataclass(frozen=True)
class Position:
    board: Board
    move: Pair | None = None  # that led here
    verdict: Verdict = field(default=UNKNOWN, compare=False)

    def after(self, a: Cell, b: Cell) -> "Position":
        pair = min(a, b), max(a, b)
        return Position(self.board.play(a, b), pair, verdict_after(self.board, self.verdict, pair))

    @cached_property
    def stuck(self) -> bool:
        return bool(self.board.tiles and not self.verdict.solution and not any(open_pairs(self.board)))


class Stretch(NamedTuple):
    """The play from a deal or a shuffle up to the next shuffle."""

    start: Board
    moves: tuple[Pair, ...]


class Timing(NamedTuple):
    """When a pair was removed, on the game's clock."""

    millis: int
    hinted: bool = False
    search: int = 0  # the playing time spent on the board that it was removed from


@dataclass(frozen=True)
class Game:
    id: str  # lets the statistics count a game once
    first: Board  # as dealt
    positions: tuple[Position, ...]  # since the last shuffle, including those that were undone
    played: int = 0  # the index of the present one
    earlier: tuple[Stretch, ...] = ()
    dead_ends: tuple[Stretch, ...] = ()  # play that was undone, and may have gone into a trap
    timings: tuple[Timing, ...] = ()  # one for each pair, or none in a game from an early release
    millis: int | None = field(default=None, compare=False)  # None until the clock starts
    since: int = field(default=0, compare=False)  # the clock when the present search began
    given_up: tuple[tuple[Board, int], ...] = ()  # the longest searches that an undo or a shuffle cut off
    paused: bool = False
    style: str = "classic"  # of its shuffles
    practice: bool = False
    hinted: Pair | None = None
    advice: Pair | None = None  # from the review, marked until it is used
    hints: int = 0
    undos: int = 0
    shuffles: int = 0
    watched: bool = False  # played with the solver's verdict in view

    @classmethod
    def on(cls, game_id: str, board: Board, solution: tuple[Pair, ...] | None = None) -> Self:
        verdict = UNKNOWN if solution is None else Verdict("clearable", solution)
        return cls(game_id, board, (Position(board, verdict=verdict),))

    @property
    def hint_limit(self) -> int | None:
        return None

    @property
    def shuffle_limit(self) -> int:
        return 0 if self.first.stones or self.first.specials else SHUFFLES

    @property
    def undo_to(self) -> int:
        """How many moves Undo would keep; below zero if there is nothing to undo."""
        return self.played - 1

    @property
    def board(self) -> Board:
        return self.positions[self.played].board

    @property
    def start(self) -> Board:
        return self.positions[0].board

    @property
    def verdict(self) -> Verdict:
        return Verdict("dead") if self._stuck else self.positions[self.played].verdict

    @cached_property
    def moves(self) -> tuple[Pair, ...]:
        return _moves(self.positions[: self.played + 1])

    @property
    def undone(self) -> tuple[Pair, ...]:
        """The next to redo comes first."""
        return _moves(self.positions[self.played + 1 :])

    @property
    def stretches(self) -> tuple[Stretch, ...]:
        return (*self.earlier, Stretch(self.start, self.moves))

    @property
    def guide(self) -> Deal | None:
        """The latest position so far with a known solution."""
        known = (position for position in self.positions[self.played :: -1] if position.verdict.solution)
        return next((Deal(position.board, position.verdict.solution or ()) for position in known), None)

    @property
    def solution(self) -> tuple[Pair, ...] | None:
        """Pairs that clear `start`: the moves played that are known to be safe, and then a way to win."""
        for index in range(self.played, -1, -1):
            if (rest := self.positions[index].verdict.solution) is not None:
                return self.moves[:index] + rest
        return None

    @property
    def dead_since(self) -> int | None:
        """The first position that is known to be dead."""
        statuses = [
            *(position.verdict.status for position in self.positions[: self.played]),
            self.verdict.status,
        ]
        return statuses.index("dead") if "dead" in statuses else None

    @property
    def phase(self) -> Phase:
        if not self.board.tiles:
            return "won"
        if self._stuck:
            return "stuck" if self.shuffles_left else "lost"
        return "playing"

    @cached_property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def begun(self) -> bool:
        return bool(self.played or self.hints or self.undos or self.shuffles)

    @property
    def removed(self) -> int:
        """How many pairs have gone since the deal."""
        return self.removed_on(self.board)

    @property
    def searches(self) -> list[int]:
        """The playing time spent on the board before each pair."""
        return [timing.search for timing in self.timings]

    @property
    def score(self) -> Score:
        counts = len(self.board.tiles), self.hints, self.shuffles, self.undos, self.watched
        return Score(self.millis or 0, *counts, pace=write_pace([timing.millis for timing in self.timings]))

    @property
    def shuffles_left(self) -> int:
        return self.shuffle_limit - self.shuffles

    @property
    def can_shuffle(self) -> bool:
        return self.shuffles_left > 0 and not self.over

    @property
    def can_hint(self) -> bool:
        return not self.over and (self.hinted is not None or self.hints != self.hint_limit)

    @property
    def can_undo(self) -> bool:
        return self.undo_to >= 0 and self.phase != "won"

    @property
    def can_redo(self) -> bool:
        return self.played + 1 < len(self.positions) and not self.over

    @property
    def hint_is_safe(self) -> bool:
        return bool(
            self.hinted and verdict_after(self.board, self.verdict, self.hinted).status == "clearable"
        )

    def removed_on(self, board: Board) -> int:
        """The pairs that had gone when the game was at one of its boards."""
        return (len(self.first.tiles) - len(board.tiles)) // 2

    def play(self, a: Cell, b: Cell) -> Self:
        board, positions, timings, advice = self.board, self.positions, self.timings, self.advice
        pair = min(a, b), max(a, b)
        if self.undone[:1] != (pair,):
            positions = (*positions[: self.played + 1], positions[self.played].after(a, b))
        if len(timings) == self.removed:
            timings += (Timing(self.millis or 0, self.hinted is not None or pair == advice, self._search),)
        if advice and (board.slide or board.tiles.get(advice[0]) == board.tiles[a]):
            advice = None
        return replace(
            self,
            positions=positions,
            played=self.played + 1,
            timings=timings,
            since=self.millis or 0,
            hinted=None,
            advice=advice,
        )

    def rewind(self, kept: int) -> Self:
        """Take back all but the first `kept` moves, as one undo."""
        undone = zip(
            self.positions[kept : self.played],
            self.searches[self.removed - self.played + kept :],
            strict=False,
        )
        return replace(
            self._giving_up((position.board, search) for position, search in undone),
            played=kept,
            dead_ends=self._with_dead_end(),
            timings=self.timings[: self.removed - self.played + kept],
            hinted=None,
            advice=None if self.board.slide else self.advice,
            undos=self.undos + 1,
            practice=self.practice or self.phase == "lost",
        )

    def hint(self) -> Self:
        """Mark a pair that joins now, from the solution if one is known. Asking again is free."""
        solution = self.verdict.solution
        if self.hinted and (self.hint_is_safe or not solution):
            return self
        pair = solution[0] if solution else best_guess(self.board)
        return replace(self, hinted=pair, hints=self.hints + (self.hinted is None))

    def learn(self, verdict: Verdict, index: int) -> Self:
        """Keep a verdict on one position, and all that it says about the others."""
        positions = list(self.positions)
        positions[index] = replace(positions[index], verdict=verdict)
        for at in range(index, 0, -1):
            later, before = positions[at], positions[at - 1]
            if later.move and later.verdict.solution is not None and before.verdict == UNKNOWN:
                way = Verdict("clearable", (later.move, *later.verdict.solution))
                positions[at - 1] = replace(before, verdict=way)
        for at in range(index + 1, len(positions)):
            later, before = positions[at], positions[at - 1]
            if later.move and later.verdict == UNKNOWN:
                positions[at] = replace(
                    later, verdict=verdict_after(before.board, before.verdict, later.move)
                )
        return replace(self, positions=tuple(positions))

    def next_shuffle(self) -> Work[Deal]:
        return shuffle_steps(self.board, shuffle_seed(self.first, self.shuffles), self.style)

    def shuffled(self, dealt: Deal) -> Self:
        positions = Game.on(self.id, dealt.board, dealt.solution).positions
        return replace(
            self._giving_up(()),
            positions=positions,
            played=0,
            earlier=self.stretches,
            hinted=None,
            advice=None,
            shuffles=self.shuffles + 1,
        )

    @property
    def _stuck(self) -> bool:
        return self.positions[self.played].stuck

    @property
    def _search(self) -> int:
        return 0 if self._stuck else max((self.millis or 0) - self.since, 0)

    def _giving_up(self, earlier: Iterable[tuple[Board, int]]) -> Self:
        """The present search ends with no pair, and so do the `earlier` ones."""
        searches = [search for search in (*self.given_up, *earlier, (self.board, self._search)) if search[1]]
        longest = sorted(searches, key=lambda search: -search[1])[:KEPT_SEARCHES]
        return replace(self, since=self.millis or 0, given_up=tuple(longest))

    def _with_dead_end(self) -> tuple[Stretch, ...]:
        """`dead_ends`, with the play that is being undone if it may have gone into a trap."""
        here = Stretch(self.start, self.moves[: self.dead_since])
        known = any(Stretch(start, moves[: len(here.moves)]) == here for start, moves in self.dead_ends)
        if known or self.board.slide or self.verdict.status == "clearable":
            return self.dead_ends
        return (*self.dead_ends, here)[-KEPT_DEAD_ENDS:]


def replay(position: Position, moves: Iterable[Pair]) -> tuple[Position, ...]:
    """`position` and those that follow it, up to the first illegal move."""
    positions = [position]
    for move in moves:
        try:
            positions.append(positions[-1].after(*move))
        except ValueError:
            break
    return tuple(positions)


def _moves(positions: Iterable[Position]) -> tuple[Pair, ...]:
    return tuple(position.move for position in positions if position.move)
