"""What Journey and Puzzles share: numbered boards that are the same for everyone, with a mark for each."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import ClassVar, TypeVar

from app import links
from app.saves.fields import Fields, number, optional
from app.saves.format import Json
from app.saves.records import Part, Records
from app.screen.scene import Scene
from mahjong_connect import Board
from mahjong_connect.game import Game

from .mode import Mode

UNMARKED = "."


@dataclass(frozen=True)
class NumberedGame(Game):
    number: int | None = None

    @property
    def shuffle_limit(self) -> int:
        return 0


G = TypeVar("G", bound=NumberedGame)


def marks_part(field: str, marks: str, count: int) -> Part[str]:
    """One character for each board. `marks` runs from the worst to the best, and the better one stands."""
    known = (UNMARKED, *marks)

    def merged(ours: str, theirs: str) -> str:
        return "".join(max(both, key=known.index) for both in zip_longest(ours, theirs, fillvalue=UNMARKED))

    return Part(
        "",
        lambda fields: fields.marks(field, known, count),
        lambda text: {field: text},
        merged,
        defaults={field: ""},
    )


class Numbered(Mode[G]):
    part: ClassVar[Part[str]]
    count: ClassVar[int]
    field: ClassVar[str]  # the name of its number, in a link and in a save
    cleared_marks: ClassVar[str]
    keeps_mistakes = False  # these boards can be tried again as they are
    timed = False

    @abstractmethod
    def board(self, number: int) -> Board: ...

    @abstractmethod
    def no_such_board(self, text: str) -> str: ...

    @property
    def marks(self) -> str:
        return self.records.of(self.part).ljust(self.count, UNMARKED)

    def with_mark(self, records: Records, number: int, mark: str) -> Records:
        return records.changed(
            self.part, self.part.merged(records.of(self.part), UNMARKED * (number - 1) + mark)
        )

    def read_game(self, fields: Fields, game: G) -> G:
        return replace(game, number=fields.get(self.field, optional(number(self.count, least=1))))

    def write_game(self, game: G) -> Json:
        return {self.field: game.number}

    def next_number(self, after: int) -> int:
        """The next board that is not cleared or, if all are, simply the next."""
        numbers, marks = [(after + step) % self.count + 1 for step in range(self.count)], self.marks
        return min(numbers, key=lambda number: marks[number - 1] in self.cleared_marks)

    def new_game(self) -> None:
        game = self.saved()
        self.start(self.next_number((game and game.number) or 0))

    def start(self, number: int, *, abandons: bool = True) -> None:
        self.session.start(self, self.job_for(self.board(number), number=number), abandons=abandons)

    def choose(self, number: int, *, even_if_won: bool = False) -> None:
        """Start that board, or go back to it if it is the one in progress."""
        game = self.saved()
        if game and game.number == number and (even_if_won or game.phase != "won"):
            self.session.enter(self)
        else:
            self.start(number)

    def retry(self, game: G) -> None:
        if game.number:
            self.start(game.number, abandons=False)

    def open_link(self, link: links.Link) -> None:
        if not (number := links.number_in(link[self.field], self.count)):
            raise ValueError(self.no_such_board(link[self.field][:20]))
        self.choose(number, even_if_won=True)

    def address(self, game: G) -> str:
        return f"#{self.field}={game.number}"

    def should_count(self, game: G, *, abandoned: bool) -> bool:
        return game.phase == "won"

    def in_history(self, game: G) -> bool:
        return game.phase == "won"

    def describe(self, game: G, scene: Scene) -> None:
        scene.show(list=True, restart=True, undo=True, tiles=True)

    def challenge(self, game: G) -> tuple[str, str]:
        text, fragment = super().challenge(game)
        return text, self.address(game) if game.number else fragment
