"""The chart of winning times and the calendar of daily games, as markup."""

import datetime

from app import language
from app.words import names
from app.words import statistics as words
from mahjong_connect.records.days import CLEAN, LOST, WON, Days, days_in, month_of
from mahjong_connect.records.totals import RECENT_WINS, Record

from .markup import Markup, icon, joined, tag

_WIDTH, _HEIGHT, _HEADROOM = 320, 96, 20
_ICONS = {WON: "check", CLEAN: "star", LOST: "cross"}


def chart(record: Record) -> Markup:
    times, caption = record.recent_millis, tag("p", words.chart_caption(record), class_="quiet")
    if not times:
        return caption
    step, best, shapes = _WIDTH // RECENT_WINS, times.index(min(times)), []
    for index, millis in enumerate(times):
        height = max(3, (_HEIGHT - _HEADROOM) * millis // max(*times, 1))
        x, y, kind = index * step, _HEIGHT - height, "best" if index == best else "bar"
        shapes.append(tag("rect", x=x + 2, y=y, width=step - 4, height=height, rx=2, class_=kind))
        if index == best:
            shapes.append(tag("use", href="#star", x=x + 1, y=y - 16, width=14, height=14))
    drawing = tag(
        "svg", *shapes, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=words.recent_wins(record)
    )
    return joined([drawing, caption])


def calendar(days: Days, first: datetime.date, today: datetime.date) -> Markup:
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
    return joined([tag("thead", tag("tr", *head)), tag("tbody", *weeks)])


def _day(day: datetime.date, mark: str, today: datetime.date) -> Markup:
    if day > today:
        return tag("span", names.number(day.day))
    return tag(
        "button",
        names.number(day.day),
        icon(_ICONS[mark]) if mark in _ICONS else "",
        data_command="day",
        data_value=day,
        data_mark=mark,
        aria_label=words.calendar_day(day, mark, is_today=day == today),
        aria_current="date" if day == today else None,
    )
