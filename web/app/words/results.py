"""How a game ended, and what to share about it."""

import datetime

from app import language
from app.language import _, ngettext
from mahjong_connect.game import Game
from mahjong_connect.records.days import CLEAN, Score
from mahjong_connect.records.totals import Record

from . import names
from .names import duration


def heading(game: Game) -> str:
    if game.phase == "won":
        return _("A clean win!") if game.clean else _("You won!")
    return _("Game lost")


def summary(game: Game, score: Score) -> str:
    text = outcome(score)
    if score.left:
        text = ngettext(
            "No pair and no shuffle is left, with {count} tile to go.",
            "No pair and no shuffle is left, with {count} tiles to go.",
            score.left,
        )
    return " ".join([text, _("This was practice.")]) if game.practice else text


def outcome(score: Score) -> str:
    time = duration(score.millis)
    if score.left:
        result = ngettext(
            "{count} tile left after {time}.", "{count} tiles left after {time}.", score.left, time=time
        )
    else:
        result = _("Cleared in {time}.", time=time)
    return f"{result} {_help(score)}"


def feats(before: Record, after: Record) -> str:
    found = []
    if after.best_millis != before.best_millis:
        found.append(_("New best time!"))
    elif after.best_clean_millis != before.best_clean_millis:
        found.append(_("New best clean time!"))
    if after.best_streak > max(before.best_streak, 1):
        found.append(
            ngettext("New best streak: {count} win!", "New best streak: {count} wins!", after.best_streak)
        )
    return " ".join(found)


def daily_cost(day: datetime.date, today: datetime.date, streak: int) -> str:
    loss = (
        _("Today’s game will count as a loss, and it has no second try.")
        if day == today
        else _("This is the game of {date}. It will count as a loss for that day.", date=names.date(day))
    )
    end = ngettext("Your streak of {count} day will end.", "Your streak of {count} days will end.", streak)
    return f"{loss} {end}" if streak else loss


def target(challenge: Score) -> str:
    if challenge.left:
        return ngettext("To beat: {count} tile left", "To beat: {count} tiles left", challenge.left)
    return _("Time to beat: {time}", time=duration(challenge.millis))


def comparison(ours: Score, theirs: Score) -> str:
    lead = theirs.millis // 1000 - ours.millis // 1000
    if ours.left != theirs.left:
        verdict = _("You got further.") if ours.left < theirs.left else _("They got further.")
    elif ours.left or not lead:
        verdict = _("It is a tie.")
    else:
        time = duration(abs(lead) * 1000)
        verdict = (
            _("You were {time} faster.", time=time) if lead > 0 else _("You were {time} slower.", time=time)
        )
    sender = _("The sender: {result}", result=outcome(theirs))
    return f"{sender} {verdict}"


def shared_day(day: datetime.date, score: Score | None, *, streak: int, practice: bool) -> str:
    date = day.isoformat()
    lines = [
        _("Mahjong Connect {date} (practice)", date=date)
        if practice
        else _("Mahjong Connect {date}", date=date)
    ]
    if score:
        lines += [_with_emoji(score), squares(score)]
    if streak > 1:
        lines.append("🔥 " + ngettext("{count} day in a row", "{count} days in a row", streak))
    return "\n".join(filter(None, lines))


def squares(score: Score) -> str:
    """Traps avoided and fallen into, with nothing about where they lay."""
    row = "".join("🟩" if avoided else "🟥" for avoided in score.traps or ())
    return _("Traps: {squares}", squares=row or 0) if score.traps is not None else ""


def shared_board(score: Score | None) -> str:
    if score is None:
        return _("Mahjong Connect: can you clear this board?")
    return "\n".join((_("Mahjong Connect"), _with_emoji(score), _("Can you beat that on the same board?")))


def _with_emoji(score: Score) -> str:
    return f"{'🀄' if score.left else '✨' if score.mark == CLEAN else '✅'} {outcome(score)}"


def _help(score: Score) -> str:
    used = {
        ngettext("{count} hint", "{count} hints", score.hints): score.hints,
        ngettext("{count} undo", "{count} undos", score.undos): score.undos,
        ngettext("{count} shuffle", "{count} shuffles", score.shuffles): score.shuffles,
        _("the live verdict"): score.watched,
    }
    if not any(used.values()):
        return _("No hint, undo or shuffle.")
    return _(
        "Help used: {list}.", list=language.formats.listed(name for name, count in used.items() if count)
    )
