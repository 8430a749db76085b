"""A month of days, with how each one went."""

import datetime

from app.model import Answer, Context, Markup, Scene, command
from app.modes.days import DAYS
from app.text import _, language, later, names
from app.text.markup import button, icon, joined, tag
from mahjong_connect.records.days import CLEAN, LATE, LOST, MARKS, WON, Days, days_in, month_of

ICONS = {WON: "check", CLEAN: "star", LOST: "cross", LATE: "again"}
# Note: these say how a day's game went.
_RESULTS = {
    WON: later("Won with help"),
    CLEAN: later("Won without help"),
    LOST: later("Lost"),
    LATE: later("Played late"),
}


def result(mark: str) -> str:
    return _(_RESULTS[mark]) if mark in _RESULTS else _("Not played")


@command("month", repeats=True)
def _turn_month(now: Context, back: str) -> Answer:
    return now.browsing._replace(months_back=max(now.browsing.months_back + int(back), 0))


def describe(now: Context, scene: Scene) -> None:
    days, today, months_back = now.records.of(DAYS), now.today, now.browsing.months_back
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
    legend = (tag("span", icon(ICONS[mark]), " ", result(mark)) for mark in reversed(MARKS[1:]))
    scene.html["details-today"] = joined(
        [
            tag("div", *heading, class_="months"),
            _table(days, first, today),
            tag("p", *legend, class_="legend quiet"),
            tag("p", _("Choose a day to see its result or to play its board."), class_="quiet"),
            tag("p", names.countdown(now.moment), id="countdown", class_="quiet"),
        ]
    )


def _table(days: Days, first: datetime.date, today: datetime.date) -> Markup:
    """The month that begins on `first`, in weeks that begin as the player's do."""
    formats = language.formats
    blanks = (first.weekday() - formats.first_weekday) % 7
    month = (first.replace(day=number + 1) for number in range(days_in(month_of(first))))
    cells = [""] * blanks + [_day(day, days.mark(day), today) for day in month]
    cells += [""] * (-len(cells) % 7)
    week = (first + datetime.timedelta(offset - blanks) for offset in range(7))
    head = (
        tag("th", formats.date(day, weekday="narrow"), scope="col", abbr=formats.date(day, weekday="long"))
        for day in week
    )
    weeks = (tag("tr", *(tag("td", cell) for cell in cells[at : at + 7])) for at in range(0, len(cells), 7))
    return tag(
        "table", tag("thead", tag("tr", *head)), tag("tbody", *weeks), id="calendar", aria_labelledby="month"
    )


def _day(day: datetime.date, mark: str, today: datetime.date) -> Markup:
    if day > today:
        return tag("span", names.number(day.day))
    return button(
        joined([names.number(day.day), icon(ICONS[mark]) if mark in ICONS else ""]),
        "day",
        day,
        class_=None,
        data_mark=mark,
        aria_label=names.dotted(names.date(day), result(mark)),
        aria_current="date" if day == today else None,
    )
