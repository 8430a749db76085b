"""A day's game on screen, its card, and its result beside those of friends."""

import datetime
from dataclasses import replace

from app.model import Context, Markup, Scene, Viewpoint
from app.model.answers import Dialog
from app.model.events import Shared
from app.modes import race
from app.modes.kinds import KINDS
from app.modes.mode import Ending, review_button
from app.text import _, language, names, ngettext, results
from app.text.markup import button, icon, joined, tag
from mahjong_connect.records.days import UNPLAYED, mark_of
from mahjong_connect.records.score import Score

from .calendar import ICONS, result
from .rules import DAYS, TodayGame

_WEEK = 7


def describe(now: Context, game: TodayGame, scene: Scene) -> None:
    race.describe(now, game, scene, _("Today’s game") if game.day == now.today else names.date(game.day))


def ending(now: Context, game: TodayGame, view: Viewpoint) -> Ending:
    plain, days, won = race.ending(now, game, view), now.records.of(DAYS), game.phase == "won"
    if game.practice:
        return plain
    streak, record = days.streak(game.day) * won, now.records.of(KINDS).of(game.kind)
    # A streak of wins is not celebrated here, because the card shows the streak of days.
    before = replace(now.stored.before(game, KINDS).of(game.kind), best_streak=record.best_streak)
    new_record = results.new_record(before, record, timed=now.settings.clock)
    # Note: a verb: send the result to a friend.
    buttons = [button(_("Share"), "share"), review_button(game), button(_("Try again"), "retry")]
    if game.day == now.today:
        buttons.append(button(_("This week"), "list"))
        note = _countdown(now)
    else:
        buttons.insert(0, button(_("Play today’s game"), "today"))
        note = tag("p", names.date(game.day), class_="quiet")
    return Ending(
        new_record or plain.headline,
        names.dotted(plain.facts, results.days_in_a_row(streak) if streak > 1 else ""),
        buttons,
        bool(new_record) or (streak > 0 and streak % _WEEK == 0),
        joined([plain.more, _week(now, now.today) if days.friends and won else "", note]),
    )


def day_sheet(day: datetime.date, challenge: Score | None = None) -> Dialog:
    """A day's result, beside a friend's and the week's."""

    def describe(now: Context, scene: Scene) -> None:
        days = now.records.of(DAYS)
        score = days.scores.get(day)
        scene.show("name")
        scene.texts["sheet-heading"] = names.date(day)
        share = button(_("Share"), "share-day", day, class_="pill primary") if score else ""
        # Note: a verb: play that day's board again, without it counting.
        scene.html["sheet-buttons"] = joined([button(_("Practise"), "practise-day", day), share])
        scene.html["sheet"] = joined(
            [
                tag("p", tag("b", result(days.mark(day)))),
                tag("p", results.facts(score, timed=now.settings.clock)) if score else "",
                race.comparison(now, score, challenge),
                _week(now, day),
                _countdown(now) if day == now.today else "",
            ]
        )

    return Dialog("sheet", describe)


def share(now: Context, day: datetime.date) -> Shared:
    days = now.records.of(DAYS)
    score, streak = days.scores.get(day), days.streak(day)
    text, fragment = race.message(now, " ".join((_("Mahjong Connect"), str(day))), f"#daily={day}", score)
    return Shared(f"{text}\n🔥 {results.days_in_a_row(streak)}" if score and streak > 1 else text, fragment)


def cost(now: Context, game: TodayGame) -> str:
    if game.practice:
        return race.cost(now, game)
    loss, streak = _("If you abandon it, that day counts as a loss."), now.records.of(DAYS).streak(game.day)
    if not streak or (now.today - game.day).days > 1:  # a missed day has ended it already
        return loss
    ends = ngettext("Your streak of {count} day will end.", "Your streak of {count} days will end.", streak)
    return f"{loss} {ends}"


def _countdown(now: Context) -> Markup:
    return tag("p", names.countdown(now.moment), class_="quiet") if now.settings.clock else Markup()


def _week(now: Context, last: datetime.date) -> Markup:
    """Seven days across, with a row for the player and one for each friend."""
    days, timed = now.records.of(DAYS), now.settings.clock
    dates = [last - datetime.timedelta(back) for back in reversed(range(min(_WEEK, last.toordinal())))]
    friends = dict.fromkeys(name for day in reversed(dates) for name in days.friends.get(day, {}))

    def cell(mark: str, score: Score | None) -> Markup:
        if mark == UNPLAYED:
            return tag("td")
        label = names.dotted(result(mark), results.facts(score, timed=timed) if score else "")
        time = names.duration(score.millis) if score and timed and not score.left else ""
        seen = tag("span", icon(ICONS[mark]), time, aria_hidden="true")
        return tag("td", seen, tag("span", label, class_="unseen"), data_mark=mark, title=label)

    def row(name: str, cells: list[Markup]) -> Markup:
        return tag("tr", tag("th", name, scope="row"), *cells)

    # Note: heads the player's own row in a table of friends' results.
    rows = [row(_("You"), [cell(days.mark(day), days.scores.get(day)) for day in dates])]
    for name in friends:
        scores = (days.friends.get(day, {}).get(name) for day in dates)
        rows.append(
            row(names.friend(name), [cell(mark_of(score) if score else UNPLAYED, score) for score in scores])
        )
    head = (
        tag("th", language.formats.date(day, weekday="narrow"), scope="col", abbr=names.date(day))
        for day in dates
    )
    table = tag("table", tag("thead", tag("tr", tag("td"), *head)), tag("tbody", *rows))
    return tag("div", table, class_="week", role="group", aria_label=_("This week"), tabindex=0)
