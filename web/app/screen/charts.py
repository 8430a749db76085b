"""The chart of winning times, the calendar, and the review's strip of searches."""

import datetime
from collections.abc import Iterable, Sequence

from app import language
from app.language import _, later
from app.words import names
from mahjong_connect.records.days import CLEAN, LOST, WON, Days, days_in, month_of
from mahjong_connect.records.kinds import RECENT_WINS

from .markup import Markup, button, icon, joined, tag

DAY_ICONS = {WON: "check", CLEAN: "star", LOST: "cross"}
# Note: these say how a day's game went.
DAY_RESULTS = {WON: later("Won with help"), CLEAN: later("Won without help"), LOST: later("Lost")}
NOT_PLAYED = later("Not played")

_WIDTH = 320
_AXIS, _TOP, _FOOT = 56, 10, 100  # of the chart
_MARKS, _STRIP = 14, 48  # the strip's heights


def times(wins: Sequence[int]) -> Markup:
    """Oldest first, with time up the side."""
    top = -(-max(*wins, 1) // 60_000) * 60_000
    step, best, shapes = (_WIDTH - _AXIS) / RECENT_WINS, wins.index(min(wins)), []
    for level in (0, top // 2, top):
        y = _FOOT - (_FOOT - _TOP) * level // top
        shapes.append(tag("path", d=f"M{_AXIS} {y}H{_WIDTH}", class_="axis"))
        shapes.append(tag("text", names.duration(level), x=_AXIS - 5, y=y + 5, text_anchor="end"))
    for index, millis in enumerate(wins):
        x, height = _AXIS + index * step, max(2, (_FOOT - _TOP) * millis // top)
        kind = "best" if index == best else "bar"
        shapes.append(
            tag("rect", x=f"{x + 2:.1f}", y=_FOOT - height, width=9, height=height, rx=2, class_=kind)
        )
        if index % 5 == 4 or not index:
            shapes.append(tag("text", str(index + 1), x=f"{x + 5:.1f}", y=_FOOT + 18, text_anchor="middle"))
    label = language.formats.listed(map(names.duration, wins))
    drawing = tag("svg", *shapes, viewBox=f"0 0 {_WIDTH} {_FOOT + 22}", role="img", aria_label=label)
    return tag(
        "figure",
        drawing,
        tag("figcaption", _("Your latest wins, from the oldest to the newest")),
        class_="chart",
    )


def strip(searches: Sequence[int], at: int, usual: int | None, marks: Iterable[tuple[int, str]]) -> Markup:
    """A bar for each search, under an icon for each marked move. The last place is the game's end."""
    step, longest = _WIDTH / (len(searches) + 1), max(*searches, 2 * (usual or 0), 1)

    def height(millis: int) -> float:
        return 2 + (_STRIP - _MARKS - 2) * millis / longest

    bars = "".join(
        [f"M{(move + 0.5) * step:.1f} {_STRIP}v-{height(millis):.1f}" for move, millis in enumerate(searches)]
    )
    shapes = [
        tag("rect", x=f"{at * step - 1:.1f}", width=f"{step + 2:.1f}", height=_STRIP, rx=2, class_="here"),
        tag("path", d=bars, stroke_width=f"{min(step * 0.7, 14):.1f}", class_="searches"),
        tag("path", d=f"M0 {_STRIP - height(usual):.1f}H{_WIDTH}", class_="usual") if usual else "",
    ]
    for move, name in marks:
        box = {"x": f"{(move + 0.5) * step - _MARKS / 2:.1f}", "width": _MARKS, "height": _MARKS}
        shapes.append(tag("use", href=f"#{name}", class_=f"mark {name}", **box))
    return tag("svg", *shapes, viewBox=f"0 0 {_WIDTH} {_STRIP}", aria_hidden="true")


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
    return tag(
        "table", tag("thead", tag("tr", *head)), tag("tbody", *weeks), id="calendar", aria_labelledby="month"
    )


def _day(day: datetime.date, mark: str, today: datetime.date) -> Markup:
    if day > today:
        return tag("span", names.number(day.day))
    return button(
        joined([names.number(day.day), icon(DAY_ICONS[mark]) if mark in DAY_ICONS else ""]),
        "day",
        day,
        class_=None,
        data_mark=mark,
        aria_label=names.dotted(names.date(day), _(DAY_RESULTS.get(mark, NOT_PLAYED))),
        aria_current="date" if day == today else None,
    )
