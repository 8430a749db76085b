"""A day's game on screen, its card, and what is shared of it."""

import datetime
from dataclasses import replace

from app.model import Answer, Context, Markup, Scene, Status, Viewpoint
from app.modes import kinds, race, sharing
from app.modes.days import DAYS, is_played
from app.modes.kinds import KINDS
from app.modes.mode import Ending, review_button
from app.text import _, names, ngettext, results
from app.text.markup import button, joined, tag
from mahjong_connect.records.days import is_open
from mahjong_connect.records.friends import Row

from . import table
from .rules import TodayGame


def describe(now: Context, game: TodayGame, scene: Scene) -> None:
    titles = {0: _("Today’s game"), 1: _("Yesterday’s game")}
    title = titles.get((now.today - game.day).days) or names.date(game.day)
    race.describe(now, game, scene, f"{title} {names.game_number(game.day)}".rstrip())
    scene.flags["tab"] = TodayGame.mode
    if game.phase == "won" and not game.practice:
        show_place(scene, table.rows_of(now, game.day))
    elif game.day == now.today and not game.begun:
        if offer := yesterday_button(now):
            scene.messages[Status.TIP], scene.html["offer"] = _keep_streak(), offer
        elif (streak := now.records.of(DAYS).streak(now.today)) > 1:
            scene.messages[Status.TIP] = results.days_in_a_row(streak)


def ending(now: Context, game: TodayGame, view: Viewpoint) -> Ending:
    plain, days, won = race.ending(now, game, view), now.records.of(DAYS), game.phase == "won"
    if game.practice:
        return plain
    streak = days.streak(now.today) if won and is_open(game.day, now.today) else 0
    record, rows = now.records.of(KINDS).of(game.kind), table.rows_of(now, game.day)
    # A streak of wins is not celebrated here, because the card shows the streak of days.
    before = replace(now.stored.before(game, KINDS).of(game.kind), best_streak=record.best_streak)
    new_record = results.new_record(before, record, timed=now.settings.clock)
    # Note: a verb: send the result to a friend.
    buttons = [button(_("Share"), "share"), review_button(game), button(_("Try again"), "retry")]
    if game.day != now.today:
        note = tag("p", names.date(game.day), class_="quiet")
        if not is_played(now.records, now.today):
            buttons.insert(0, button(_("Play today’s game"), "today"))
    elif offer := yesterday_button(now):
        note, buttons = tag("p", tag("b", _keep_streak())), [offer, *buttons]
    else:
        note = countdown(now)
    if days.friends:
        buttons.append(button(_("This week"), "day-table", game.day))
    # A lost board stays in sight, so its card has no room for the table.
    listed = table.as_listed(rows, game.challenge)
    beaten = (table.own_place(rows) or 1) > 1
    more = [
        kinds.standing(now, game),
        race.comparison(now, game.score, listed or game.challenge, brief=won and bool(listed)),
        table.day(now, rows) if won else "",
        note,
    ]
    return Ending(
        new_record or (_("Board cleared!") if won and beaten else plain.headline),
        names.dotted(plain.facts, results.days_in_a_row(streak) if streak > 1 else ""),
        buttons,
        bool(new_record) or (streak > 0 and streak % table.WEEK == 0),
        joined(more),
    )


def show_place(scene: Scene, rows: list[Row]) -> None:
    scene.stats.pop("place", None)
    if place := table.own_place(rows):
        scene.stats["place"] = place


def yesterday_button(now: Context) -> Markup:
    if not now.records.of(DAYS).yesterday_saves_streak(now.today):
        return Markup()
    return button(_("Yesterday’s game"), "day", now.today - datetime.timedelta(1))


def countdown(now: Context) -> Markup:
    return tag("p", names.countdown(now.moment), class_="quiet") if now.settings.clock else Markup()


def share_day(now: Context, day: datetime.date) -> Answer:
    """The result that counted."""
    days = now.records.of(DAYS)
    score = days.scores.get(day)
    streak = days.streak(now.today) if score and not score.left and is_open(day, now.today) else 0
    title = names.dotted(results.day_title(day), f"🔥 {results.days_in_a_row(streak)}" if streak > 1 else "")
    return sharing.send(now, title, f"#daily={day}", score)


def share(now: Context, game: TodayGame) -> Answer:
    """The result that is on the card."""
    return (
        race.share_practice(now, game, game.day) if game.over and game.practice else share_day(now, game.day)
    )


def cost(now: Context, game: TodayGame) -> str:
    if game.practice:
        return race.cost(now, game)
    days, loss = now.records.of(DAYS), _("If you abandon it, that day counts as a loss.")
    streak = days.streak(now.today)
    if days.after(game.day, game.score).streak(now.today) == streak:
        return loss
    ends = ngettext("Your streak of {count} day will end.", "Your streak of {count} days will end.", streak)
    return f"{loss} {ends}"


def _keep_streak() -> str:
    return _("Play yesterday’s game to keep your streak.")
