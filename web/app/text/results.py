"""How a game ended, and what to share about it."""

from app.text.language import _, later, ngettext
from mahjong_connect.records.kinds import Record
from mahjong_connect.records.score import Score, read_pace

from . import names
from .play import tiles_left

_SQUARES = 7
# What a race came to: whether the player was ahead, and by what.
_VERDICTS = {
    ("tiles", True): later("You got further."),
    ("tiles", False): later("You did not get as far."),
    ("help", True): later("You used less help."),
    ("help", False): later("You used more help."),
    ("time", True): later("You were faster."),
    ("time", False): later("You were slower."),
}


def facts(score: Score, *, timed: bool) -> str:
    """Labels, not a sentence: the tiles left, the time and the help."""
    time = _("Time: {time}", time=names.duration(score.millis)) if timed else ""
    return names.dotted(tiles_left(score.left) if score.left else "", time, help_used(score))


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
            return _(_VERDICTS[measure, own < other]) if timed or measure != "time" else ""
    return _("It is a tie.")


def shared(title: str, score: Score | None, *, timed: bool) -> str:
    """The text to send to a friend. It gives away nothing about the board."""
    if score is None:
        return "\n".join((title, _("Can you clear this board?")))
    emoji = "🀄" if score.left else "✅" if score.help else "✨"
    lines = [title, f"{emoji} {facts(score, timed=timed)}", _pace_squares(score.pace)]
    if score.traps:
        row = "".join("🟩" if avoided else "🟥" for avoided in score.traps)
        # Note: a trap is a pair that joins, but makes the board impossible to clear.
        lines.append(_("Traps: {squares}", squares=row))
    return "\n".join(filter(None, lines))


def _pace_squares(pace: str) -> str:
    """A square for each part of the game: quick, slow or very slow for this player."""
    times = read_pace(pace)
    count = min(_SQUARES, len(times))
    parts = [times[len(times) * part // count : len(times) * (part + 1) // count] for part in range(count)]
    means = [sum(part) / len(part) for part in parts]
    usual = sorted(means)[count // 2] if means else 0
    return "".join("🟧" if mean > 1.8 * usual else "🟨" if mean > 1.2 * usual else "🟩" for mean in means)
