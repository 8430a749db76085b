"""What a command may answer. It changes nothing itself: runtime/acting.py carries the answer out."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from mahjong_connect.work import Work

from .context import Browsing, Context
from .events import Event
from .history import History
from .mistakes import Mistakes
from .play import Play, Purpose
from .records import Records
from .scene import DialogName, Markup, Scene
from .settings import Settings

T = TypeVar("T")
Update = Callable[[T], T] | None


class Job(NamedTuple, Generic[T]):
    """A description of long work, which costs nothing until the scheduler starts it."""

    key: Hashable  # jobs with equal keys give the same result
    start: Callable[[], Work[T]]
    then: "Callable[[Context, T], Answer] | None" = None
    must_finish: bool = False  # once planned, it is never dropped


class Wait(NamedTuple):
    """Do a job that the player is waiting for."""

    purpose: Purpose
    job: Job[Any]
    then: "Callable[[Context, Any], Answer]"
    patience: float = float("inf")  # the milliseconds after which `then` gets None instead of a result


class GoTo(NamedTuple):
    """Show a mode's own game, or a new one if it has none. The game that is left stays as it stands."""

    mode: str


class Start(NamedTuple):
    """Give a mode the game that a job deals. If its last one is at stake, the player is asked first."""

    mode: str
    job: Job[Any]
    then: "Answer" = None
    question: str = ""  # in place of the usual one
    follows_on: bool = False  # it is the next part of the last game, so nothing is lost


class Abandon(NamedTuple):
    """Give up the game on screen. If it is at stake, the player is asked first."""

    then: "Answer"
    question: str = ""  # in place of the usual one


class Dialog(NamedTuple):
    name: DialogName
    describe: Callable[[Context, Scene], object] = lambda _now, _scene: None
    replies: "Mapping[str, Run] | None" = None  # the commands that mean something only while it is open


class Change(NamedTuple):
    """Change what is stored. Each function is given the newest value."""

    records: Update[Records] = None
    settings: Update[Settings] = None
    history: Update[History] = None
    mistakes: Update[Mistakes] = None
    done: str = ""  # the notice, if it could be saved


class Notice(NamedTuple):
    """Say something until the next command."""

    text: str


class Refusal(NamedTuple):
    """Say why a link did not open, until the player closes that."""

    text: str


class Banner(NamedTuple):
    """Say or offer something above the board, until the player closes that."""

    text: str = ""
    button: Markup = Markup()


class Dismiss:
    """Close every warning."""


# A `Play` or a `Browsing` takes the place of the present one. A list is carried out in order, and a function
# in it is asked when its turn comes, so that it sees what the others have done.
Answer: TypeAlias = (
    "Play | Event | Wait | GoTo | Start | Abandon | Change | Browsing | list[Answer]"
    "| Dialog | Notice | Refusal | Banner | Dismiss | Callable[[Context], Answer] | None"
)
Run: TypeAlias = Callable[[Context, str], Answer]


def choose(**settings: object) -> Change:
    return Change(settings=lambda old: old.changed(**settings))
