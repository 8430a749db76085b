"""All that a command or a mode may read."""

import datetime
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from mahjong_connect.records.kinds import Kind

from .calendar import day_at
from .game import ModeGame
from .history import History
from .mistakes import Mistakes
from .play import Play
from .records import Part, Records
from .settings import Settings

G = TypeVar("G", bound=ModeGame)
T = TypeVar("T")


class Stored(Protocol):
    """What is slow to read, and so is read only when it is asked for."""

    def game_of(self, mode: str) -> ModeGame | None: ...

    def all_games(self) -> Iterator[ModeGame]: ...

    def read_history(self) -> History: ...

    def read_mistakes(self) -> Mistakes: ...

    def before(self, game: ModeGame, part: Part[T]) -> T:
        """A part of the statistics just before a game counted. If it has changed since, as it is now."""


class Browsing(NamedTuple):
    """What the player has chosen to look at in the statistics."""

    kind: tuple[str, Kind] | None = None  # with the id of the game that was on screen
    months_back: int = 0


class Context(NamedTuple):
    play: Play
    settings: Settings
    records: Records
    stored: Stored
    moment: int  # milliseconds since 1970
    covered: bool  # something keeps the player from the board, and no pair is removed
    browsing: Browsing
    results: Mapping[Hashable, Any]  # of the jobs that are done, by key
    dealt: int  # games since the page opened, which numbers the boards that are prepared in advance
    entropy: Callable[[], int]
    first_seed: int | None  # of the board that a new player is already looking at

    @property
    def game(self) -> ModeGame:
        return self.play.game

    @property
    def starting(self) -> bool:
        """No game is on screen yet."""
        return not self.game.id

    @property
    def today(self) -> datetime.date:
        return day_at(self.moment)

    @property
    def readable(self) -> bool:
        """Whether the faces can be read. Once it has started, the clock runs exactly while they can."""
        game = self.game
        return not game.paused and (not self.covered or game.over or game.millis is None)

    @property
    def clock_runs(self) -> bool:
        return self.readable and self.game.millis is not None and not self.game.over

    @property
    def shows_verdict(self) -> bool:
        return self.settings.verdict and self.game.offers_verdict and not self.game.over

    def games_in_progress(self) -> list[ModeGame]:
        return [game for game in self.stored.all_games() if not game.over]

    def saved(self, game_type: type[G]) -> G | None:
        """A mode's game, whether or not that is on screen."""
        on_screen = self.game.mode == game_type.mode
        return cast("G | None", self.game if on_screen else self.stored.game_of(game_type.mode))
