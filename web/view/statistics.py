"""The statistics panel, redrawn only when what it shows has changed."""

import datetime

from app.table import Table
from app.words import names
from app.words import statistics as words

from . import browser, device, figures
from .browser import DAY_MILLIS, element

_MINUTE_MILLIS = 60_000


class Statistics:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._months_back = 0
        self._drawn: object = None

    def turn_month(self, forward: int) -> None:
        self._months_back = max(0, self._months_back - forward)

    def draw(self) -> None:
        table, today = self._table, self._table.world.today()
        subject = (table.records, table.kind, today, self._months_back)
        if subject == self._drawn:
            return
        self._drawn = subject
        record, days = table.records.of(table.kind), table.records.days
        year, month = divmod(today.year * 12 + today.month - 1 - self._months_back, 12)
        first = datetime.date(year, month + 1, 1)
        stats = {
            "played": record.played,
            "won": record.won,
            "win-rate": f"{record.win_percent}%",
            "streak": record.streak,
            "best-streak": record.best_streak,
            "best-time": names.duration(record.best_millis),
            "best-clean-time": names.duration(record.best_clean_millis),
            "daily-streak": days.streak(today),
            "best-daily-streak": days.best_streak(today),
        }
        for name, value in stats.items():
            element(f"[data-stat={name}]").textContent = str(value)
        element("#record-name").textContent = names.kind(table.kind)
        element("#chart").innerHTML = figures.chart(record)
        element("#month").textContent = names.month(first)
        element("#calendar").innerHTML = figures.calendar(days, first, today)
        element("#next-month").setAttribute("aria-disabled", str(not self._months_back).lower())

    def count_down(self) -> int:
        """Show the time to the next daily board, and give the milliseconds until that reads differently."""
        now = browser.now()
        left = DAY_MILLIS - now % DAY_MILLIS
        text = words.countdown(-(-left // _MINUTE_MILLIS), device.local_time(now + left))
        element("#countdown").textContent = element("#menu-countdown").textContent = text
        return left % _MINUTE_MILLIS or _MINUTE_MILLIS
