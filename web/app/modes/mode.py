"""The few questions that a way to play answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace

from app.jobs import Job
from app.platform import Platform
from app.round import Round
from app.scene import Scene
from app.store import Store
from mahjong_connect import Board, Deal, Pair
from mahjong_connect.game import Game
from mahjong_connect.records.totals import Records
from mahjong_connect.work import Work


class Mode(ABC):
    name: str
    title: str  # on its door
    saved_as: str
    offers_verdict = False
    keeps_mistakes = True

    def __init__(self, platform: Platform, store: Store, modes: Iterable["Mode"]) -> None:
        self.platform, self.store, self.modes = platform, store, modes
        self.document = store.round(self.saved_as)

    # Which board is next?

    @abstractmethod
    def next(self, current: Round | None) -> Job[Round]:
        """What New game deals, or with None the very first round."""

    def ahead(self, current: Round) -> list[Job[Round]]:
        """What is worth dealing before it is asked for."""
        return []

    def again(self, current: Round) -> Job[Round] | None:
        """The same board from its beginning, as practice."""
        old = current.game
        game = self.game_on(old.first, None if old.shuffles else old.solution)
        game = replace(
            game, size=old.size, style=old.style, day=old.day, allowance=old.allowance, practice=True
        )
        return ready(Round(game, challenge=current.challenge, puzzle=current.puzzle)) if old.begun else None

    def following(self, current: Round) -> Job[Round] | None:
        """The next level, if this mode has levels and one has been earned."""
        return None

    # What are a pair, time and an ending worth?

    def after_pair(self, current: Round) -> tuple[Round, int]:
        """The round, and the points that its last pair has earned."""
        return current, 0

    def time_left(self, current: Round) -> int | None:
        return None

    @abstractmethod
    def record(self, current: Round, records: Records) -> Records:
        """The records with this round in them. It is asked after every change, so it must count once."""

    def left(self, current: Round, records: Records, following: Round) -> Records:
        """The same for a round that is being replaced."""
        return self.record(current, records)

    def cost_of_leaving(self, current: Round) -> str | None:
        """What to warn of before the round is replaced; None if there is no need to ask."""
        return None

    # What is saved and shown?

    def saved(self) -> Round | None:
        """As it is in storage, for a look that leaves this tab's own state alone."""
        document = self.store.round(self.saved_as)
        return document.value if document.refresh() else self.document.value

    def resumed(self, saved: Round) -> Round:
        """A round as it comes back after a reload, or from another mode."""
        return saved

    def checked(self, current: Round) -> Round:
        """A round brought into line with the records, which an import or another tab may have changed."""
        return current

    def address(self, current: Round) -> str:
        """The fragment that brings a reload back here."""
        return ""

    @abstractmethod
    def describe(self, current: Round, scene: Scene) -> None: ...

    @abstractmethod
    def shared(self, current: Round) -> tuple[str, str]:
        """A few lines to send to a friend, and the fragment of their link."""

    def game_on(self, board: Board, solution: tuple[Pair, ...] | None = None) -> Game:
        return Game.on(f"{self.platform.entropy():x}", board, solution)

    def dealing(
        self, key: Hashable, deal: Callable[[], Work[Deal]], make: Callable[[Game], Round]
    ) -> Job[Round]:
        def work() -> Work[Round]:
            dealt = yield from deal()
            return make(self.game_on(dealt.board, dealt.solution))

        return Job(key, work)


def ready(fresh: Round) -> Job[Round]:
    """A job for a round that needs no dealing."""

    def work() -> Work[Round]:
        yield from ()
        return fresh

    return Job(object(), work)
