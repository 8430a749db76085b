"""The ways to a day's game: the tab, links and the calendar."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import prod
from typing import Any

from app.model import Answer, Context, command, links
from app.model.answers import Abandon, GoTo, Job, Start
from app.model.links import Link
from app.modes import classic, linked, race
from app.modes.days import DAYS, change_days, is_played
from app.modes.mode import Mode, start_deal
from app.review import findings
from app.review.step import Step
from app.text import _, names
from mahjong_connect.dealing.choices import DAILY_SIZE, SIZES
from mahjong_connect.dealing.dealer import daily_steps
from mahjong_connect.records.days import is_open
from mahjong_connect.records.friends import KEPT_DAYS
from mahjong_connect.records.score import Score

from . import screen, statistics
from .rules import TodayGame, YesterdayGame, saved_as
from .sheet import day_sheet

_TILES = prod(SIZES[DAILY_SIZE])


def start(
    now: Context, day: datetime.date, challenge: Score | None = None, game_type: type[TodayGame] = TodayGame
) -> Start:
    """With no challenge, it races the link that had to wait, or else the best of the day's friends."""
    old, friends = now.saved(game_type), now.records.of(DAYS).friends.get(day, ())
    if not challenge and old and old.next_race and old.next_race[0] == day:
        challenge = old.next_race[1]
    elif not challenge and friends:
        challenge = friends[0].score._replace(name=friends[0].name)
    key = game_type.mode, day, challenge, now.dealt
    return start_deal(now, game_type, lambda: daily_steps(day), key, day=day, challenge=challenge)


def _deal(
    now: Context, game_type: type[TodayGame], day: datetime.date, challenge: Score | None, then: Answer = None
) -> Answer:
    """If an earlier day's game is in the way, the player may finish it first."""
    old, dealing = now.saved(game_type), start(now, day, challenge, game_type)._replace(then=then)
    if not (old and _unfinished(old)):
        return dealing._replace(follows_on=True)

    def postpone(there: Context) -> Answer:
        assert isinstance(there.game, TodayGame)
        return challenge and there.play._replace(game=replace(there.game, next_race=(day, challenge)))

    return [GoTo(old.mode), postpone, dealing._replace(question=_not_finished(old))]


def _unfinished(game: TodayGame) -> bool:
    return game.at_stake and not game.practice


def _not_finished(game: TodayGame) -> str:
    return _("Your game of {date} is not finished", date=names.date(game.day))


def _open_tab(now: Context) -> Answer:
    late, game = now.saved(YesterdayGame), now.saved(TodayGame)
    if late and _unfinished(late) and not (game and game.at_stake) and not is_played(now.records, now.today):
        return [GoTo(late.mode), Abandon(_open_today, _not_finished(late))]
    return _open_today(now)


def _open_today(now: Context, challenge: Score | None = None) -> Answer:
    """Today's board until it is finished, and then today's result."""
    game, today = now.saved(TodayGame), now.today
    played = is_played(now.records, today)
    if game and game.day == today and (played or not game.practice):
        races = challenge and not (game.over or game.practice)
        # The card of the counted game shows the result already, but no comparison with a friend's.
        on_card = game.over and not (game.practice or challenge)
        going = race.resume(now, game, challenge) if races else GoTo(game.mode)
        return [going, day_sheet(today, challenge) if played and not on_card else None]
    return _deal(now, TodayGame, today, challenge, day_sheet(today, challenge) if played else None)


def _open_yesterday(now: Context) -> Answer:
    """It stays on screen for as long as it can count."""
    game = now.saved(YesterdayGame)
    return (
        GoTo(game.mode) if game and (_unfinished(game) or is_open(game.day, now.today)) else _open_today(now)
    )


def _open_link(now: Context, link: Link) -> Answer:
    day, challenge = _day(link["daily"], now.today), None
    # Release 1 ignored these fields here, so a damaged result is no reason to refuse the day.
    with suppress(ValueError):
        challenge = links.score_in(link, _TILES)
    if challenge and not challenge.practice and (now.today - day).days < KEPT_DAYS:
        return [
            change_days(lambda days: days.with_friend(day, challenge)),
            partial(_open_day, day, challenge),
        ]
    return _open_day(day, challenge, now)


def _open_day(day: datetime.date, challenge: Score | None, now: Context) -> Answer:
    ours, played = now.records.of(DAYS).scores.get(day), is_played(now.records, day)
    friend = None if ours and ours.same_game(challenge) else challenge
    if played and friend and friend.practice:
        return linked.follow_day(now, day, friend)
    if day == now.today:
        return _open_today(now, friend)
    for game in (now.saved(TodayGame), now.saved(YesterdayGame)):
        if game and game.day == day and _unfinished(game):
            return race.resume(now, game, friend)
    if ours and (challenge or is_open(day, now.today)):
        return day_sheet(day, friend)
    if played or not is_open(day, now.today):
        return linked.follow_day(now, day, challenge)
    game = now.saved(YesterdayGame)
    if game and game.day == day and not (game.over or game.practice):
        return race.resume(now, game, challenge)  # its clock may have started
    return _deal(now, YesterdayGame, day, challenge)


def _day(text: str, today: datetime.date) -> datetime.date:
    if not text:
        return today
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError(_("“{text}” is not a date in the form YYYY-MM-DD.", text=names.quoted(text)))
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
    return day_sheet(day) if is_played(now.records, day) else _open_day(day, None, now)


@command("practise-day")
def _practise_day(now: Context, value: str) -> Answer:
    day = datetime.date.fromisoformat(value)
    if is_played(now.records, day) or (now.today - day).days > 1:
        return linked.open_day(now, day, now.records.of(DAYS).scores.get(day), own=True)
    return None


@command("share-day", keeps_dialog=True)
def _share_day(now: Context, value: str) -> Answer:
    return screen.share_day(now, datetime.date.fromisoformat(value))


def _retry(_now: Context, game: TodayGame) -> Answer:
    challenge, own = game.again["challenge"], game.again["own_challenge"]
    return Abandon(then=lambda now: linked.open_day(now, game.day, challenge, own=own))


def _jobs(now: Context, game: TodayGame) -> Iterator[Job[Any]]:
    def keep_traps(later: Context, traps: list[Step]) -> Answer:
        if later.records.of(DAYS).scores.get(game.day) != game.score:
            return None
        score = game.score._replace(traps=tuple(step.topic == "avoided" for step in traps))
        return change_days(lambda days: days.after(game.day, score))

    if game.over and not game.practice:
        yield findings.traps_job(game)._replace(then=keep_traps, must_finish=True)
    # A board that was left untouched overnight becomes the new day's.
    stale = (now.today - game.day).days != (1 if isinstance(game, YesterdayGame) else 0)
    if stale and not (game.begun or game.paused or now.play.picked or now.covered):
        yield start(now, now.today).job._replace(then=lambda later, _game: _open_today(later))


TODAY = Mode(
    TodayGame,
    saved_as=saved_as(TodayGame),
    new_game=classic.new_game,
    retry=_retry,
    describe=screen.describe,
    ending=screen.ending,
    open=_open_tab,
    links={"daily": _open_link},
    show_list=lambda now: day_sheet(now.today),
    share=screen.share,
    cost=screen.cost,
    jobs=_jobs,
    section=statistics.SECTION,
)
YESTERDAY = replace(
    TODAY,
    game_type=YesterdayGame,
    saved_as=saved_as(YesterdayGame),
    open=_open_yesterday,
    links={},
    section=None,
)
