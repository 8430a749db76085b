"""One game, as the positions it went through. Every action gives a new `Game`."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from .board import Board, open_pairs
from .dealing.dealer import Deal, shuffle_seed, shuffle_steps
from .solving.solver import Verdict, best_guess, verdict_after
from .tiles import Cell, Pair
from .work import Work

SHUFFLES = 3
UNKNOWN = Verdict("unknown")

Phase = Literal["playing", "stuck", "won", "lost"]


@dataclass(frozen=True)
class Position:
    board: Board
    move: Pair | None = None  # that led here
    verdict: Verdict = field(default=UNKNOWN, compare=False)

    def after(self, a: Cell, b: Cell) -> "Position":
        pair = min(a, b), max(a, b)
        return Position(self.board.play(a, b), pair, verdict_after(self.board, self.verdict, pair))


class Stretch(NamedTuple):
    """The play from a deal or a shuffle up to the next shuffle."""

    start: Board
    moves: tuple[Pair, ...]


class Allowance(NamedTuple):
    """The help that a game offers."""

    hints: int | None = None  # None for no limit
    shuffles: int = SHUFFLES
    undo: bool = True


@dataclass(frozen=True)
class Game:
    id: str  # lets the records count a game once
    first: Board  # as dealt
    positions: tuple[Position, ...]  # since the last shuffle, and on through those that were undone
    played: int = 0  # the index of the present one
    earlier: tuple[Stretch, ...] = ()
    size: str | None = None  # None for a board that was not dealt here
    style: str = "classic"
    day: datetime.date | None = None
    practice: bool = False
    allowance: Allowance = field(default_factory=Allowance)
    hinted: Pair | None = None
    hints: int = 0
    undos: int = 0
    shuffles: int = 0
    watched: bool = False  # played with the live verdict in view
    timed_out: bool = False

    @classmethod
    def on(cls, game_id: str, board: Board, solution: tuple[Pair, ...] | None = None) -> "Game":
        verdict = UNKNOWN if solution is None else Verdict("clearable", solution)
        return cls(game_id, board, (Position(board, verdict=verdict),))

    @property
    def board(self) -> Board:
        return self.positions[self.played].board

    @property
    def start(self) -> Board:
        return self.positions[0].board

    @property
    def verdict(self) -> Verdict:
        return Verdict("dead") if self._no_pair else self.positions[self.played].verdict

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
        """Pairs that clear `start`: the moves played for as long as they are known to be safe, and on."""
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
        if self.timed_out or (self._no_pair and not self.shuffles_left):
            return "lost"
        return "stuck" if self._no_pair else "playing"

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def begun(self) -> bool:
        return bool(self.played or self.hints or self.undos or self.shuffles)

    @property
    def clean(self) -> bool:
        return not (self.hints or self.undos or self.shuffles or self.watched)

    @property
    def shuffles_left(self) -> int:
        return self.allowance.shuffles - self.shuffles

    @property
    def can_shuffle(self) -> bool:
        return self.shuffles_left > 0 and not self.over

    @property
    def can_hint(self) -> bool:
        return not self.over and (self.hinted is not None or self.hints != self.allowance.hints)

    @property
    def can_undo(self) -> bool:
        return self.allowance.undo and self.played > 0 and self.phase != "won"

    @property
    def can_redo(self) -> bool:
        return self.played + 1 < len(self.positions) and not self.over

    @property
    def hint_is_safe(self) -> bool:
        return bool(
            self.hinted and verdict_after(self.board, self.verdict, self.hinted).status == "clearable"
        )

    def move_number(self, board: Board) -> int:
        """Of the move that is made on one of this game's boards, from 1 and across shuffles."""
        return (len(self.first.tiles) - len(board.tiles)) // 2 + 1

    def play(self, a: Cell, b: Cell) -> "Game":
        positions = self.positions
        if self.undone[:1] != ((min(a, b), max(a, b)),):
            positions = (*positions[: self.played + 1], positions[self.played].after(a, b))
        return replace(self, positions=positions, played=self.played + 1, hinted=None)

    def rewind(self, kept: int) -> "Game":
        """Take back all but the first `kept` moves, as one undo."""
        practice = self.practice or self.phase == "lost"
        return replace(self, played=kept, hinted=None, undos=self.undos + 1, practice=practice)

    def hint(self) -> "Game":
        """Ring a pair that joins now, from the solution if one is known. A ring is counted once."""
        solution = self.verdict.solution
        if self.hinted and (self.hint_is_safe or not solution):
            return self
        pair = solution[0] if solution else best_guess(self.board)
        return replace(self, hinted=pair, hints=self.hints + (self.hinted is None))

    def learn(self, verdict: Verdict, index: int) -> "Game":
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

    def shuffled(self, dealt: Deal) -> "Game":
        positions = Game.on(self.id, dealt.board, dealt.solution).positions
        return replace(
            self,
            positions=positions,
            played=0,
            earlier=self.stretches,
            hinted=None,
            shuffles=self.shuffles + 1,
        )

    @cached_property
    def _no_pair(self) -> bool:
        position = self.positions[self.played]
        return bool(
            position.board.tiles and not position.verdict.solution and not any(open_pairs(self.board))
        )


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
