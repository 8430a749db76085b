"""Each day's result, one's own and friends': stored, and shown as a month and as a week."""

import datetime
import re

from app import language
from app.clock import day_at
from app.language import _, ngettext
from app.saves import fields as check
from app.saves.fields import Fields
from app.saves.format import Json
from app.saves.records import Part
from app.screen import charts
from app.screen.markup import Markup, button, icon, joined, tag
from app.words import names, results
from mahjong_connect.records.days import KEPT_DAYS, MARKS, MOST_FRIENDS, UNPLAYED, Days, days_in, mark_of
from mahjong_connect.records.score import Score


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


DAYS = Part(Days(), _read, _write, Days.merged, defaults={"scores": {}, "friends": {}})


def result(mark: str) -> str:
    return _(charts.DAY_RESULTS.get(mark, charts.NOT_PLAYED))


def changes(old: Days, new: Days) -> list[str]:
    lines = []
    if added := new.played - old.played:
        lines.append(ngettext("The calendar gains {count} day.", "The calendar gains {count} days.", added))
    if new.improves_on(old):
        lines.append(_("The calendar gains better results."))
    if new.friends != old.friends:
        lines.append(_("Results of friends are added."))
    return lines


def month(days: Days, months_back: int, now: int) -> Markup:
    today = day_at(now)
    year, index = divmod(today.year * 12 + today.month - 1 - months_back, 12)
    first = datetime.date(year, index + 1, 1)
    heading = (
        button(icon("left"), "month", 1, class_="round", aria_label=_("Previous month")),
        tag("p", language.formats.date(first, month="long", year="numeric"), id="month"),
        button(
            icon("right"),
            "month",
            -1,
            class_="round",
            aria_label=_("Next month"),
            aria_disabled=str(not months_back).lower(),
        ),
    )
    legend = (tag("span", icon(charts.DAY_ICONS[mark]), " ", result(mark)) for mark in reversed(MARKS[1:]))
    return joined(
        [
            tag("div", *heading, class_="months"),
            charts.calendar(days, first, today),
            tag("p", *legend, class_="legend quiet"),
            tag("p", _("Choose a day to see its result or to practise its board."), class_="quiet"),
            tag("p", names.countdown(now), id="countdown", class_="quiet"),
        ]
    )


def week(days: Days, last: datetime.date, *, timed: bool) -> Markup:
    """Seven days across, with a row for the player and one for each friend."""
    dates = [last - datetime.timedelta(back) for back in reversed(range(min(7, last.toordinal())))]
    friends = dict.fromkeys(name for day in reversed(dates) for name in days.friends.get(day, {}))

    def cell(mark: str, score: Score | None) -> Markup:
        if mark == UNPLAYED:
            return tag("td")
        label = names.dotted(result(mark), results.facts(score, timed=timed) if score else "")
        time = names.duration(score.millis) if score and timed and not score.left else ""
        seen = tag("span", icon(charts.DAY_ICONS[mark]), time, aria_hidden="true")
        return tag("td", seen, tag("span", label, class_="unseen"), data_mark=mark, title=label)

    def row(name: str, cells: list[Markup]) -> Markup:
        return tag("tr", tag("th", name, scope="row"), *cells)

    # Note: heads the player's own row in a table of friends' results.
    rows = [row(_("You"), [cell(days.mark(day), days.scores.get(day)) for day in dates])]
    for name in friends:
        scores = (days.friends.get(day, {}).get(name) for day in dates)
        rows.append(
            row(names.friend(name), [cell(mark_of(score) if score else UNPLAYED, score) for score in scores])
        )
    head = (
        tag("th", language.formats.date(day, weekday="narrow"), scope="col", abbr=names.date(day))
        for day in dates
    )
    table = tag("table", tag("thead", tag("tr", tag("td"), *head)), tag("tbody", *rows))
    return tag("div", table, class_="week", role="group", aria_label=_("This week"), tabindex=0)
