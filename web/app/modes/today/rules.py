"""A day's game in play, and how it counts."""

import datetime
from dataclasses import dataclass, replace
from typing import TypeVar

from app.model import Context, Records
from app.model.game import ModeGame
from app.modes import race
from app.modes.days import DAYS, is_played
from app.saves import Fields, Format, Json
from app.saves import fields as check
from app.saves.game import format_of
from mahjong_connect.dealing.choices import DAILY_SIZE, DAILY_STYLE
from mahjong_connect.records.kinds import Kind
from mahjong_connect.records.score import Score


@dataclass(frozen=True)
class TodayGame(race.RaceGame):
    mode = "today"

    day: datetime.date = datetime.date.min
    # The race of a link to a later day, which waits until this game is finished.
    next_race: tuple[datetime.date, Score] | None = None

    @property
    def kind(self) -> Kind:
        return Kind(DAILY_SIZE, DAILY_STYLE)

    def counted_before(self, records: Records) -> bool:
        return not self.over if records.has(self.id) else is_played(records, self.day)

    def with_result(self, records: Records) -> Records:
        return super().with_result(records).changed(DAYS, records.of(DAYS).after(self.day, self.score))


@dataclass(frozen=True)
class YesterdayGame(TodayGame):
    """One that was dealt a day late. It has a place of its own, so that it never costs today's game."""

    mode = "yesterday"


G = TypeVar("G", bound=TodayGame)


def is_untouched(now: Context, day: datetime.date) -> bool:
    """Whether a day's game can be dealt with nothing to ask or to show first."""
    game = now.saved(TodayGame)
    started = game and not game.over and (game.begun or (game.day == day and game.millis))
    return not (started or is_played(now.records, day))


def only_day(game: ModeGame) -> str | None:
    """The one day on which a game may be shown before Python has looked at the date, if it has one."""
    late = isinstance(game, YesterdayGame) and game.at_stake and not game.practice
    return str(game.day) if isinstance(game, TodayGame) and not late else None


def _read(fields: Fields, game: G) -> G:
    day, later = fields.get("day", check.date), fields.maybe("next_race", _read_race)
    return replace(race.read(fields, game), day=day or game.day, practice=day is None, next_race=later)


def _read_race(fields: Fields) -> tuple[datetime.date, Score] | None:
    day, score = fields.get("day", check.date), check.score(fields)
    return (day, score) if day and score else None


def _write(game: TodayGame) -> Json:
    later = game.next_race and {"day": game.next_race[0].isoformat(), **game.next_race[1]._asdict()}
    return {"day": game.day.isoformat(), "next_race": later, **race.write(game)}


def saved_as(game_type: type[G]) -> Format[G | None]:
    return format_of(game_type, _read, _write)
