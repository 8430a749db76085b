"""The settings, the history, the mistakes and the mode last played, as JSON."""

import re
from dataclasses import asdict

from app.model.history import MOST_GAMES, Finished, History
from app.model.mistakes import KEPT_MISTAKES, Mistake, Mistakes
from app.model.settings import CHOICES, Settings
from mahjong_connect.records.score import is_name

from . import fields as check
from . import migrations
from .fields import LARGEST, LAST_MOMENT, Fields, number, of_type, optional
from .format import Format

# One text for each game, since thousands of them must be read in a moment. A search is LINE:PAIRS:TENTHS.
_GAME = re.compile(
    r"(\w{1,32}) ([a-z/-]{1,40}) (\d{1,16}) (clean|helped|won|lost) (\d{1,16}) (\d{1,16})"
    r"((?: [0-3]:\d{1,3}:\d{1,15}){0,72})",
    re.ASCII,
)
_CHECKS: dict[str, check.Check[object]] = {
    **{name: check.one_of(choices) for name, choices in CHOICES.items()},
    "name": check.text_that(is_name),
    # Any tag will do: the page falls back to English for one that it does not have.
    "language": optional(check.text_that(re.compile("[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}").fullmatch)),
}


def _read_settings(fields: Fields) -> Settings:
    found = {name: fields.get(name, _CHECKS.get(name, check.flag)) for name in vars(Settings())}
    good = {name: value for name, value in found.items() if value is not None or name == "language"}
    return Settings().changed(**good)


def _finished(value: object) -> Finished:
    if not (found := _GAME.fullmatch(of_type(str)(value))):
        raise ValueError(value)
    game_id, kind, when, outcome, millis, pace, searches = found.groups()
    return Finished(
        game_id, kind, min(int(when), LAST_MOMENT), outcome, min(int(millis), LARGEST), int(pace), searches
    )


def _read_mistakes(fields: Fields) -> Mistakes:
    def mistake(value: object) -> Mistake | None:
        part = Fields(value, fields.faults, "mistakes.")
        board, when = part.get("board", check.board), part.get("when", optional(number(LAST_MOMENT)))
        return Mistake(board, when, bool(part.get("solved", check.flag))) if board else None

    return tuple(filter(None, fields.items("mistakes", mistake, KEPT_MISTAKES)))


SETTINGS = Format(_read_settings, asdict, migrations.SETTINGS, defaults=asdict(Settings()))
LAST = Format[str](
    lambda fields: fields.get("mode", check.identifier) or "", lambda mode: {"mode": mode}, migrations.LAST
)
HISTORY = Format[History](
    lambda fields: tuple(fields.items("games", _finished, MOST_GAMES)),
    lambda history: {"games": [" ".join(map(str, game[:-1])) + game.searches for game in history]},
    migrations.HISTORY,
)
MISTAKES = Format(
    _read_mistakes,
    lambda kept: {"mistakes": [mistake._asdict() | {"board": mistake.board.code()} for mistake in kept]},
    migrations.MISTAKES,
)
