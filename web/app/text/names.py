"""What boards, places and times are called."""

import datetime

from app.model import Markup, Viewpoint
from app.model.calendar import DAY_MILLIS
from app.model.settings import STILL
from mahjong_connect import Board, Cell
from mahjong_connect.records import days
from mahjong_connect.records.kinds import Kind
from mahjong_connect.slides import BY_NAME
from mahjong_connect.tiles import Face

from . import language, specials
from .language import _, later
from .markup import Figure, tag
from .tiles import TILE_NAMES

# Note: these three are sizes of the board.
SIZES = {"small": later("Small"), "medium": later("Medium"), "large": later("Large")}
# Note: these three are difficulties.
STYLES = {"relaxed": later("Easy"), "classic": later("Normal"), "tricky": later("Hard")}
# Note: this and twelve more, from "Down" to "Inwards", say how tiles slide after each pair. Keep them short.
SLIDES = {STILL: later("No sliding")} | {name: slide.title for name, slide in BY_NAME.items()}
# Note: a screen reader's name for a place on the board. {face} is a tile's name, "Empty" or "Stone".
CELL = later("{face}, row {row}, column {column}")
EMPTY = later("Empty")
# Note: an obstacle on the board, which never leaves.
STONE = later("Stone")
BOARD = later("Board")


def dotted(*labels: str) -> str:
    return " · ".join(filter(None, labels))


def with_figures(title: str, figures: list[Figure]) -> str:
    return dotted(title, *(f"{label}: {value}" for label, _stat, value in figures))


def slide(view: Viewpoint, name: str | None) -> str:
    return _(SLIDES[view.slide_name(name)])


def kind(view: Viewpoint, of: Kind) -> str:
    style = _(STYLES[of.style]) if of.style != "classic" else ""
    return dotted(_(SIZES[of.size]), style, slide(view.classic, of.slide) if of.slide else "")


def face(view: Viewpoint, of: Face) -> str:
    return _(TILE_NAMES[view.tiles][of])


def cell(view: Viewpoint, board: Board, at: Cell) -> str:
    row, col = view.on_screen(at)
    content = face(view, board.tiles[at]) if at in board.tiles else _(STONE if at in board.stones else EMPTY)
    if special := board.specials.get(at):
        content = _(specials.NAMES[special], face=content)
    return _(CELL, face=content, row=row + 1, column=col + 1)


def number(value: int) -> str:
    return language.formats.number(value)


def seconds(millis: int) -> int:
    return max(round(millis / 1000), 1)


def duration(millis: int | None) -> str:
    if millis is None:
        return "—"
    minutes, rest = divmod(millis // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def date(day: datetime.date) -> str:
    return language.formats.date(day, day="numeric", month="long", year="numeric")


def moment(millis: int | None) -> str:
    """The local date on which something happened, if that is known."""
    return language.formats.moment(millis, day="numeric", month="short", year="numeric") if millis else "—"


def countdown(now: int) -> str:
    left = DAY_MILLIS - now % DAY_MILLIS
    hours, minutes = divmod(-(-left // 60_000), 60)
    time = language.formats.moment(now + left, hour="numeric", minute="2-digit")
    if hours:
        return _("Next board in {hours} h {minutes} min, at {time}", hours=hours, minutes=minutes, time=time)
    return _("Next board in {minutes} min, at {time}", minutes=minutes, time=time)


def game_number(day: datetime.date) -> str:
    found = days.game_number(day)
    # Note: the number of a day's game, such as "#364".
    return _("#{number}", number=found) if found else ""


def ordinal(place: int) -> str:
    endings = {
        # Note: these four are places, as in 1st, 2nd, 3rd and 4th. One form may serve for all.
        1: later("{place}st"),
        2: later("{place}nd"),
        3: later("{place}rd"),
        4: later("{place}th"),
    }
    return _(endings.get(0 if 10 < place < 14 else place % 10, endings[4]), place=place)


def friend(name: str) -> str:
    return name or _("Your friend")


def person(name: str) -> Markup:
    """A name in another direction of writing must not reorder what stands round it."""
    return tag("bdi", name, class_="name")


def quoted(text: str, longest: int = 20) -> str:
    """The start of some text from a link or a file, made harmless to the sentence that quotes it."""
    seen = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:longest])
    return seen if seen.isascii() and seen[:1].isalnum() and seen[-1].isalnum() else f"\u2068{seen}\u2069"
