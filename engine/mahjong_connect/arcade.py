"""Arcade: a run of levels against a time bar. `at` is always the milliseconds played in the present level."""

from dataclasses import dataclass, replace

from .dealing.choices import SIZES

# A pair within this time of the last one keeps a combo going.
COMBO_MILLIS = 4_000

_BAR_MILLIS = 120_000
_PAIRS_A_STEP = 2  # of a combo, for each step up of the multiplier
_TOP_MULTIPLIER = 3
FULL_COMBO = (_TOP_MULTIPLIER - 1) * _PAIRS_A_STEP
_POINTS_A_PAIR = 10
_POINTS_A_SECOND = 5
_HELP_AT_START = 3


@dataclass(frozen=True)
class Level:
    size: str
    style: str
    slide: str | None
    millis: int  # the full bar
    refill: int  # given back for each pair, never past a full bar


def _level(size: str, style: str, slide: str | None, pace: float) -> Level:
    """A level whose bar is about to run out when its last pair goes, at a steady `pace` seconds a pair."""
    rows, cols = SIZES[size]
    pairs = rows * cols // 2
    refill = (pairs * pace * 1000 - _BAR_MILLIS) / (pairs - 1)
    return Level(size, style, slide, _BAR_MILLIS, int(round(refill, -2)))


# In the order of how often random play sticks, which `python3 -m bench arcade` measures.
LEVELS = (
    _level("small", "relaxed", None, 10.5),
    _level("small", "classic", "rows-apart", 9.7),
    _level("small", "classic", "outwards", 8.8),
    _level("small", "classic", "cols-apart", 8.4),
    _level("medium", "classic", "cols-shear", 7.9),
    _level("medium", "classic", "rows-together", 7.5),
    _level("medium", "classic", "rows-shear", 7.1),
    _level("medium", "classic", "down", 6.7),
    _level("large", "classic", "up", 6.4),
    _level("large", "relaxed", "right", 6.1),
    _level("large", "classic", "cols-together", 5.8),
    _level("large", "classic", "left", 5.6),
    _level("large", "tricky", "inwards", 5.4),
)


@dataclass(frozen=True)
class Run:
    """Where a run stands. Every event gives a new one.

    >>> run = Run.start().after_pair(2_000).after_pair(4_000)
    >>> run.score, run.multiplier(5_000), run.multiplier(9_000), run.time_left(9_000)
    (20, 2, 1, 115000)
    """

    level: int = 1
    score: int = 0
    # In hand at the start of this level.
    hints: int = _HELP_AT_START
    shuffles: int = _HELP_AT_START
    combo: int = 0  # pairs in the row that ended at `last_pair_at`
    last_pair_at: int = 0
    deadline: int = LEVELS[0].millis  # the `at` when the bar is empty

    def __post_init__(self) -> None:
        _rules(self.level)

    @classmethod
    def start(cls, level: int = 1) -> "Run":
        return cls(level, deadline=_rules(level).millis)

    def time_left(self, at: int) -> int:
        return max(0, self.deadline - at)

    def multiplier(self, at: int) -> int:
        """What a pair removed now would be multiplied by."""
        return min(_TOP_MULTIPLIER, 1 + self.combo_at(at) // _PAIRS_A_STEP)

    def after_pair(self, at: int) -> "Run":
        """A pair that comes when the bar is empty earns nothing."""
        if not self.time_left(at):
            return self
        rules = _rules(self.level)
        return replace(
            self,
            score=self.score + _POINTS_A_PAIR * self.multiplier(at),
            combo=self.combo_at(at) + 1,
            last_pair_at=at,
            deadline=min(self.deadline + rules.refill, at + rules.millis),
        )

    def bonus(self, at: int) -> int:
        """For the whole seconds left."""
        return self.time_left(at) // 1000 * _POINTS_A_SECOND

    def cleared(self, at: int) -> "Run":
        return replace(self, score=self.score + self.bonus(at))

    def next_level(self, hints_used: int, shuffles_used: int) -> "Run":
        """Help that was not used is kept, and a level cleared earns one more of each."""
        return replace(
            self.start(self.level + 1),
            score=self.score,
            hints=self.hints - hints_used + 1,
            shuffles=self.shuffles - shuffles_used + 1,
        )

    def combo_at(self, at: int) -> int:
        return self.combo if at - self.last_pair_at <= COMBO_MILLIS else 0


def _rules(level: int) -> Level:
    if not 1 <= level <= len(LEVELS):
        raise ValueError(f"there is no level {level}: they run from 1 to {len(LEVELS)}")
    return LEVELS[level - 1]
