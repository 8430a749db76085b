"""A puzzle in play, and the mark that it earns."""

from dataclasses import dataclass, replace

from app.model import Context, Records
from app.model.mistakes import Mistake
from app.modes.numbered import Marks, NumberedGame
from app.saves.fields import number, optional
from app.saves.game import format_of
from mahjong_connect.puzzles import COUNT

TRIED, SOLVED, PERFECT = "t", "s", "p"
MARKS = Marks("puzzles", COUNT, TRIED + SOLVED + PERFECT, cleared=SOLVED + PERFECT)
OWN_MISTAKE = "mine"


@dataclass(frozen=True)
class PuzzleGame(NumberedGame):
    """Another try is practice: it can solve the puzzle, but cannot be perfect."""

    mode = "puzzles"

    number: int | None = None  # None for one of the player's own mistakes

    @property
    def address(self) -> str:
        return f"#puzzle={self.number or OWN_MISTAKE}"

    @property
    def mark(self) -> str:
        return SOLVED if self.practice or self.hints or self.undos else PERFECT

    def with_start(self, records: Records) -> Records:
        return MARKS.adding(records, self.number, TRIED) if self.number and self.begun else records

    def with_result(self, records: Records) -> Records:
        return MARKS.adding(records, self.number, self.mark) if self.number else records


def mistakes(now: Context) -> list[Mistake]:
    """The newest first. One is hidden while its game goes on, so that the game cannot be rehearsed."""
    games = [game for game in now.games_in_progress() if game.timed and game.begun]
    layouts = [start.tiles.items() for game in games for start, _moves in game.stretches]
    kept = reversed(now.stored.read_mistakes())
    return [found for found in kept if not any(found.board.tiles.items() <= layout for layout in layouts)]


SAVED_AS = format_of(
    PuzzleGame,
    lambda fields, game: replace(game, number=fields.get("puzzle", optional(number(COUNT, least=1)))),
    lambda game: {"puzzle": game.number},
)
