"""Counts that can be merged without counting a game twice.

An origin is one browser's unbroken history. Only that browser adds to its count, so of two readings
of it the larger is the later, and a merge is a true union.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Tally:
    origins: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # played and won

    @property
    def played(self) -> int:
        return sum(played for played, _ in self.origins.values())

    @property
    def won(self) -> int:
        return sum(won for _, won in self.origins.values())

    def after(self, origin: str, *, won: bool) -> "Tally":
        games, wins = self.origins.get(origin, (0, 0))
        return Tally({**self.origins, origin: (games + 1, wins + won)})

    def merged(self, other: "Tally", aliases: Mapping[str, str]) -> "Tally":
        """`aliases` gives one name to origins that turn out to be the same history."""
        origins: dict[str, tuple[int, int]] = {}
        for name, counts in (*self.origins.items(), *other.origins.items()):
            origin = aliases.get(name, name)
            origins[origin] = max(origins.get(origin, counts), counts)
        return Tally(dict(sorted(origins.items())))
