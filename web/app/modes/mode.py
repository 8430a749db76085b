"""The base class of every way to play. Most of its methods have a default."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast

from app import links
from app.background.jobs import Job
from app.commands.command import command
from app.language import _
from app.links import Link
from app.review.step import Step
from app.saves import game as game_format
from app.saves.fields import Fields
from app.saves.format import Json
from app.saves.records import Part, Records
from app.screen.markup import Markup, button
from app.screen.scene import Dialog, Ending, Scene
from app.screen.viewpoint import PORTRAIT, Viewpoint
from app.words import results
from mahjong_connect import Board, Deal, Pair
from mahjong_connect.game import Game
from mahjong_connect.records.kinds import Kind
from mahjong_connect.work import Work

if TYPE_CHECKING:
    from app.session import Session

G = TypeVar("G", bound=Game)


class Mode(ABC, Generic[G]):
    name: ClassVar[str]  # also that of the command that opens it
    key: ClassVar[str] = ""  # of its saved game, if that is not its name
    game_type: type[G]
    tab: ClassVar[str] = ""  # its title, if it has a tab
    has_badge: ClassVar[bool] = False  # on its tab
    part: ClassVar[Part[Any] | None] = None  # of the statistics
    link_fields: ClassVar[tuple[str, ...]] = ()
    offers_verdict: ClassVar[bool] = False
    keeps_mistakes: ClassVar[bool] = True
    timed: ClassVar[bool] = True  # whether the time is part of a result

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" in vars(cls):
            command(cls.name)(lambda session, _value: session.mode_of(cls).open())

    def __init__(self, session: "Session") -> None:
        self.session = session
        form = game_format.format_of(self.game_type, self.read_game, self.write_game)
        self.document = session.store.document(self.key or self.name, form, None)
        self.statistics_choice: Any = None  # what the player is looking at in its section
        self._counted: tuple[str, Records, Records] | None = None

    # Its saved game.

    @abstractmethod
    def read_game(self, fields: Fields, game: G) -> G:
        """Add its own fields to a game."""

    @abstractmethod
    def write_game(self, game: G) -> Json: ...

    def saved(self) -> G | None:
        """Its game, whether or not that is on screen."""
        if self.session.mode is not self or self.session.starting:
            self.document.refresh()
            return self.document.value
        return cast("G", self.session.game)

    def resumed(self, game: G) -> G:
        """A game as it comes back after a reload, or from another mode."""
        return game

    def as_practice_if_counted(self, game: G) -> G:
        return replace(game, practice=True) if not game.practice and self.counted_before(game) else game

    def counted_before(self, game: G) -> bool:
        """Whether a game that goes on has counted already, as when a tab died just after abandoning it."""
        return self.records.has(game.id) and not game.over

    # The ways to its games.

    def open(self) -> None:
        if not self.session.enter(self):
            self.new_game()

    @abstractmethod
    def new_game(self) -> None: ...

    def next_level(self, game: G) -> None:
        """Start the next level, if it has levels and this one is cleared."""
        return

    def can_retry(self, game: G) -> bool:
        return game.begun

    @abstractmethod
    def retry(self, game: G) -> None: ...

    def open_link(self, link: Link) -> None:
        """Open a link that has one of its `link_fields`, or raise a ValueError that says why not."""
        self.open()

    def address(self, game: G) -> str:
        """The fragment that brings a reload back here."""
        return ""

    def cost_of_abandoning(self, game: G) -> str | None:
        """What to warn of before the game is replaced; None if there is no need to ask."""
        return _("Your moves on this board will be lost.") if game.begun and game.phase != "won" else None

    def ask_to_abandon(self, game: G, then: Callable[[], object]) -> None:
        if cost := self.cost_of_abandoning(game):
            self.ask(_("Abandon this game?"), cost, then)
        else:
            then()

    def ask(self, question: str, cost: str, then: Callable[[], object]) -> None:
        texts = {"abandon-question": question, "abandon-cost": cost}
        self.session.dialog = Dialog("abandon", lambda scene: scene.texts.update(texts), then)

    # Time and background work.

    def next_tick(self, game: G, millis: int) -> int:
        """How long until the screen must change, while the clock runs."""
        return 1000 - millis % 1000

    def tick(self, game: G) -> None:
        return

    def jobs(self, game: G) -> Iterable[Job[Any]]:
        """What is worth preparing before it is asked for."""
        return ()

    def on_traps(self, game: G) -> Callable[[list[Step]], None] | None:
        """What to do with a finished game's traps, once they are found."""
        return None

    # Its part of the statistics.

    @property
    def records(self) -> Records:
        return self.session.store.records.value

    def record(self, game: G, *, abandoned: bool = False) -> None:
        """Update the statistics. This is called after every change, but counts a game only once."""

        def change(records: Records) -> Records:
            records = self.with_progress(game, records)
            if records.has(game.id) or not self.should_count(game, abandoned=abandoned):
                return records
            after = self.with_result(game, records.remembering(self.name, game.id))
            self._counted = game.id, records, after
            return after

        self.session.store.records.update(change)

    def should_count(self, game: G, *, abandoned: bool) -> bool:
        return not game.practice and game.begun and (game.over or abandoned)

    def with_progress(self, game: G, records: Records) -> Records:
        """The statistics with what a game adds before it ends."""
        return records

    def with_result(self, game: G, records: Records) -> Records:
        """The statistics with a game that counts."""
        return records

    def records_before(self, game: Game) -> Records | None:
        """The statistics just before this game counted; None if anything else has changed them since."""
        if self._counted and self.part:
            game_id, before, after = self._counted
            if game_id == game.id and after.of(self.part) == self.records.of(self.part):
                return before
        return None

    def kind(self, game: G) -> Kind | None:
        """The kind of board whose statistics the game counts in."""
        return None

    def kind_name(self, game: G) -> str:
        """The review compares a game's pace with that of others of the same name."""
        return kind.name if (kind := self.kind(game)) else self.name

    def in_history(self, game: G) -> bool:
        return game.over and not game.practice

    def import_preview(self, before: Records, after: Records, view: Viewpoint) -> list[str]:
        """A line for each thing that an import would change."""
        return []

    def describe_statistics(self, scene: Scene) -> None:
        """Its numbers in the statistics panel."""
        return

    def describe_details(self, scene: Scene) -> None:
        """Its charts and lists there."""
        return

    # What it shows and shares.

    @abstractmethod
    def describe(self, game: G, scene: Scene) -> None: ...

    @abstractmethod
    def ending(self, game: G, view: Viewpoint) -> Ending | None: ...

    def offer_tiles(self, scene: Scene) -> None:
        """Make room for a new visitor's choice of tiles, if there is any."""
        return

    def turns_when(self, game: G) -> str:
        """The media query under which rows and columns change places."""
        return PORTRAIT

    def points(self, game: G) -> int:
        return 0

    def show_list(self) -> None:
        """Open a dialog with its boards or its results, if it has any."""
        return

    def show_sheet(self, heading: Callable[[], str], body: Callable[[Scene], Markup]) -> None:
        def describe(scene: Scene) -> None:
            scene.texts["sheet-heading"], scene.html["sheet"] = heading(), body(scene)

        self.session.dialog = Dialog("sheet", describe)

    def challenge(self, game: G) -> tuple[str, str]:
        """A few lines that invite a friend to this board, and the fragment of their link."""
        return results.shared(_("Mahjong Connect"), None, timed=False), links.to_board(game.first, game.style)

    def share(self, game: G) -> tuple[str, str]:
        """The same for a result."""
        return self.challenge(game)

    # For making its games.

    def game_on(self, board: Board, solution: tuple[Pair, ...] | None = None, **fields: Any) -> G:
        return replace(self.game_type.on(f"{self.session.platform.entropy():x}", board, solution), **fields)

    def job_to_deal(self, key: Hashable, deal: Callable[[], Work[Deal]], **fields: Any) -> Job[G]:
        def work() -> Work[G]:
            dealt = yield from deal()
            return self.game_on(dealt.board, dealt.solution, **fields)

        return Job(key, work)

    def job_for(self, board: Board, **fields: Any) -> Job[G]:
        """A job for a game that needs no dealing."""

        def work() -> Work[G]:
            yield from ()
            return self.game_on(board, **fields)

        return Job(object(), work)


def review_button(game: Game) -> Markup:
    if not game.removed:
        return Markup()
    return button(_("Review") if game.phase == "won" else _("Where did I go wrong?"), "review")
