"""The part of a link after `#`. Every form read here must open for ever."""

import datetime
import re
from typing import NamedTuple
from urllib.parse import unquote

from mahjong_connect import Board
from mahjong_connect.dealing.choices import STYLES
from mahjong_connect.game import SHUFFLES
from mahjong_connect.puzzles import COUNT
from mahjong_connect.records.days import Score

from .language import _

LONGEST_LINK = 10_000  # characters
OWN_MISTAKE = "mine"
# A challenge's fields, with their limits. Shuffles go last: one digit cannot be cut short unnoticed.
_LIMITS = {"time": 10**9, "left": 144, "hints": 10**6, "undos": 10**6, "verdict": 1, "shuffles": SHUFFLES}
_OPTIONAL = {"undos": "0", "verdict": "0"}


class BoardLink(NamedTuple):
    board: Board
    style: str
    challenge: Score | None


class DayLink(NamedTuple):
    day: datetime.date
    challenge: Score | None


class PuzzleLink(NamedTuple):
    number: int | None  # None for whichever is in progress


class ArcadeLink:
    pass


Link = BoardLink | DayLink | PuzzleLink | ArcadeLink


def read(fragment: str, today: datetime.date) -> Link | None:
    """None for a fragment that is not ours. A broken link is a ValueError."""
    if len(fragment) > LONGEST_LINK:
        raise ValueError(_("It is too long. The limit in characters is {limit}.", limit=LONGEST_LINK))
    fields = _fields(fragment)
    if "board" in fields:
        return _board(fields)
    if "daily" in fields:
        # Release 1 ignored these fields here, so a damaged score is no reason to refuse the day.
        return DayLink(_day(fields["daily"], today), None if _faults(fields) else _challenge(fields))
    if "puzzle" in fields:
        return _puzzle(fields["puzzle"])
    return ArcadeLink() if "arcade" in fields else None


def is_ours(fragment: str) -> bool:
    """Whether `read` has something to say about it, unlike a place in the page."""
    return len(fragment) > LONGEST_LINK or not _fields(fragment).keys().isdisjoint(
        ("board", "daily", "puzzle", "arcade")
    )


def to_day(day: datetime.date, score: Score | None) -> str:
    return f"#daily={day}{_written(score)}"


def to_board(board: Board, style: str, score: Score | None) -> str:
    return f"#board={board.code()}{'' if style == 'classic' else f'&style={style}'}{_written(score)}"


def _written(score: Score | None) -> str:
    if score is None:
        return ""
    values = (score.millis // 1000, score.left, score.hints, score.undos, int(score.watched), score.shuffles)
    fields = (
        (name, str(min(value, limit))) for (name, limit), value in zip(_LIMITS.items(), values, strict=True)
    )
    return "".join(f"&{name}={value}" for name, value in fields if value != _OPTIONAL.get(name))


def _fields(fragment: str) -> dict[str, str]:
    """Undo what chat apps do: encoding once or twice, a query string, the sentence's punctuation."""
    text = unquote(unquote(fragment)).removeprefix("#").replace("&amp;", "&").partition("?")[0]
    fields: dict[str, str] = {}
    for part in filter(None, text.split("&")):
        name, _equals, value = part.partition("=")
        fields.setdefault(_trimmed(name).lower(), _trimmed(value))
    return fields


def _trimmed(text: str) -> str:
    return text[: max((found.end() for found in re.finditer("[A-Za-z0-9]+", text)), default=0)]


def _day(text: str, today: datetime.date) -> datetime.date:
    if not text:
        return today
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError(_("“{text}” is not a date in the form YYYY-MM-DD.", text=text[:20]))
    try:
        day = datetime.date.fromisoformat(text)
    except ValueError:
        raise ValueError(_("There is no such date as {date}.", date=text)) from None
    if day > today:
        raise ValueError(_("The date {date} is in the future.", date=text))
    return day


def _puzzle(text: str) -> PuzzleLink:
    if text == OWN_MISTAKE:
        return PuzzleLink(None)
    if not (re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= COUNT):
        raise ValueError(
            _("There is no puzzle “{text}”. They are numbered from 1 to {last}.", text=text[:20], last=COUNT)
        )
    return PuzzleLink(int(text))


def _board(fields: dict[str, str]) -> BoardLink:
    board = Board.from_code(fields["board"])
    if not board.tiles:
        raise ValueError(_("Its board has no tiles."))
    style = fields.get("style", "classic")
    challenged = not fields.keys().isdisjoint(_LIMITS.keys() - _OPTIONAL.keys())
    if faults := ["style"] * (style not in STYLES) + _faults(fields) * challenged:
        raise ValueError(_("It is cut short or damaged at “{field}”.", field=faults[0]))
    return BoardLink(board, style, _challenge(fields) if challenged else None)


def _faults(fields: dict[str, str]) -> list[str]:
    fields = _OPTIONAL | fields
    return [
        name
        for name, limit in _LIMITS.items()
        if not re.fullmatch("[0-9]{1,10}", fields.get(name, "")) or int(fields[name]) > limit
    ]


def _challenge(fields: dict[str, str]) -> Score:
    seconds, left, hints, undos, watched, shuffles = (int((_OPTIONAL | fields)[name]) for name in _LIMITS)
    return Score(seconds * 1000, left, hints, shuffles, undos, bool(watched))
