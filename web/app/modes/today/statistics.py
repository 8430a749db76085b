"""Each day's result, one's own and friends': stored, and shown."""

import re

from app.model import Context, Scene, Viewpoint
from app.modes.days import DAYS
from app.modes.mode import Section
from app.saves import Fields, Json
from app.saves import fields as check
from app.saves.records import PartFormat
from app.text import _, names, ngettext
from app.text.markup import figures, joined, tag
from mahjong_connect.records.days import LOST, MARKS, UNPLAYED, Days, days_in
from mahjong_connect.records.friends import MOST_FRIENDS, Friend
from mahjong_connect.records.friends import joined as together
from mahjong_connect.records.score import is_name

from . import calendar
from .rules import TodayGame, YesterdayGame


def _read(fields: Fields) -> Days:
    months, scores, friends = fields.part("days"), fields.part("scores"), fields.part("friends")
    own = {day: scores.maybe(name, check.score) for name, day in scores.named(check.date).items()}

    def friend(value: object) -> Friend:
        part = Fields(value, fields.faults, "friends.")
        label = part.get("label", check.text_that(is_name)) if part.raw("label") else ""
        if not (score := check.score(part)):
            raise ValueError(value)
        return Friend(score, label or "")

    dated = friends.named(check.date).items()
    return Days(
        {
            month: months.marks(month, MARKS, length).ljust(length, UNPLAYED)
            for month, length in months.named(_month_length).items()
        },
        {day: score for day, score in own.items() if score},
        together({day: tuple(friends.items(name, friend, MOST_FRIENDS)) for name, day in dated}),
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
            day.isoformat(): [{**score._asdict(), "label": label} for score, label in friends]
            for day, friends in days.friends.items()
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
    for game in (now.saved(TodayGame), now.saved(YesterdayGame)):
        if game and not (game.over or game.practice) and old.mark(game.day) != new.mark(game.day):
            date = names.date(game.day)
            lines.append(
                _(
                    "You have a result for {date} already, so your game of that day becomes practice.",
                    date=date,
                )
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
