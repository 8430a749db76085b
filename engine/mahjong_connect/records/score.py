"""How a game went, as it is told to a friend.

pace  the game's searches in short: a letter for every two pairs, later in the alphabet the longer they took
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from string import ascii_letters
from typing import NamedTuple
from unicodedata import category

LONGEST_NAME = 20
_JOINERS = "\u200c\u200d"  # invisible, but they shape letters and emoji
# Unicode counts these as letters or signs, but they draw nothing or stand for a damaged character.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\ufffd\U0001d159"
# What each letter stands for, up to about a quarter of an hour. Links depend on these.
_MILLIS = (0, *(round(300 * 1.17**step) for step in range(len(ascii_letters) - 1)))


class Score(NamedTuple):
    millis: int
    left: int  # tiles
    hints: int
    shuffles: int
    undos: int = 0
    watched: bool = False  # played with the solver's verdict in view
    traps: tuple[bool, ...] | None = None  # whether each was avoided; None until they are counted
    pace: str = ""
    name: str = ""
    practice: bool = False  # it was not the first attempt, or not in time to count

    @property
    def help(self) -> int:
        return self.hints + self.shuffles + self.undos + self.watched

    @property
    def rank(self) -> tuple[int, int, int]:
        """The lower, the better. Time counts only between wins with as much help as each other."""
        return (self.left, 0, 0) if self.left else (0, self.help, self.millis // 1000)

    def same_game(self, other: "Score | None") -> bool:
        """Whether both tell of one game. A link has whole seconds, and whatever name its sender had."""
        return other is not None and self._told() == other._told()

    def _told(self) -> "Score":
        return self._replace(millis=self.millis // 1000, traps=None, name="", practice=False)

    def tiles_left_at(self, millis: int, tiles: int) -> int | None:
        """On a board of so many tiles; None if the pace is missing, or is not of such a board."""
        pairs = (tiles - self.left) // 2
        if not self.pace or len(self.pace) != (pairs + 1) // 2:
            return None
        ends = [0, *accumulate(read_pace(self.pace))]
        done = bisect_right(ends, millis) - 1
        halfway = done < len(self.pace) and 2 * millis >= ends[done] + ends[done + 1]
        return tiles - 2 * min(2 * done + halfway, pairs)


def write_pace(times: Sequence[int]) -> str:
    """From the time of each pair. What one letter rounds off goes into the next, so errors do not add up."""
    pace, told = "", 0
    for index in range(0, len(times), 2):
        step = max(bisect_right(_MILLIS, times[min(index + 1, len(times) - 1)] - told) - 1, 0)
        pace, told = pace + ascii_letters[step], told + _MILLIS[step]
    return pace


def read_pace(pace: str) -> list[int]:
    """The time that every two pairs took."""
    return [_MILLIS[ascii_letters.index(letter)] for letter in pace]


def is_pace(text: str) -> bool:
    return len(text) <= 36 and all(letter in ascii_letters for letter in text)


def is_name(text: str) -> bool:
    """Any script will do, but no control character."""
    return len(text) <= LONGEST_NAME and all(map(_is_harmless, text)) and "\ufffd" not in text


def tidy_name(text: str) -> str:
    """The name in what was typed or sent: empty, unless something of it can be seen."""
    kept = (letter for letter in " ".join(text.split()) if _is_harmless(letter) and letter not in _BLANKS)
    name = " ".join("".join(kept).split())[:LONGEST_NAME].rstrip()
    return name if any(category(letter)[0] in "LNPS" for letter in name) else ""


def _is_harmless(letter: str) -> bool:
    return letter.isprintable() or letter in _JOINERS
