"""The records wherever they are shown, redrawn only when they have changed."""

import datetime

from app import language
from app.session import Session
from app.words import names
from app.words import statistics as words
from app.words.names import Viewpoint
from mahjong_connect.records.days import UNPLAYED
from mahjong_connect.records.totals import Kind

from . import browser, figures
from .browser import DAY_MILLIS, element, elements

_MINUTE_MILLIS = 60_000


class Statistics:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._months_back = 0
        self._chosen: tuple[Kind, Kind] | None = None  # the game's kind at the time, and the one to show
        self._drawn: object = None
        # The browser is slow to write its first date, and the board need not wait for that.
        self._calendar = browser.Task(self._draw_calendar)

    @property
    def _kind(self) -> Kind:
        if self._chosen and self._chosen[0] != self._session.kind:
            self._chosen = None
        return self._chosen[1] if self._chosen else self._session.kind

    def choose(self, part: str, value: str) -> None:
        """Show another record, until a game of another kind begins."""
        settings = self._session.store.settings.value
        self._chosen = self._session.kind, settings.dealing(self._kind).changed(part, value).kind

    def turn_month(self, forward: int) -> None:
        self._months_back = max(0, self._months_back - forward)

    def forget(self) -> None:
        self._drawn = None
        self.count_down()

    def draw(self, view: Viewpoint) -> None:
        records, kind, today = self._session.store.records.value, self._kind, self._session.platform.today()
        subject = (records, kind, today, self._months_back, view)
        if subject == self._drawn:
            return
        self._drawn = subject
        record, streak = records.of(kind), records.days.streak(today)
        stats = {
            "played": record.games.played,
            "won": record.games.won,
            "win-rate": language.formats.percent(record.win_percent),
            "streak": record.streak,
            "best-streak": record.best_streak,
            "best-time": names.duration(record.best_millis),
            "best-clean-time": names.duration(record.best_clean_millis),
            "daily-streak": streak,
            "best-daily-streak": records.days.best_streak(today),
            "runs": records.arcade.runs.played,
            "best-score": records.arcade.best_score,
            "furthest-level": records.arcade.furthest,
        }
        for name, value in stats.items():
            element(f"[data-stat={name}]").textContent = str(value)
        for name, value in kind._replace(slide=view.slide_name(kind.slide))._asdict().items():
            element(f"#record-choice [name={name}]").value = value
        element("#record-name").textContent = view.kind(kind)
        element("#chart").innerHTML = figures.chart(record)
        self._draw_today(today, records.days.mark(today), streak)
        self._calendar.post()

    def count_down(self) -> int:
        """Show the time to the next daily board, and give the milliseconds until that reads differently."""
        now = browser.now()
        left = DAY_MILLIS - now % DAY_MILLIS
        text = words.countdown(-(-left // _MINUTE_MILLIS), language.formats.time(now + left))
        for node in elements(".countdown"):
            node.textContent = text
        return left % _MINUTE_MILLIS or _MINUTE_MILLIS

    def _draw_today(self, today: datetime.date, mark: str, streak: int) -> None:
        door = element(".doors [data-door=today]")
        door.setAttribute("data-today", "waiting" if mark == UNPLAYED else "done")
        door.setAttribute(
            "title", f"{words.calendar_day(today, mark, is_today=True)} · {words.daily_streak(streak)}"
        )
        element("#door-streak").textContent = names.number(streak) if streak else ""
        for node in elements(".streak"):
            node.textContent = words.daily_streak(streak)

    def _draw_calendar(self) -> None:
        today = self._session.platform.today()
        year, month = divmod(today.year * 12 + today.month - 1 - self._months_back, 12)
        first = datetime.date(year, month + 1, 1)
        element("#month").textContent = language.formats.date(first, month="long", year="numeric")
        element("#calendar").innerHTML = figures.calendar(
            self._session.store.records.value.days, first, today
        )
        element("#next-month").setAttribute("aria-disabled", str(not self._months_back).lower())
