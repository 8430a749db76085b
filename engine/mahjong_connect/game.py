"""One game, from its deal to its end. Every action gives a new `Game`."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from .board import Board, open_pairs, sightlines
from .dealing.dealer import Deal, shuffle_seed, shuffle_steps
from .records import Result
from .routes import Cell, Pair, to_spot
from .solving.solver import Verdict
from .work import Work

SHUFFLES = 3

Phase = Literal["playing", "stuck", "won", "lost"]
Outlook = Literal["clearable", "dead", "unknown"]


@dataclass(frozen=True)
class Game:
    id: str  # lets the records count a game once
    first: Board  # as dealt
    start: Board  # after the last shuffle
    board: Board  # `start` after `moves`
    size: str | None  # None for a board from a link
    style: str
    day: datetime.date | None = None
    practice: bool = False
    moves: tuple[Pair, ...] = ()
    undone: tuple[Pair, ...] = ()  # the next to redo comes first
    hinted: Pair | None = None
    hints: int = 0
    undos: int = 0
    shuffles: int = 0
    watched: bool = False  # played with the live verdict in view
    # What is known about `start`: moves that clear it, and moves that kill it. Each still holds
    # after an undo, and whatever order the player takes its pairs in.
    solution: tuple[Pair, ...] | None = field(default=None, compare=False)
    dead_end: tuple[Pair, ...] | None = field(default=None, compare=False)

    @cached_property
    def outlook(self) -> Outlook:
        played = set(self.moves)
        if self.solution is not None and played.issubset(self.solution):
            return "clearable"
        if self.dead_end is not None and played.issuperset(self.dead_end):
            return "dead"
        return "dead" if self.board.tiles and not any(open_pairs(self.board)) else "unknown"

    @cached_property
    def phase(self) -> Phase:
        if not self.board.tiles:
            return "won"
        if self.outlook != "dead" or any(open_pairs(self.board)):
            return "playing"
        return "stuck" if self.shuffles_left else "lost"

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def begun(self) -> bool:
        return bool(self.moves or self.hints or self.undos or self.shuffles)

    @property
    def expires(self) -> bool:
        """Whether this is today's game, still untouched, and so only good until midnight."""
        return self.day is not None and not (self.practice or self.begun)

    @property
    def clean(self) -> bool:
        return not (self.hints or self.undos or self.shuffles or self.watched)

    @property
    def shuffles_left(self) -> int:
        return SHUFFLES - self.shuffles

    @property
    def can_shuffle(self) -> bool:
        return self.shuffles_left > 0 and not self.over

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) and self.phase != "won"

    def play(self, a: Cell, b: Cell) -> "Game":
        pair = (min(a, b), max(a, b))
        undone = self.undone[1:] if self.undone[:1] == (pair,) else ()
        return replace(
            self, board=self.board.play(a, b), moves=(*self.moves, pair), undone=undone, hinted=None
        )

    def rewind(self, kept: int) -> "Game":
        """Take back all but the first `kept` moves, as one undo."""
        return replace(
            self,
            board=self.position(kept),
            moves=self.moves[:kept],
            undone=self.moves[kept:] + self.undone,
            hinted=None,
            undos=self.undos + 1,
            practice=self.practice or self.phase == "lost",
        )

    def position(self, played: int) -> Board:
        """The board after the first `played` moves."""
        gone = {cell for pair in self.moves[:played] for cell in pair}
        tiles = {cell: face for cell, face in self.start.tiles.items() if cell not in gone}
        return Board(self.start.rows, self.start.cols, tiles)

    def hint(self) -> "Game":
        """Ring a pair that joins now, from the solution if one is known."""
        if self.hinted:
            return self
        # Removals only open routes, so the earliest pair left in a solution always joins.
        pairs = self.solution if self.solution and self.outlook == "clearable" else open_pairs(self.board)
        pair = next(pair for pair in pairs if pair[0] in self.board.tiles)
        return replace(self, hinted=pair, hints=self.hints + 1)

    def learn(self, verdict: Verdict) -> "Game":
        """Keep what the solver found out about the present board."""
        if verdict.solution is not None:
            return replace(self, solution=self.moves + verdict.solution)
        return replace(self, dead_end=self.moves) if verdict.status == "dead" else self

    def next_shuffle(self) -> Work[Deal]:
        return shuffle_steps(self.board, shuffle_seed(self.first, self.shuffles), self.style)

    def shuffled(self, dealt: Deal) -> "Game":
        return replace(
            self,
            start=dealt.board,
            board=dealt.board,
            moves=(),
            undone=(),
            hinted=None,
            shuffles=self.shuffles + 1,
            solution=dealt.solution,
            dead_end=None,
        )

    def result(self, millis: int) -> Result | None:
        """What the records get if the game stops here: an abandoned game is a loss."""
        if self.practice or not self.begun or self.size is None:
            return None
        return Result(self.id, self.size, self.style, self.phase == "won", self.clean, millis, self.day)


def legal_prefix(board: Board, moves: Iterable[Pair]) -> tuple[tuple[Pair, ...], Board]:
    """The moves before the first illegal one, and the board that they leave."""
    # Every start replays a save and its solution, and Board.play would work out a route for each move.
    played, tiles, sight = [], dict(board.tiles), sightlines(board)
    for a, b in moves:
        if a == b or a not in tiles or tiles[a] != tiles.get(b) or not sight.joins(to_spot(a), to_spot(b)):
            break
        for cell in (a, b):
            del tiles[cell]
            sight.remove(to_spot(cell))
        played.append((min(a, b), max(a, b)))
    return tuple(played), Board(board.rows, board.cols, tiles)
