"""What a way to play is: a few functions that read the present state, and answer."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, TypeVar

from app.model import Answer, Context, Markup, Scene, Viewpoint, links
from app.model.answers import Job, Start
from app.model.events import Shared
from app.model.game import ModeGame
from app.model.links import Link
from app.saves import Format
from app.saves.records import PartFormat
from app.text import _, results
from app.text.markup import button
from mahjong_connect import Board, Deal, Pair
from mahjong_connect.work import Work

G = TypeVar("G", bound=ModeGame)
T = TypeVar("T")


class Ending(NamedTuple):
    """A result card."""

    headline: str
    facts: str
    buttons: list[Markup]  # the first is the main one
    special: bool = False  # a record, or the like: it gets the bigger celebration
    more: Markup = Markup()
    prize: Markup = Markup()  # what is celebrated, in place of a fan of tiles


class Section(NamedTuple, Generic[T]):
    """One part of the statistics."""

    saved_as: PartFormat[T]
    changes: Callable[[Context, T, T, Viewpoint], list[str]]  # that an import would make, before and after
    figures: Callable[[Context, Scene], None]
    details: Callable[[Context, Scene], None] = lambda _now, _scene: None  # slow, and so made after the tap


def invitation(_now: Context, game: ModeGame) -> Shared:
    text = results.shared(_("Mahjong Connect"), None, timed=False)
    numbered = game.address.partition("=")[2].isdigit()
    return Shared(text, game.address if numbered else links.to_board(game.first, game.style))


@dataclass(frozen=True)
class Mode(Generic[G]):
    game_type: type[G]
    saved_as: Format[G | None]
    new_game: Callable[[Context], Answer]
    retry: Callable[[Context, G], Answer]
    describe: Callable[[Context, G, Scene], None]
    ending: Callable[[Context, G, Viewpoint], Ending | None]

    # What its tab does, if that is more than going to its game.
    open: Answer = None
    # By the field that leads to it. Each raises a ValueError that says why a link cannot be opened.
    links: Mapping[str, Callable[[Context, Link], Answer]] = field(default_factory=dict)
    next_level: Callable[[Context, G], Answer] = lambda _now, _game: None
    show_list: Answer = None  # of its boards, or its results
    share: Callable[[Context, G], Answer] = invitation
    # What the player is told before a game that is at stake is replaced.
    cost: Callable[[Context, G], str] = lambda _now, _game: _("Your moves on this board will be lost.")
    # What is worth preparing before it is asked for.
    jobs: Callable[[Context, G], Iterable[Job[Any]]] = lambda _now, _game: ()
    section: Section[Any] | None = None


def start_deal(
    now: Context, game_type: type[G], deal: Callable[[], Work[Deal]], key: Hashable = None, **fields: Any
) -> Start:
    """With a key, the board can be prepared in advance."""

    def work() -> Work[G]:
        dealt = yield from deal()
        return replace(game_type.on(f"{now.entropy():x}", dealt.board, dealt.solution or None), **fields)

    return Start(game_type.mode, Job(key or object(), work))


def start_board(
    now: Context, game_type: type[G], board: Board, solution: tuple[Pair, ...] | None = None, **fields: Any
) -> Start:
    def at_once() -> Work[Deal]:
        yield from ()
        return Deal(board, solution or ())

    return start_deal(now, game_type, at_once, **fields)


def review_button(game: ModeGame) -> Markup:
    if not game.removed:
        return Markup()
    return button(_("Review") if game.phase == "won" else _("Where did I go wrong?"), "review")
