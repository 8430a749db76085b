"""Each day's result, one's own and friends': stored, and shown."""

import re

from app.model import Context, Scene, Viewpoint
from app.modes.mode import Section
from app.saves import Fields, Json
from app.saves import fields as check
from app.saves.records import PartFormat
from app.text import _, names, ngettext
from app.text.markup import figures, joined, tag
from mahjong_connect.records.days import KEPT_DAYS, LOST, MARKS, MOST_FRIENDS, UNPLAYED, Days, days_in
from mahjong_connect.records.score import Score

from . import calendar
from .rules import DAYS, TodayGame


def _read(fields: Fields) -> Days:
    months, scores, friends = fields.part("days"), fields.part("scores"), fields.part("friends")
    own = {day: scores.maybe(name, check.score) for name, day in scores.named(check.date).items()}

    def friend(value: object) -> Score | None:
        return check.score(Fields(value, fields.faults, "friends."))

    return Days(
        {
            month: months.marks(month, MARKS, length).ljust(length, UNPLAYED)
            for month, length in months.named(_month_length).items()
        },
        {day: score for day, score in own.items() if score},
        {
            day: {score.name: score for score in friends.items(name, friend, MOST_FRIENDS) if score}
            for name, day in sorted(friends.named(check.date).items())[-KEPT_DAYS:]
        },
    )


def _month_length(month: str) -> int:
    if not re.fullmatch("[0-9]{4}-[0-9]{2}", month):
        raise ValueError(month)
    return days_in(month)


def _write(days: Days) -> Json:
    return {
        "days": days.months,
        "scores": {day.isoformat(): score._asdict() for day, score in days.scores.items()},
        "friends": {
            day.isoformat(): [score._asdict() for score in scores.values()]
            for day, scores in days.friends.items()
        },
    }


def _changes(now: Context, old: Days, new: Days, _view: Viewpoint) -> list[str]:
    lines = []
    if added := new.played - old.played:
        lines.append(ngettext("The calendar gains {count} day.", "The calendar gains {count} days.", added))
    if new.improves_on(old):
        lines.append(_("The calendar gains better results."))
    if new.friends != old.friends:
        lines.append(_("Results of friends are added."))
    game = now.saved(TodayGame)
    if game and not (game.over or game.practice) and old.mark(game.day) != new.mark(game.day):
        date = names.date(game.day)
        lines.append(
            _("You have a result for {date} already, so your game of that day becomes practice.", date=date)
        )
    return lines


def _figures(now: Context, scene: Scene) -> None:
    days, today = now.records.of(DAYS), now.today
    streak = days.streak(today)
    scene.flags["today"] = {UNPLAYED: "waiting", LOST: "lost"}.get(days.mark(today), "won")
    streaks = figures(
        (_("Days won in a row"), "daily-streak", streak),
        (_("Most days in a row"), "best-daily-streak", days.best_streak(today)),
    )
    scene.html["figures-today"] = joined([tag("h3", _("Today’s game")), streaks])


SECTION = Section(
    PartFormat(DAYS, _read, _write, {"scores": {}, "friends": {}}), _changes, _figures, calendar.describe
)
