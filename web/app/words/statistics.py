"""The words of the statistics panel and of an import."""

import datetime

from app import language
from app.language import _, later, ngettext
from app.saves.backup import Backup
from mahjong_connect.records.days import CLEAN, LOST, WON
from mahjong_connect.records.totals import PERFECT, SOLVED, Record, Records

from . import names
from .names import Viewpoint, duration

_OUTCOMES = {WON: later("{date}, won"), CLEAN: later("{date}, won clean"), LOST: later("{date}, lost")}
_SETTINGS = {
    "size": later("board size"),
    "style": later("difficulty"),
    "slide": later("sliding"),
    "theme": later("theme"),
    "tiles": later("tile set"),
    "corners": later("corner marks"),
    "sound": later("sound"),
    "clock": later("clock"),
    "twins": later("twin highlights"),
    "takeover": later("pick take-over"),
    "letters": later("single-letter keys"),
    "verdict": later("the live verdict"),
}


def recent_wins(record: Record) -> str:
    times = record.recent_millis
    listed = ", ".join(map(duration, times))
    return _(
        "Recent wins, oldest first: {times}. Best of these: {best}.", times=listed, best=duration(min(times))
    )


def chart_caption(record: Record) -> str:
    times = record.recent_millis
    if not times:
        return _("Your winning times will be charted here.")
    return _(
        "Recent wins: best {best}, latest {latest}", best=duration(min(times)), latest=duration(times[-1])
    )


def calendar_day(day: datetime.date, mark: str, *, is_today: bool) -> str:
    unplayed = later("{date}, not played yet") if is_today else later("{date}, missed")
    return _(_OUTCOMES.get(mark, unplayed), date=names.date(day))


def daily_streak(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)


def countdown(minutes: int, local_time: str) -> str:
    hours, minutes = divmod(minutes, 60)
    if hours:
        return _(
            "Next board in {hours} h {minutes} min, at {time} your time",
            hours=hours,
            minutes=minutes,
            time=local_time,
        )
    return _("Next board in {minutes} min, at {time} your time", minutes=minutes, time=local_time)


def solved(records: Records) -> int:
    return records.puzzles.count(SOLVED) + records.puzzles.count(PERFECT)


def import_plan(here: Backup, merged: Backup, view: Viewpoint) -> list[str]:
    before, after = here.records, merged.records
    lines = [
        _(
            "{kind}: {played} played, {won} won, streak {streak}.",
            kind=view.kind(kind),
            played=record.games.played,
            won=record.games.won,
            streak=record.streak,
        )
        for kind, record in after.kinds.items()
        if _figures(record) != _figures(before.of(kind))
    ]
    if added := after.days.played - before.days.played:
        lines.append(ngettext("The calendar gains {count} day.", "The calendar gains {count} days.", added))
    elif after.days != before.days:
        lines.append(_("The calendar gains better results."))
    if (arcade := after.arcade) != before.arcade:
        runs, score, level = arcade.runs.played, arcade.best_score, arcade.furthest
        lines.append(
            _("Arcade: runs {runs}, best score {score}, level {level}.", runs=runs, score=score, level=level)
        )
    if after.puzzles != before.puzzles:
        lines.append(_("Puzzles: {solved} solved.", solved=solved(after)))
    old, new = vars(here.settings), vars(merged.settings)
    if changed := [_(label) for name, label in _SETTINGS.items() if old[name] != new[name]]:
        lines.append(_("These settings change: {list}.", list=language.formats.listed(changed)))
    return lines


def _figures(record: Record) -> dict[str, object]:
    """What the player sees of a record. Its origins may be renamed with no change to that."""
    return vars(record) | {"games": (record.games.played, record.games.won)}
