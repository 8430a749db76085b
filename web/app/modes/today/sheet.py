"""A day's result beside those of friends, whose rows can be named or removed."""

import datetime
from functools import partial

from app.model import Answer, Context, Scene, command
from app.model.answers import Dialog
from app.modes import race, sharing
from app.modes.days import DAYS, change_days
from app.text import _, names, ngettext, results
from app.text.markup import button, joined, tag
from mahjong_connect.records.days import UNPLAYED, is_open
from mahjong_connect.records.score import Score, tidy_name

from . import screen, table
from .calendar import result


def day_sheet(day: datetime.date, challenge: Score | None = None) -> Dialog:
    def describe(now: Context, scene: Scene) -> None:
        days, rows = now.records.of(DAYS), table.rows_of(now, day)
        score, waits = days.scores.get(day), days.mark(day) == UNPLAYED and is_open(day, now.today)
        listed = table.as_listed(rows, challenge)
        scene.texts["sheet-heading"] = names.dotted(names.game_number(day), names.date(day))
        screen.show_place(scene, rows)
        scene.html["sheet"] = joined(
            [
                tag("p", names.dotted(result(days.mark(day)), _traps(score))),
                tag("p", results.facts(score, timed=now.settings.clock)) if score and not rows else "",
                race.comparison(now, score, listed or challenge, brief=bool(listed)),
                table.day(now, rows, editable=True),
                table.week(now, day),
                screen.countdown(now) if day == now.today else "",
            ]
        )
        scene.html["sheet-buttons"] = joined(
            [
                screen.yesterday_button(now) if day == now.today else "",
                # Note: verbs: play that day's board for the first time; play it without it counting.
                button(_("Play"), "day", day) if waits else button(_("Practise"), "practise-day", day),
                button(_("Share"), "share-day", day, class_="pill primary") if score else "",
            ]
        )

    return Dialog("sheet", describe, {"friend": partial(_edit, day)})


def _traps(score: Score | None) -> str:
    if not (score and score.traps):
        return ""
    count, avoided = len(score.traps), sum(score.traps)
    # Note: a trap is a pair that joins, but makes the board impossible to clear.
    return ngettext(
        "Avoided {avoided} of {count} trap", "Avoided {avoided} of {count} traps", count, avoided=avoided
    )


@command("day-table")
def _show_day(_now: Context, value: str) -> Answer:
    return day_sheet(datetime.date.fromisoformat(value))


def _edit(day: datetime.date, now: Context, index: str) -> Answer:
    back, rows = day_sheet(day), table.rows_of(now, day)
    # Another tab may have removed it.
    if not (friend := rows[int(index)].friend if int(index) < len(rows) else None):
        return back

    def rename(_now: Context, typed: str) -> Answer:
        return [change_days(lambda days: days.with_label(day, friend.score, tidy_name(typed))), back]

    def remove(_now: Context, _value: str) -> Answer:
        return [change_days(lambda days: days.without_friend(day, friend.score)), back]

    buttons = sharing.name_button(_("Done")), button(_("Remove this result"), "no-name", type="button")
    facts = results.facts(friend.score, timed=now.settings.clock)
    replies = {"name": rename, "no-name": remove, "close": lambda _now, _value: back}
    return sharing.name_dialog(_("Your friend’s name"), facts, friend.name, joined(buttons), replies)
