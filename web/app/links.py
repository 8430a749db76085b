"""The part of a link after `#`. Every form read here must open for ever."""

import datetime
import re
from typing import NamedTuple
from urllib.parse import unquote

from mahjong_connect import Board
from mahjong_connect.dealing.tiles import STYLES
from mahjong_connect.game import SHUFFLES, Game

from .words import faults


class Challenge(NamedTuple):
    """How the sender of a board did."""

    time: int  # seconds
    left: int  # tiles
    hints: int
    shuffles: int


CHALLENGE_LIMITS = Challenge(time=10**9, left=144, hints=10**6, shuffles=SHUFFLES)


class BoardLink(NamedTuple):
    board: Board
    style: str
    challenge: Challenge | None


def read(fragment: str, today: datetime.date) -> BoardLink | datetime.date | None:
    """A board, a day, or None for a fragment that is not ours. A broken link is a ValueError."""
    fields = _fields(fragment)
    if "board" in fields:
        return _board(fields)
    if "daily" in fields:
        return _day(fields["daily"], today)
    return None


def to_day(day: datetime.date) -> str:
    return f"#daily={day}"


def to_board(game: Game, millis: int) -> str:
    link = f"#board={game.first.code()}"
    if game.style != "classic":
        link += f"&style={game.style}"
    if game.begun:
        # Shuffles go last: one digit cannot be cut short unnoticed.
        score = Challenge(millis // 1000, len(game.board.tiles), game.hints, game.shuffles)
        link += "".join(f"&{name}={value}" for name, value in score._asdict().items())
    return link


def _fields(fragment: str) -> dict[str, str]:
    """Undo what chat apps do: encoding once or twice, a query string, the sentence's punctuation."""
    text = unquote(unquote(fragment)).removeprefix("#").replace("&amp;", "&").partition("?")[0]
    parts = (part.partition("=") for part in text.split("&"))
    fields: dict[str, str] = {}
    for name, _, value in parts:
        fields.setdefault(_trimmed(name).lower(), _trimmed(value))
    return fields


def _trimmed(text: str) -> str:
    return text[: max((found.end() for found in re.finditer("[A-Za-z0-9]+", text)), default=0)]


def _day(text: str, today: datetime.date) -> datetime.date:
    if not text:
        return today
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError(faults.not_a_date(text))
    try:
        day = datetime.date.fromisoformat(text)
    except ValueError:
        raise ValueError(faults.impossible_date(text)) from None
    if day > today:
        raise ValueError(faults.future_date(text))
    return day


def _board(fields: dict[str, str]) -> BoardLink:
    board = Board.from_code(fields["board"])
    if not board.tiles:
        raise ValueError(faults.NO_TILES)
    style = fields.get("style", "classic")
    if style not in STYLES:
        raise ValueError(faults.bad_link_field("style"))
    if fields.keys().isdisjoint(Challenge._fields):
        return BoardLink(board, style, None)
    for name, limit in CHALLENGE_LIMITS._asdict().items():
        if not re.fullmatch("[0-9]{1,10}", fields.get(name, "")) or int(fields[name]) > limit:
            raise ValueError(faults.bad_link_field(name))
    return BoardLink(board, style, Challenge(*(int(fields[name]) for name in Challenge._fields)))
