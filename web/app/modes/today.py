"""Today's game: one board a day, the same for everyone."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from app import links
from app.commands.command import command
from app.events import Shared
from app.language import _, later, ngettext
from app.links import Link
from app.review.step import Step
from app.saves import fields as check
from app.saves.fields import Fields
from app.saves.format import Json
from app.saves.records import Records
from app.screen.markup import Markup, button, figures, joined, tag
from app.screen.scene import Ending, Scene
from app.screen.viewpoint import Viewpoint
from app.words import names, results
from mahjong_connect.dealing.choices import DAILY_SIZE, DAILY_STYLE
from mahjong_connect.dealing.dealer import daily_steps
from mahjong_connect.records.days import KEPT_DAYS, LOST, UNPLAYED, Days
from mahjong_connect.records.kinds import Kind
from mahjong_connect.records.score import Score

from . import day_statistics
from .classic import Classic
from .day_statistics import DAYS
from .kind_statistics import KINDS
from .mode import review_button
from .practice import Practice
from .race import Race, RaceGame

if TYPE_CHECKING:
    from app.session import Session

_KIND = Kind(DAILY_SIZE, DAILY_STYLE)
_WEEK = 7


@dataclass(frozen=True)
class TodayGame(RaceGame):
    day: datetime.date = datetime.date.min


class Today(Race[TodayGame]):
    name, game_type, part, link_fields = "today", TodayGame, DAYS, ("daily",)
    # Note: the tab of today's game.
    tab, has_badge = later("Today"), True

    @property
    def days(self) -> Days:
        return self.records.of(DAYS)

    def read_game(self, fields: Fields, game: TodayGame) -> TodayGame:
        day = fields.get("day", check.date)
        return replace(super().read_game(fields, game), day=day or self.session.today, practice=day is None)

    def write_game(self, game: TodayGame) -> Json:
        return {"day": game.day.isoformat(), **super().write_game(game)}

    def counted_before(self, game: TodayGame) -> bool:
        if self.records.has(game.id):
            return not game.over
        return self.days.mark(game.day) != UNPLAYED

    def open(self, challenge: Score | None = None) -> None:
        """Today's board until it is finished, and then today's result."""
        session, today = self.session, self.session.today
        game = self.saved() if session.enter(self) else None
        played = self.days.mark(today) != UNPLAYED

        def deal() -> None:
            job = self.job_to_deal(object(), lambda: daily_steps(today), day=today, challenge=challenge)
            session.start(self, job, abandons=False, then=show_result)

        def give_up() -> None:
            session.mode.record(session.game, abandoned=True)
            deal()

        def show_result() -> None:
            # The card of the counted game shows the result already, but no comparison with a friend's.
            if played and (challenge or session.game.practice or not session.game.over):
                self.show_day(today, challenge)

        if game and game.day != today and game.begun and not (game.over or game.practice):
            question = _("Your game of {date} is not finished", date=names.date(game.day))
            self.ask(question, self._cost(game), give_up)
        elif not game or game.day != today or (not played and (game.over or game.practice)):
            deal()
        elif played:
            show_result()
        elif challenge:
            self.resume_from_link(challenge)

    def new_game(self) -> None:
        self.session.mode_of(Classic).new_game()

    def retry(self, game: TodayGame) -> None:
        def practise() -> None:
            self.record(game, abandoned=True)
            challenge, own = game.next_challenge
            self.session.mode_of(Practice).open_day(game.day, challenge, own=own)

        self.ask_to_abandon(game, practise)

    def open_link(self, link: Link) -> None:
        session, day, challenge = self.session, _day(link["daily"], self.session.today), None
        # Release 1 ignored these fields here, so a damaged result is no reason to refuse the day.
        with suppress(ValueError):
            challenge = links.score_in(link)
        ours = self.days.scores.get(day)
        own_link = (
            ours
            and challenge
            and (ours.rank, ours.pace, session.settings.name)
            == (challenge.rank, challenge.pace, challenge.name)
        )
        if challenge and not own_link and (session.today - day).days < KEPT_DAYS:
            session.store.records.update(
                lambda old: old.changed(DAYS, old.of(DAYS).with_friend(day, challenge))
            )
        game = self.saved()
        if day == session.today:
            self.open(None if own_link else challenge)
        elif game and game.day == day and game.begun and not game.over:
            session.enter(self)
            self.resume_from_link(challenge)
        elif challenge and ours:
            self.show_day(day, None if own_link else challenge)
        else:
            session.mode_of(Practice).open_day(day, challenge)

    def cost_of_abandoning(self, game: TodayGame) -> str | None:
        cost = super().cost_of_abandoning(game)
        return self._cost(game) if cost and not game.practice else cost

    def tick(self, game: TodayGame) -> None:
        """A board that was left untouched overnight becomes the new day's."""
        session = self.session
        untouched = (
            not (game.begun or session.play.picked or session.dialog) and session.play.state == "playing"
        )
        if game.day != session.today and untouched:
            self.open()

    def on_traps(self, game: TodayGame) -> Callable[[list[Step]], None] | None:
        def add_to_the_day(traps: list[Step]) -> None:
            if self.days.scores.get(game.day) == game.score:
                score = game.score._replace(traps=tuple(step.topic == "avoided" for step in traps))
                self.session.store.records.update(
                    lambda old: old.changed(DAYS, old.of(DAYS).after(game.day, score))
                )

        return None if game.practice else add_to_the_day

    def kind(self, game: TodayGame) -> Kind:
        return _KIND

    def with_result(self, game: TodayGame, records: Records) -> Records:
        records = records.changed(KINDS, records.of(KINDS).after(records.origin, _KIND, game.score))
        return records.changed(DAYS, records.of(DAYS).after(game.day, game.score))

    def import_preview(self, before: Records, after: Records, view: Viewpoint) -> list[str]:
        old, new, game = before.of(DAYS), after.of(DAYS), self.saved()
        lines = day_statistics.changes(old, new)
        if game and not (game.over or game.practice) and old.mark(game.day) != new.mark(game.day):
            lines.append(
                _(
                    "The file has a result for {date}, so your game of that day becomes practice.",
                    date=names.date(game.day),
                )
            )
        return lines

    def describe_statistics(self, scene: Scene) -> None:
        today = self.session.today
        mark, streak = self.days.mark(today), self.days.streak(today)
        scene.flags["today"] = {UNPLAYED: "waiting", LOST: "lost"}.get(mark, "won")
        scene.texts["badge-today"] = names.number(streak) if streak else ""
        streaks = figures(
            (_("Days won in a row"), "daily-streak", streak),
            (_("Most days in a row"), "best-daily-streak", self.days.best_streak(today)),
        )
        scene.html["figures-today"] = joined([tag("h3", _("Today’s game")), streaks])

    def describe_details(self, scene: Scene) -> None:
        scene.html["details-today"] = day_statistics.month(
            self.days, self.statistics_choice or 0, self.session.platform.now()
        )

    def title(self, game: TodayGame, view: Viewpoint) -> str:
        return _("Today’s game") if game.day == self.session.today else names.date(game.day)

    def ending(self, game: TodayGame, view: Viewpoint) -> Ending:
        ending, today, timed = super().ending(game, view), self.session.today, self.session.settings.clock
        if game.practice:
            return ending
        before, streak = self.records_before(game), self.days.streak(game.day) * (game.phase == "won")
        record = self.records.of(KINDS).of(_KIND)
        # A streak of wins is not celebrated here, because the card shows the streak of days.
        old = before and replace(before.of(KINDS).of(_KIND), best_streak=record.best_streak)
        new_record = old and results.new_record(old, record, timed=timed)
        # Note: a verb: send the result to a friend.
        buttons = [button(_("Share"), "share"), review_button(game), button(_("Try again"), "retry")]
        if game.day == today:
            buttons.append(button(_("This week"), "list"))
            note = self._countdown()
        else:
            buttons.insert(0, button(_("Play today’s game"), "today"))
            note = tag("p", names.date(game.day), class_="quiet")
        week = self._week(today) if self.days.friends and game.phase == "won" else ""
        return Ending(
            new_record or ending.headline,
            names.dotted(ending.facts, results.days_in_a_row(streak) if streak > 1 else ""),
            buttons,
            bool(new_record) or (streak > 0 and streak % _WEEK == 0),
            joined([ending.more, week, note]),
        )

    def show_list(self) -> None:
        self.show_day(self.session.today, None)

    def show_day(self, day: datetime.date, challenge: Score | None) -> None:
        """A day's result, beside a friend's and the week's."""

        def body(scene: Scene) -> Markup:
            score, timed = self.days.scores.get(day), self.session.settings.clock
            scene.show(name=True)
            share = button(_("Share"), "share-day", day, class_="pill primary") if score else ""
            # Note: a verb: play that day's board again, without it counting.
            scene.html["sheet-buttons"] = joined([button(_("Practise"), "practise-day", day), share])
            return joined(
                [
                    tag("p", tag("b", day_statistics.result(self.days.mark(day)))),
                    tag("p", results.facts(score, timed=timed)) if score else "",
                    self.comparison(score, challenge) if score and challenge else "",
                    self._week(day),
                    self._countdown() if day == self.session.today else "",
                ]
            )

        self.show_sheet(lambda: names.date(day), body)

    def challenge(self, game: TodayGame) -> tuple[str, str]:
        return self.shared_day(game.day)

    def shared_day(self, day: datetime.date) -> tuple[str, str]:
        title, streak = " ".join((_("Mahjong Connect"), day.isoformat())), self.days.streak(day)
        score = self.days.scores.get(day)
        text, fragment = self.message(title, f"#daily={day}", score)
        return f"{text}\n🔥 {results.days_in_a_row(streak)}" if score and streak > 1 else text, fragment

    def _countdown(self) -> Markup:
        text = names.countdown(self.session.platform.now())
        return tag("p", text, class_="quiet") if self.session.settings.clock else Markup()

    def _week(self, last: datetime.date) -> Markup:
        return day_statistics.week(self.days, last, timed=self.session.settings.clock)

    def _cost(self, game: TodayGame) -> str:
        loss = _("If you abandon it, that day counts as a loss.")
        streak = self.days.streak(game.day)
        if streak and (self.session.today - game.day).days <= 1:  # or a missed day has ended it already
            ends = ngettext(
                "Your streak of {count} day will end.", "Your streak of {count} days will end.", streak
            )
            return f"{loss} {ends}"
        return loss


