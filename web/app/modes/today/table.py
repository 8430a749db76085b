"""The player among friends: a day's results in order, and who won each day of the week."""

import datetime

from app.model import Context, Markup
from app.modes.days import DAYS
from app.text import _, language, names, ngettext, results
from app.text.markup import button, icon, joined, tag
from app.text.play import tiles_left
from mahjong_connect.records.friends import Row, leaders, winners
from mahjong_connect.records.score import Score

WEEK = 7


def rows_of(now: Context, day: datetime.date) -> list[Row]:
    """None at all for a day that the player had alone."""
    rows = now.records.of(DAYS).table(day)
    return rows if winners(rows) else []


def own_place(rows: list[Row]) -> int | None:
    return next((row.place for row in rows if not row.friend), None)


def as_listed(rows: list[Row], score: Score | None) -> Score | None:
    """A friend's result under the name that its row has; None if it has no row."""
    found = (row.friend for row in rows if row.friend and row.score.same_game(score))
    return next((friend.score._replace(name=friend.name) for friend in found), None)


def day(now: Context, rows: list[Row], *, editable: bool = False) -> Markup:
    if not rows:
        return Markup()
    place, timed = own_place(rows), now.settings.clock
    # Note: the player's place among friends, such as "2nd of 5".
    caption = _("{place} of {count}", place=names.ordinal(place), count=len(rows)) if place else _("Results")
    lines = (_line(row, index if editable else None, timed=timed) for index, row in enumerate(rows))
    order = _("Less help beats a faster time.") if timed else _("Less help gives a better place.")
    # It may have to scroll, and then the keyboard must reach it.
    table = tag("div", tag("table", *lines), role="group", aria_label=_("Results"), tabindex=0)
    return tag("div", tag("h3", caption), table, tag("p", order, class_="quiet"), class_="places")


def week(now: Context, on_show: datetime.date) -> Markup:
    """The latest day first. Each leads to its own table."""
    last = now.today if (now.today - on_show).days < WEEK else on_show
    dates = (last - datetime.timedelta(back) for back in range(min(WEEK, last.toordinal())))
    tables = {date: rows for date in dates if (rows := rows_of(now, date))}
    if not tables:
        return Markup()
    ahead, won = leaders(tables.values())
    days_won = ngettext("{count} day won", "{count} days won", won)
    # Note: stands before the names of those who have won most days this week.
    leader = tag("p", _("In the lead:"), " ", tag("b", _people(ahead)), f" · {days_won}")
    days = (
        button(
            joined([tag("span", _weekday(date)), " ", tag("span", icon("crown"), _people(winners(rows)))]),
            "day-table",
            date,
            class_=None,
            aria_pressed=str(date == on_show).lower(),
        )
        for date, rows in tables.items()
    )
    return tag("div", tag("h3", _("This week")), leader, *days, class_="week")


def _line(row: Row, index: int | None, *, timed: bool) -> Markup:
    score, name = row.score, _person(row)
    if row.friend and index is not None:
        name = button(joined([name, icon("pencil")]), "friend", index, class_=None)
    crown = joined([icon("crown"), tag("span", _("Winner"), class_="unseen")])
    return tag(
        "tr",
        tag("td", crown if row.place == 1 else names.number(row.place)),
        tag("th", name, scope="row"),
        tag("td", tiles_left(score.left) if score.left else results.help_used(score)),
        tag("td", names.duration(None if score.left else score.millis)) if timed else "",
        class_=None if row.friend else "own",
    )


def _person(row: Row) -> Markup:
    # Note: heads the player's own row in a table of friends' results.
    return names.person(names.friend(row.friend.name) if row.friend else _("You"))


def _people(rows: list[Row]) -> Markup:
    people = dict.fromkeys(map(_person, rows))
    return joined([part for person in people for part in (", ", person)][1:])


def _weekday(date: datetime.date) -> str:
    return language.formats.date(date, weekday="short", day="numeric", month="short")
