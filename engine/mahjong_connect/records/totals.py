"""The records of every way to play."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from .days import CLEAN, UNPLAYED, Days, Score
from .tally import Tally

RECENT_WINS = 20
REMEMBERED_GAMES = 16
# A puzzle's marks, from the worst to the best.
PUZZLE_MARKS = UNTRIED, TRIED, SOLVED, PERFECT = ".", "t", "s", "p"


class Kind(NamedTuple):
    """What has a record of its own."""

    size: str
    style: str
    slide: str | None = None


@dataclass(frozen=True)
class Record:
    games: Tally = field(default_factory=Tally)
    streak: int = 0
    best_streak: int = 0
    best_millis: int | None = None
    best_clean_millis: int | None = None
    recent_millis: tuple[int, ...] = ()

    @property
    def win_percent(self) -> int:
        """100 only with no loss, and 0 only with no win."""
        played, won = self.games.played, self.games.won
        if won in (0, played):
            return 100 if won else 0
        return min(max((200 * won + played) // (2 * played), 1), 99)

    def after(self, origin: str, score: Score) -> "Record":
        games = self.games.after(origin, won=not score.left)
        if score.left:
            return replace(self, games=games, streak=0)
        return Record(
            games=games,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            best_millis=_fastest(self.best_millis, score.millis),
            best_clean_millis=_fastest(self.best_clean_millis, score.millis if score.mark == CLEAN else None),
            recent_millis=(*self.recent_millis, score.millis)[-RECENT_WINS:],
        )

    def merged(self, other: "Record", aliases: Mapping[str, str]) -> "Record":
        """All games and bests of both. The streak and the recent wins are those of the longer history."""
        longer = max(
            self, other, key=lambda record: (record.games.played, record.streak, record.recent_millis)
        )
        games = self.games.merged(other.games, aliases)
        return replace(
            longer,
            games=games,
            best_streak=max(self.best_streak, other.best_streak),
            best_millis=_fastest(self.best_millis, other.best_millis),
            best_clean_millis=_fastest(self.best_clean_millis, other.best_clean_millis),
        )


@dataclass(frozen=True)
class ArcadeRecord:
    runs: Tally = field(default_factory=Tally)
    best_score: int = 0
    furthest: int = 0  # level

    def merged(self, other: "ArcadeRecord") -> "ArcadeRecord":
        runs = self.runs.merged(other.runs, {})
        return ArcadeRecord(runs, max(self.best_score, other.best_score), max(self.furthest, other.furthest))


@dataclass(frozen=True)
class Records:
    kinds: Mapping[Kind, Record] = field(default_factory=dict)
    days: Days = field(default_factory=Days)
    arcade: ArcadeRecord = field(default_factory=ArcadeRecord)
    puzzles: str = ""  # a mark for each, in order
    recorded: tuple[str, ...] = ()  # the latest classic games' ids
    # The id of the last run and of the last solved puzzle, which stay on show for any length of time.
    finished: Mapping[str, str] = field(default_factory=dict)
    origin: str | None = None  # this browser's, named after its first game
    # Release 1 named no origins, so its histories are recognised by the ids of their last games.
    inherited: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def of(self, kind: Kind) -> Record:
        return self.kinds.get(kind, Record())

    def after_game(
        self, game_id: str, kind: Kind, score: Score, day: datetime.date | None = None
    ) -> "Records":
        """Count a game, unless it or its day has been counted."""
        if self.has(game_id, day):
            return self
        kinds = {**self.kinds, kind: self.of(kind).after(self.origin or game_id, score)}
        return replace(
            self,
            kinds=kinds,
            days=self.days.after(day, score) if day else self.days,
            recorded=(*self.recorded, game_id)[-REMEMBERED_GAMES:],
            origin=self.origin or game_id,
        )

    def after_run(self, game_id: str, score: int, level: int, *, won: bool) -> "Records":
        if self.finished.get("run") == game_id:
            return self
        origin = self.origin or game_id
        arcade = self.arcade.merged(ArcadeRecord(self.arcade.runs.after(origin, won=won), score, level))
        return replace(self, arcade=arcade, finished={**self.finished, "run": game_id}, origin=origin)

    def has(self, game_id: str, day: datetime.date | None = None) -> bool:
        return game_id in self.recorded or (day is not None and self.days.mark(day) != UNPLAYED)

    def puzzle(self, number: int) -> str:
        return self.puzzles[number - 1 : number] or UNTRIED

    def after_puzzle(self, number: int, mark: str, game_id: str | None = None) -> "Records":
        """With a `game_id` it is marked once, and not again after a reset."""
        if game_id and self.finished.get("puzzle") == game_id:
            return self
        puzzles = _better_marks(self.puzzles, UNTRIED * (number - 1) + mark)
        finished = {**self.finished, "puzzle": game_id} if game_id else self.finished
        return replace(self, puzzles=puzzles, finished=finished)

    def doubtful(self, other: "Records") -> dict[str, str]:
        """The other's inherited histories that nothing tells from one here, each with that one."""
        aliases = self._aliases(other)
        ours = {aliases[origin] for origin in self.inherited}
        theirs = {aliases[origin] for origin in other.inherited}
        return {
            foreign: native
            for kind, record in other.kinds.items()
            for foreign in record.games.origins.keys() & other.inherited.keys()
            for native in sorted(self.of(kind).games.origins.keys() & self.inherited.keys())
            if aliases[foreign] not in ours and aliases[native] not in theirs
        }

    def merged(self, other: "Records", *, add_doubtful: bool = True) -> "Records":
        if not add_doubtful:
            # An origin's name among another's ids makes them one from now on.
            ties = {new: other.inherited[new] | {old} for new, old in self.doubtful(other).items()}
            other = replace(other, inherited={**other.inherited, **ties})
        aliases = self._aliases(other)
        inherited: dict[str, frozenset[str]] = {}
        for name, ids in (*self.inherited.items(), *other.inherited.items()):
            inherited[aliases[name]] = (inherited.get(aliases[name], ids) | ids | {name}) - {aliases[name]}
        return replace(
            self,
            kinds={
                kind: self.of(kind).merged(other.of(kind), aliases) for kind in {**self.kinds, **other.kinds}
            },
            days=self.days.merged(other.days),
            arcade=self.arcade.merged(other.arcade),
            puzzles=_better_marks(self.puzzles, other.puzzles),
            inherited=inherited,
        )

    def cleared(self) -> "Records":
        """The ids stay, or the finished games that are still saved would count afresh."""
        return Records(recorded=self.recorded, finished=self.finished)

    def _aliases(self, other: "Records") -> dict[str, str]:
        """For each inherited origin of either side, the first name among all that share a game with it."""
        groups: list[set[str]] = []
        for name, ids in (*self.inherited.items(), *other.inherited.items()):
            touching = [group for group in groups if group & {name, *ids}]
            groups = [*(group for group in groups if group not in touching), {name, *ids}.union(*touching)]
        names = self.inherited.keys() | other.inherited.keys()
        return {name: min(names & group) for group in groups for name in names & group}


def _fastest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)


def _better_marks(ours: str, theirs: str) -> str:
    return "".join(max(both, key=PUZZLE_MARKS.index) for both in zip_longest(ours, theirs, fillvalue=UNTRIED))