def _day(text: str, today: datetime.date) -> datetime.date:
    if not text:
        return today
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError(_("“{text}” is not a date in the form YYYY-MM-DD.", text=text[:20]))
    try:
        day = datetime.date.fromisoformat(text)
    except ValueError:
        raise ValueError(_("There is no such date as {date}.", date=text)) from None
    if day > today:
        raise ValueError(_("The date {date} is in the future.", date=text))
    return day


@command("day")
def _choose_day(session: "Session", value: str) -> None:
    """In the calendar: a day's result, or else its game."""
    today, day = session.mode_of(Today), datetime.date.fromisoformat(value)
    if today.days.mark(day) == UNPLAYED:
        today.open_link({"daily": value})
    else:
        today.show_day(day, None)


@command("practise-day")
def _practise_day(session: "Session", value: str) -> None:
    day = datetime.date.fromisoformat(value)
    days = session.mode_of(Today).days
    if day < session.today or days.mark(day) != UNPLAYED:
        session.mode_of(Practice).open_day(day, days.scores.get(day), own=True)


@command("share-day", keeps_dialog=True)
def _share_day(session: "Session", value: str) -> None:
    session.events.append(Shared(*session.mode_of(Today).shared_day(datetime.date.fromisoformat(value))))


@command("month", repeats=True)
def _turn_month(session: "Session", back: str) -> None:
    today = session.mode_of(Today)
    today.statistics_choice = max((today.statistics_choice or 0) + int(back), 0)
