"""The words of the statistics panel and of an import."""

import datetime

from app.settings import Settings
from mahjong_connect.days import CLEAN, LOST, WON
from mahjong_connect.records import Record, Records

from . import names
from .names import counted, duration

NO_WINS = "Your winning times will be charted here."
NOTHING_TO_IMPORT = "Everything in this file is here already."

_OUTCOMES = {WON: "won", CLEAN: "won clean", LOST: "lost"}
_SETTINGS = {
    "size": "board size",
    "style": "style",
    "theme": "theme",
    "tiles": "tile set",
    "corners": "corner marks",
    "sound": "sound",
    "twins": "twin highlights",
    "takeover": "pick take-over",
    "letters": "single-letter keys",
    "verdict": "live verdict",
}


def recent_wins(record: Record) -> str:
    times = record.recent_millis
    if not times:
        return NO_WINS
    listed = ", ".join(map(duration, times))
    return (
        f"Last {counted(len(times), 'win')}, oldest first: {listed}. Best of these: {duration(min(times))}."
    )


def chart_caption(record: Record) -> str:
    times = record.recent_millis
    return f"Last {counted(len(times), 'win')}: best {duration(min(times))}, latest {duration(times[-1])}"


def calendar_day(day: datetime.date, mark: str, *, is_today: bool) -> str:
    return f"{names.date(day)}, {_OUTCOMES.get(mark, 'not played yet' if is_today else 'missed')}"


def countdown(minutes: int, local_time: str) -> str:
    hours, minutes = divmod(minutes, 60)
    return f"Next board in {f'{hours} h ' if hours else ''}{minutes} min, at {local_time} your time"


def import_plan(records: Records, merged: Records, settings: Settings, imported: Settings) -> list[str]:
    lines = [
        _record_change(names.kind(kind), records.of(kind), record) for kind, record in merged.kinds.items()
    ]
    if added := merged.days.played - records.days.played:
        lines.append(f"The calendar gains {counted(added, 'day')}.")
    before = settings.by_name()
    if changed := [_SETTINGS[name] for name, value in imported.by_name().items() if value != before[name]]:
        lines.append(f"These settings change: {', '.join(changed)}.")
    return [line for line in lines if line]


def _record_change(name: str, here: Record, merged: Record) -> str:
    if merged == here:
        return ""
    if merged.played == here.played:
        return f"{name}: keeps its {counted(here.played, 'game')} and gains the file’s bests."
    figures = f"{merged.played} played, {merged.won} won, streak {merged.streak}"
    replaced = (
        f", in place of the {counted(here.played, 'game')} here, whose bests stay" if here.played else ""
    )
    return f"{name}: {figures}{replaced}."
