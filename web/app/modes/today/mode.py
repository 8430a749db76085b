"""The ways to a day's game: the tab, links and the calendar."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from app.model import Answer, Context, command, links
from app.model.answers import Abandon, Change, GoTo, Job, Start
from app.model.links import Link
from app.modes import classic, linked, race
from app.modes.mode import Mode, start_deal
from app.review import findings
from app.review.step import Step
from app.text import _, names
from mahjong_connect.dealing.dealer import daily_steps
from mahjong_connect.records.days import KEPT_DAYS
from mahjong_connect.records.score import Score

from . import screen, statistics
from .rules import DAYS, SAVED_AS, TodayGame, is_played


def start(now: Context, day: datetime.date, challenge: Score | None = None) -> Start:
    key = day, challenge, now.dealt
    return start_deal(now, TodayGame, lambda: daily_steps(day), key, day=day, challenge=challenge)


def _open(now: Context, challenge: Score | None = None) -> Answer:
    """Today's board until it is finished, and then today's result."""

    def result(there: Context) -> Answer:
        # The card of the counted game shows the result already, but no comparison with a friend's.
        on_card = there.game.over and not (there.game.practice or challenge)
        return screen.day_sheet(today, challenge) if is_played(there.records, today) and not on_card else None

    game, today = now.saved(TodayGame), now.today
    if game and game.day == today and (is_played(now.records, today) or not game.practice):
        races = challenge and not (game.over or game.practice)
        return [race.resume(now, game, challenge) if races else GoTo(game.mode), result]
    dealing = start(now, today, challenge)._replace(then=result)
    if not game or game.practice:
        return dealing
    return dealing._replace(question=_("Your game of {date} is not finished", date=names.date(game.day)))


def _open_link(now: Context, link: Link) -> Answer:
    day, challenge = _day(link["daily"], now.today), None
    # Release 1 ignored these fields here, so a damaged result is no reason to refuse the day.
    with suppress(ValueError):
        challenge = links.score_in(link)
    game, ours = now.saved(TodayGame), now.records.of(DAYS).scores.get(day)
    own = ours and (ours.rank, ours.pace, now.settings.name)
    friend = challenge if challenge and own != (challenge.rank, challenge.pace, challenge.name) else None
    kept = None
    if friend and (now.today - day).days < KEPT_DAYS:
        kept = Change(lambda old: old.changed(DAYS, old.of(DAYS).with_friend(day, friend)))
    if day == now.today:
        return [kept, _open(now, friend)]
    if game and game.day == day and game.at_stake:
        return [kept, race.resume(now, game, challenge)]
    if challenge and ours:
        return [kept, screen.day_sheet(day, friend)]
    return [kept, linked.open_day(now, day, challenge)]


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
def _choose_day(now: Context, value: str) -> Answer:
    """In the calendar: a day's result, or else its game."""
    day = datetime.date.fromisoformat(value)
    return screen.day_sheet(day) if is_played(now.records, day) else _open_link(now, {"daily": value})


@command("practise-day")
def _practise_day(now: Context, value: str) -> Answer:
    day = datetime.date.fromisoformat(value)
    if day < now.today or is_played(now.records, day):
        return linked.open_day(now, day, now.records.of(DAYS).scores.get(day), own=True)
    return None


@command("share-day", keeps_dialog=True)
def _share_day(now: Context, value: str) -> Answer:
    return screen.share(now, datetime.date.fromisoformat(value))


def _retry(_now: Context, game: TodayGame) -> Answer:
    challenge, own = game.again["challenge"], game.again["own_challenge"]
    return Abandon(then=lambda now: linked.open_day(now, game.day, challenge, own=own))


def _jobs(now: Context, game: TodayGame) -> Iterator[Job[Any]]:
    def keep_traps(later: Context, traps: list[Step]) -> Answer:
        if later.records.of(DAYS).scores.get(game.day) != game.score:
            return None
        score = game.score._replace(traps=tuple(step.topic == "avoided" for step in traps))
        return Change(records=lambda old: old.changed(DAYS, old.of(DAYS).after(game.day, score)))

    if game.over and not game.practice:
        yield findings.traps_job(game)._replace(then=keep_traps, must_finish=True)
    # A board that was left untouched overnight becomes the new day's.
    if game.day != now.today and not (game.begun or game.paused or now.play.picked or now.covered):
        yield start(now, now.today).job._replace(then=lambda later, _game: _open(later))


TODAY = Mode(
    TodayGame,
    saved_as=SAVED_AS,
    new_game=classic.new_game,
    retry=_retry,
    describe=screen.describe,
    ending=screen.ending,
    open=_open,
    links={"daily": _open_link},
    show_list=lambda now: screen.day_sheet(now.today),
    share=lambda now, game: screen.share(now, game.day),
    cost=screen.cost,
    jobs=_jobs,
    section=statistics.SECTION,
)
