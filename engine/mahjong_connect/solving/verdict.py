"""What the searches find out: about a board, and about a game."""

from dataclasses import dataclass
from typing import Literal

from ..tiles import Pair

Solution = tuple[Pair, ...]


@dataclass(frozen=True)
class Verdict:
    """`unknown` means that the search reached a limit. Only a `clearable` one has a `solution`."""

    status: Literal["clearable", "dead", "unknown"]
    solution: Solution | None = None


@dataclass(frozen=True)
class Review:
    """`sound`: it can still be cleared. `dead`: it never could. `unknown`: the search reached a limit.

    `solution` clears the position after `clearable_at` moves. In a `spoiled` game the next move,
    `spoiled_by`, is proved fatal, and `better` is the solution's answer to it: on a still board its
    first pair of that face, on a sliding one its first pair. An `unknown` game may have a solution too.
    """

    status: Literal["sound", "spoiled", "dead", "unknown"]
    spoiled_by: int | None = None
    better: Pair | None = None
    solution: Solution | None = None
    clearable_at: int | None = None
