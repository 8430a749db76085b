"""What Journey and Puzzles share: numbered boards that are the same for everyone, with a mark for each."""

from dataclasses import dataclass
from itertools import zip_longest

from app.model import Context, Markup, Records
from app.model.game import ModeGame
from app.model.records import Part
from app.review import findings
from app.saves.records import PartFormat

from .mode import review_button

UNMARKED = "."


@dataclass(frozen=True)
class NumberedGame(ModeGame):
    timed = False

    @property
    def shuffle_limit(self) -> int:
        return 0

    def counts(self, *, abandoned: bool) -> bool:
        return self.phase == "won"


def review_of_a_win(now: Context) -> Markup:
    """These boards have no clock, so the review is offered only if it has found something."""
    return review_button(now.game) if findings.of_a_win(now) else Markup()


class Marks:
    """One character for each board. `marks` runs from the worst to the best, and the better one stands."""

    def __init__(self, field: str, count: int, marks: str, *, cleared: str) -> None:
        self._count, self._known, self._cleared = count, (UNMARKED, *marks), cleared
        self.part = Part("", self._merged, in_a_link=str)
        self.saved_as = PartFormat(
            self.part,
            lambda fields: fields.marks(field, self._known, count),
            lambda text: {field: text},
            {field: ""},
        )

    def of(self, records: Records) -> str:
        return records.of(self.part).ljust(self._count, UNMARKED)

    def adding(self, records: Records, number: int, mark: str) -> Records:
        return records.changed(self.part, self._merged(records.of(self.part), UNMARKED * (number - 1) + mark))

    def next_number(self, records: Records, after: int) -> int:
        """The next board that is not cleared or, if all are, simply the next."""
        numbers, marks = [(after + step) % self._count + 1 for step in range(self._count)], self.of(records)
        return min(numbers, key=lambda number: marks[number - 1] in self._cleared)

    def _merged(self, ours: str, theirs: str) -> str:
        both = zip_longest(ours, theirs, fillvalue=UNMARKED)
        return "".join(max(marks, key=self._known.index) for marks in both)
