"""A level of a run in play, and the bests that runs add up to. Time and points are the engine's."""

from dataclasses import asdict, dataclass, field, replace
from typing import Self

from app.model import Records
from app.model.game import ModeGame
from app.model.records import Part
from app.saves import Fields
from app.saves import fields as check
from app.saves.fields import number
from app.saves.game import MOST_SHUFFLES, format_of
from mahjong_connect import Cell
from mahjong_connect.arcade import LEVELS, Run
from mahjong_connect.game import Phase
from mahjong_connect.records.tally import Tally


@dataclass(frozen=True)
class Best:
    runs: Tally = field(default_factory=Tally)
    best_score: int = 0
    furthest: int = 0  # level

    def merged(self, other: "Best") -> "Best":
        runs = self.runs.merged(other.runs, {})
        return Best(runs, max(self.best_score, other.best_score), max(self.furthest, other.furthest))


BEST = Part(Best(), Best.merged, in_a_link=lambda best: best)


@dataclass(frozen=True)
class ArcadeGame(ModeGame):
    """One level of a run. As practice it has no time limit and no points."""

    mode, against_the_clock = "arcade", True

    run: Run = field(default_factory=Run.start)

    @property
    def hint_limit(self) -> int:
        return self.run.hints

    @property
    def shuffle_limit(self) -> int:
        return self.run.shuffles

    @property
    def undo_to(self) -> int:
        return -1

    @property
    def time_is_up(self) -> bool:
        return bool(self.board.tiles) and not (self.practice or self.run.time_left(self.millis or 0))

    @property
    def phase(self) -> Phase:
        return "lost" if self.time_is_up else super().phase

    @property
    def run_begun(self) -> bool:
        return not self.practice and (self.begun or self.over or self.run.level > 1)

    @property
    def run_over(self) -> bool:
        return self.phase == "lost" or (self.over and self.run.level == len(LEVELS))

    @property
    def run_goes_on(self) -> bool:
        """This level is cleared, and another follows."""
        return self.phase == "won" and not (self.practice or self.run_over)

    @property
    def run_with_bonus(self) -> Run:
        """The run, with the time bonus once the level is cleared."""
        return self.run.cleared(self.millis or 0) if self.phase == "won" and not self.practice else self.run

    @property
    def address(self) -> str:
        return "" if self.practice else "#arcade"

    @property
    def points(self) -> int | None:
        return None if self.practice else self.run.score

    @property
    def at_stake(self) -> bool:
        return super().at_stake if self.practice else self.run_begun and not self.run_over

    @property
    def can_retry(self) -> bool:
        return self.practice and self.begun

    def play(self, a: Cell, b: Cell) -> Self:
        after = super().play(a, b)
        return after if self.practice else replace(after, run=self.run.after_pair(self.millis or 0))

    def counts(self, *, abandoned: bool) -> bool:
        return self.run_begun and (self.run_over or abandoned)

    def counted_before(self, records: Records) -> bool:
        return records.has(self.id) and not self.run_over

    def with_start(self, records: Records) -> Records:
        """A level is reached once, so a reset during it lasts. The first is reached when it is begun."""
        reached = Best(
            furthest=self.run.level if self.run_begun and self.begun == (self.run.level == 1) else 0
        )
        return records.changed(BEST, records.of(BEST).merged(reached))

    def with_result(self, records: Records) -> Records:
        best = records.of(BEST)
        runs = best.runs.after(records.origin, won=self.run_over and self.phase == "won")
        return records.changed(BEST, best.merged(Best(runs, self.run_with_bonus.score, self.run.level)))


def _read(fields: Fields, game: ArcadeGame) -> ArcadeGame:
    part = fields.part("run")
    limits = {"level": number(len(LEVELS), least=1), "shuffles": number(MOST_SHUFFLES - len(LEVELS))}
    found = {name: part.get(name, limits.get(name, check.count)) for name in vars(game.run)}
    run = Run(**{name: value for name, value in found.items() if value is not None})
    # Only a lost combo cannot be to the player's gain.
    damaged = {name for name, value in found.items() if value is None} - {"combo", "last_pair_at"}
    return replace(game, run=run, practice=bool(damaged))


SAVED_AS = format_of(ArcadeGame, _read, lambda game: {"run": asdict(game.run)})
