"""A level in play, and the stars that it earns."""

from dataclasses import dataclass, replace
from typing import Self

from app.model import Context, Records
from app.modes.numbered import Marks, NumberedGame
from app.saves import Fields
from app.saves import fields as check
from app.saves.fields import number
from app.saves.game import format_of
from mahjong_connect import Cell, Verdict
from mahjong_connect.game import Phase
from mahjong_connect.journey import COUNT, level, stuck_after

from .album import levels_ahead

STARS = Marks("journey", COUNT, "123", cleared="123")
_FINGER = 44  # pixels of screen that a row needs, with its share of the controls


@dataclass(frozen=True)
class JourneyGame(NumberedGame):
    mode = "journey"

    number: int = 1
    blunders: int = 0

    @property
    def phase(self) -> Phase:
        return "lost" if self.verdict.status == "dead" else super().phase

    @property
    def undo_to(self) -> int:
        """One undo leaves a lost position, even if more pairs went before the solver noticed."""
        if not (dead := self.dead_since):
            return self.played - 1
        return max((at for at in range(dead) if self.positions[at].verdict.solution), default=0)

    @property
    def stuck_tiles(self) -> frozenset[Cell]:
        """Those that the last pair has left stuck for good."""
        return (
            stuck_after(self.positions[self.played - 1].board, self.moves[-1]) if self.played else frozenset()
        )

    @property
    def earned(self) -> tuple[bool, bool, bool]:
        """Each star. A game whose save was damaged is practice, and proves only that it was cleared."""
        return True, not (self.hints or self.practice), not (self.blunders or self.practice)

    @property
    def stars(self) -> int:
        return sum(self.earned)

    @property
    def address(self) -> str:
        return f"#level={self.number}"

    @property
    def turns_when(self) -> str:
        """Levels are made upright. A drawing lies down only where its cells would be too small to tap."""
        rows, cols = self.board.rows, self.board.cols
        drawn = level(self.number).picture or self.first.specials
        low = f" and (max-height: {(rows + 1) * _FINGER}px)" if drawn else ""
        return f"(orientation: landscape){low}" if rows > cols else "not all"

    @property
    def at_stake(self) -> bool:
        """A lost level can always go on."""
        return self.begun and self.phase != "won"

    def play(self, a: Cell, b: Cell) -> Self:
        after = super().play(a, b)
        if after.verdict.status == "clearable" or not after.stuck_tiles:
            return after
        return replace(after.learn(Verdict("dead"), after.played), blunders=self.blunders + 1)

    def rewind(self, kept: int) -> Self:
        """Taking a pair back is free, and Redo does not offer a losing one again."""
        back = super().rewind(kept)
        return replace(back, practice=self.practice, positions=back.positions[: self.dead_since])

    def with_result(self, records: Records) -> Records:
        return STARS.adding(records, self.number, str(self.stars))


def place(now: Context) -> int:
    """The level that is begun, or else the first that is not cleared, counting from the last one opened.

    It stays in that level's world until the world is finished.
    """
    game = now.saved(JourneyGame)
    if game and game.at_stake:
        return game.number
    last = game.number if game else 1
    ahead = levels_ahead(STARS.of(now.records), last)
    return ahead[0] if ahead else STARS.next_number(now.records, last - (not (game and game.over)))


def _read(fields: Fields, game: JourneyGame) -> JourneyGame | None:
    found, blunders = fields.get("level", number(COUNT, least=1)), fields.get("blunders", check.count)
    # If the number is damaged, the board tells which level it is.
    found = found or next(
        (each for each in range(1, COUNT + 1) if level(each).code == game.first.code()), None
    )
    return replace(game, number=found, blunders=blunders or 0, practice=blunders is None) if found else None


SAVED_AS = format_of(JourneyGame, _read, lambda game: {"level": game.number, "blunders": game.blunders})
