"""How a game ended, and what to share about it."""

import datetime

from app.text.language import _, later, ngettext
from mahjong_connect.records.kinds import Record
from mahjong_connect.records.score import Score, read_pace

from . import names
from .play import tiles_left

_SQUARES = 7
_FAST, _SLOW = 5_000, 10_000  # milliseconds a pair
# What a race came to: whether the player was ahead, and by what.
_VERDICTS = {
    ("tiles", True): later("You got further."),
    ("tiles", False): later("You did not get as far."),
    ("help", True): later("You used less help."),
    ("help", False): later("You used more help."),
    ("time", True): later("You were faster."),
    ("time", False): later("You were slower."),
    ("race", True): later("You won the race."),
    ("race", False): later("You lost the race."),
}


def facts(score: Score, *, timed: bool) -> str:
    """Labels, not a sentence: the tiles left, the time and the help."""
    time = _("Time: {time}", time=names.duration(score.millis)) if timed else ""
    practice = _("Practice") if score.practice else ""
    return names.dotted(practice, tiles_left(score.left) if score.left else "", time, help_used(score))


def help_used(score: Score) -> str:
    used = {
        ngettext("{count} hint", "{count} hints", score.hints): score.hints,
        ngettext("{count} undo", "{count} undos", score.undos): score.undos,
        ngettext("{count} shuffle", "{count} shuffles", score.shuffles): score.shuffles,
        # Note: the player had the setting on that tells if the board can still be cleared.
        _("Warnings on"): score.watched,
    }
    # Note: with no hint, undo or shuffle.
    return names.dotted(*(name for name, count in used.items() if count)) or _("Without help")


def new_record(before: Record, after: Record, *, timed: bool) -> str:
    if timed and after.best_millis != before.best_millis:
        return _("New best time!")
    if timed and after.best_clean_millis != before.best_clean_millis:
        return _("New best time without help!")
    if after.best_streak > max(before.best_streak, 1):
        return ngettext("{count} win in a row!", "{count} wins in a row!", after.best_streak)
    return ""


def days_in_a_row(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)


def comparison(ours: Score, theirs: Score, *, timed: bool) -> str:
    """Getting further comes first, then less help, and only then time."""
    for measure, own, other in zip(("tiles", "help", "time"), ours.rank, theirs.rank, strict=True):
        if own != other:
            return _(_VERDICTS["race" if measure == "time" and not timed else measure, own < other])
    return _("It is a tie.")


def day_title(day: datetime.date) -> str:
    return " ".join((_("Mahjong Connect"), names.game_number(day) or str(day)))


def shared(title: str, score: Score | None, *, timed: bool) -> str:
    """At most three lines, for someone who may never have seen the game. They give no move away."""
    invitation = _("Can you clear this board?")
    if score is None:
        return f"{title}\n{invitation}"
    if score.left:
        outcome = "🀄 " + names.dotted(_("I did not clear the board"), tiles_left(score.left))
    else:
        time = names.duration(score.millis)
        cleared = _("I cleared the board in {time}", time=time) if timed else _("I cleared the board")
        outcome = f"{'✅' if score.help else '✨'} {names.dotted(cleared, help_used(score))}"
    squares = _pace_squares(score.pace) if timed and not score.left else ""
    # Note: {squares} is a row of coloured squares, one for each part of the game.
    pace = _("My speed: {squares} (🟩 fast, 🟥 slow)", squares=squares)
    heading = names.dotted(title, _("Practice") if score.practice else "")
    return "\n".join((heading, outcome, pace if squares else invitation))


def _pace_squares(pace: str) -> str:
    """A square for each part of the game. The limits are the same for everyone."""
    times = read_pace(pace)
    count = min(_SQUARES, len(times))
    parts = [times[len(times) * part // count : len(times) * (part + 1) // count] for part in range(count)]
    means = (sum(part) / len(part) / 2 for part in parts)
    return "".join("🟩" if mean < _FAST else "🟨" if mean < _SLOW else "🟥" for mean in means)
