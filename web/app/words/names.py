"""What boards, places and times are called."""

import datetime

from app import language
from app.clock import DAY_MILLIS
from app.language import _, later
from app.settings import STILL
from mahjong_connect.slides import BY_NAME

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


def friend(name: str) -> str:
    """A name in another direction of writing must not reorder the sentence round it."""
    return (name if name.isascii() else f"\u2068{name}\u2069") or _("Your friend")
