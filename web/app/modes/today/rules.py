"""A day's game in play, and how it counts."""

import datetime
from dataclasses import dataclass, replace

from app.model import Context, Records
from app.model.records import Part
from app.modes import race
from app.saves import Fields
from app.saves import fields as check
from app.saves.game import format_of
from mahjong_connect.dealing.choices import DAILY_SIZE, DAILY_STYLE
from mahjong_connect.records.days import UNPLAYED, Days
from mahjong_connect.records.kinds import Kind

DAYS = Part(Days(), Days.merged, in_a_link=lambda days: Days(days.months))


@dataclass(frozen=True)
class TodayGame(race.RaceGame):
    mode = "today"

    day: datetime.date = datetime.date.min

    @property
    def kind(self) -> Kind:
        return Kind(DAILY_SIZE, DAILY_STYLE)

    def counted_before(self, records: Records) -> bool:
        return not self.over if records.has(self.id) else is_played(records, self.day)

    def with_result(self, records: Records) -> Records:
        return super().with_result(records).changed(DAYS, records.of(DAYS).after(self.day, self.score))


def is_played(records: Records, day: datetime.date) -> bool:
    return records.of(DAYS).mark(day) != UNPLAYED


def is_untouched(now: Context, day: datetime.date) -> bool:
    """Whether a day's game can be dealt with nothing to ask or to show first."""
    game = now.saved(TodayGame)
    started = game and not game.over and (game.begun or (game.day == day and game.millis))
    return not (started or is_played(now.records, day))


def _read(fields: Fields, game: TodayGame) -> TodayGame:
    day = fields.get("day", check.date)
    return replace(race.read(fields, game), day=day or game.day, practice=day is None)


SAVED_AS = format_of(TodayGame, _read, lambda game: {"day": game.day.isoformat(), **race.write(game)})
