"""What the app needs to know of a game, beyond the engine's rules. Each mode has a subclass."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from mahjong_connect.game import Game
from mahjong_connect.records.kinds import Kind

from .records import Records
from .viewpoint import PORTRAIT


@dataclass(frozen=True)
class ModeGame(Game):
    mode: ClassVar[str] = ""  # its name in storage, and the command that opens it
    timed: ClassVar[bool] = True  # the time is part of the result, so the board must not be rehearsed
    offers_verdict: ClassVar[bool] = False  # the player may ask to see whether it can be cleared
    against_the_clock: ClassVar[bool] = False  # it is saved every second, and comes back paused

    @property
    def address(self) -> str:
        """The fragment that brings a reload back here."""
        return ""

    @property
    def kind(self) -> Kind | None:
        return None

    @property
    def points(self) -> int | None:
        return None

    @property
    def turns_when(self) -> str:
        """The media query under which rows and columns change places."""
        return PORTRAIT

    @property
    def at_stake(self) -> bool:
        """Whether the player is asked before another game takes its place."""
        return self.begun and not self.over

    @property
    def can_retry(self) -> bool:
        return self.begun

    @property
    def resumed(self) -> Self:
        """As it comes back after a reload, or from another mode."""
        running = self.against_the_clock and self.millis is not None and not self.over
        return replace(self, paused=True) if running else self

    def counts(self, *, abandoned: bool) -> bool:
        """Whether its result goes into the statistics now."""
        return not self.practice and self.begun and (self.over or abandoned)

    def counted_in(self, records: Records, *, abandoned: bool = False) -> Records:
        """The statistics with its result, if that is due and is not there yet."""
        due = self.counts(abandoned=abandoned) and not records.has(self.id)
        return self.with_result(records.remembering(self.mode, self.id)) if due else records

    def counted_before(self, records: Records) -> bool:
        """Whether it goes on although it has counted, as when a tab died just after abandoning it."""
        return records.has(self.id) and not self.over

    def with_start(self, records: Records) -> Records:
        """The statistics once it has been dealt, and again once it is begun."""
        return records

    def with_result(self, records: Records) -> Records:
        """The statistics once it counts."""
        return records
