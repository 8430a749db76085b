"""The chart of winning times and the calendar of daily games, as markup."""

import datetime

from app.words import names
from app.words import statistics as words
from mahjong_connect.days import CLEAN, LOST, WON, Days, days_in, month_of
from mahjong_connect.records import RECENT_WINS, Record

_WIDTH, _HEIGHT, _HEADROOM = 320, 96, 20
_ICONS = {WON: "check", CLEAN: "star", LOST: "cross"}


def chart(record: Record) -> str:
    times = record.recent_millis
    if not times:
        return f"<p class='quiet'>{words.NO_WINS}</p>"
    step, best = _WIDTH / RECENT_WINS, times.index(min(times))
    shapes = ""
    for index, millis in enumerate(times):
        height = max(3, (_HEIGHT - _HEADROOM) * millis // max(*times, 1))
        box = f"x='{index * step + 2:g}' y='{_HEIGHT - height}' width='{step - 4:g}' height='{height}' rx='2'"
        shapes += f"<rect {box} class='{'best' if index == best else 'bar'}'/>"
        if index == best:
            above = f"x='{index * step + 1:g}' y='{_HEIGHT - height - 16}'"
            shapes += f"<use href='#star' {above} width='14' height='14'/>"
    frame = f"viewBox='0 0 {_WIDTH} {_HEIGHT}' role='img' aria-label='{words.recent_wins(record)}'"
    return f"<svg {frame}>{shapes}</svg><p class='quiet'>{words.chart_caption(record)}</p>"


def calendar(days: Days, first: datetime.date, today: datetime.date) -> str:
    """The month that begins on `first`, in weeks from Monday."""
    month = (first.replace(day=number + 1) for number in range(days_in(month_of(first))))
    cells = [""] * first.weekday() + [_day(day, days.mark(day), today) for day in month]
    cells += [""] * (-len(cells) % 7)
    head = "".join(f"<th scope='col' abbr='{name}'>{name[:2]}</th>" for name in names.WEEKDAYS)
    weeks = ("".join(f"<td>{cell}</td>" for cell in cells[at : at + 7]) for at in range(0, len(cells), 7))
    return f"<thead><tr>{head}</tr></thead><tbody>{''.join(f'<tr>{week}</tr>' for week in weeks)}</tbody>"


def _day(day: datetime.date, mark: str, today: datetime.date) -> str:
    if day > today:
        return f"<span>{day.day}</span>"
    label = words.calendar_day(day, mark, is_today=day == today)
    icon = (
        f"<svg class='icon' aria-hidden='true'><use href='#{_ICONS[mark]}'/></svg>" if mark in _ICONS else ""
    )
    current = " aria-current='date'" if day == today else ""
    command = f"data-command='daily' data-value='{day}'"
    return f"<button {command} data-mark='{mark}' aria-label='{label}'{current}>{day.day}{icon}</button>"
