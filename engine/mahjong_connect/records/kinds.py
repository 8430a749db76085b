"""The statistics of each kind of board."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .score import Score
from .tally import Tally

RECENT_WINS = 20


class Kind(NamedTuple):
    """A size, a difficulty and a slide. Each kind has its own statistics."""

    size: str
    style: str
    slide: str | None = None

    @property
    def name(self) -> str:
        return "/".join(filter(None, self))


@dataclass(frozen=True)
class Record:
    """Devices share no clock. So the streak and each recent win carry a number that says how late they are:
    the games, or the wins, that their device knew of by then. Without one they are as late as can be.
    """

    games: Tally = field(default_factory=Tally)
    streak: int = 0
    best_streak: int = 0
    best_millis: int | None = None
    best_clean_millis: int | None = None
    recent_millis: tuple[int, ...] = ()
    streak_at: int = 0
    recent_at: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.streak_at:
            object.__setattr__(self, "streak_at", self.games.played)
        if len(self.recent_at) != len(self.recent_millis):
            first = max(self.games.won - len(self.recent_millis), 0) + 1
            object.__setattr__(self, "recent_at", tuple(range(first, first + len(self.recent_millis))))

    @property
    def win_percent(self) -> int:
        """100 only with no loss, and 0 only with no win."""
        played, won = self.games.played, self.games.won
        if won in (0, played):
            return 100 if won else 0
        return min(max((200 * won + played) // (2 * played), 1), 99)

    def after(self, origin: str, score: Score) -> "Record":
        games = self.games.after(origin, won=not score.left)
        counted = replace(self, games=games, streak=0, streak_at=max(games.played, self.streak_at + 1))
        if score.left:
            return counted
        return replace(
            counted,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            best_millis=_fastest(self.best_millis, score.millis),
            best_clean_millis=_fastest(self.best_clean_millis, None if score.help else score.millis),
            recent_millis=(*self.recent_millis, score.millis)[-RECENT_WINS:],
            recent_at=(*self.recent_at, max((games.won - 1, *self.recent_at)) + 1)[-RECENT_WINS:],
        )

    def merged(self, other: "Record", aliases: Mapping[str, str]) -> "Record":
        """All games, wins and bests of both, with the later streak."""
        streak_at, streak = max((self.streak_at, self.streak), (other.streak_at, other.streak))
        ours, theirs = self._recent_wins(), other._recent_wins()
        wins = sorted((max(ours[win], theirs[win]), win[0]) for win in {*ours, *theirs})[-RECENT_WINS:]
        return Record(
            games=self.games.merged(other.games, aliases),
            streak=streak,
            best_streak=max(self.best_streak, other.best_streak),
            best_millis=_fastest(self.best_millis, other.best_millis),
            best_clean_millis=_fastest(self.best_clean_millis, other.best_clean_millis),
            recent_millis=tuple(millis for _, millis in wins),
            streak_at=streak_at,
            recent_at=tuple(at for at, _ in wins),
        )

    def _recent_wins(self) -> Counter[tuple[int, int]]:
        """How late each is. A win is known by its milliseconds, and by how many later ones took as long."""
        times = self.recent_millis
        wins = ((millis, times[index + 1 :].count(millis)) for index, millis in enumerate(times))
        return Counter(dict(zip(wins, self.recent_at, strict=True)))


@dataclass(frozen=True)
class Kinds:
    records: Mapping[Kind, Record] = field(default_factory=dict)
    # Release 1 named no origins, so its histories are recognised by the ids of their last games.
    inherited: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def of(self, kind: Kind) -> Record:
        return self.records.get(kind, Record())

    def after(self, origin: str, kind: Kind, score: Score) -> "Kinds":
        return replace(self, records={**self.records, kind: self.of(kind).after(origin, score)})

    def as_same(self, other: "Kinds") -> "Kinds":
        """`other`, with each inherited history that nothing tells from one here marked as that one."""
        aliases = self._aliases(other)
        ours = {aliases[origin] for origin in self.inherited}
        theirs = {aliases[origin] for origin in other.inherited}
        # An origin's name among another's ids makes them one from now on.
        ties = {
            foreign: other.inherited[foreign] | {native}
            for kind, record in other.records.items()
            for foreign in record.games.origins.keys() & other.inherited.keys()
            for native in sorted(self.of(kind).games.origins.keys() & self.inherited.keys())
            if aliases[foreign] not in ours and aliases[native] not in theirs
        }
        return replace(other, inherited={**other.inherited, **ties})

    def merged(self, other: "Kinds") -> "Kinds":
        aliases = self._aliases(other)
        inherited: dict[str, frozenset[str]] = {}
        for name, ids in (*self.inherited.items(), *other.inherited.items()):
            inherited[aliases[name]] = (inherited.get(aliases[name], ids) | ids | {name}) - {aliases[name]}
        kinds = {**self.records, **other.records}
        return Kinds({kind: self.of(kind).merged(other.of(kind), aliases) for kind in kinds}, inherited)

    def _aliases(self, other: "Kinds") -> dict[str, str]:
        """For each inherited origin of either side, the first name among all that share a game with it."""
        groups: list[set[str]] = []
        for name, ids in (*self.inherited.items(), *other.inherited.items()):
            touching = [group for group in groups if group & {name, *ids}]
            groups = [*(group for group in groups if group not in touching), {name, *ids}.union(*touching)]
        names = self.inherited.keys() | other.inherited.keys()
        return {name: min(names & group) for group in groups for name in names & group}


def _fastest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)
