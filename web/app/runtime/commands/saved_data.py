"""Export, the progress link, import and reset."""

from functools import partial

from app.model import Answer, Context, Records, Scene, Viewpoint, command, history
from app.model.answers import Banner, Change, Dialog, choose
from app.model.links import Link
from app.modes import SECTIONS
from app.saves import progress_link, records
from app.saves.backup import Backup, BackupFile
from app.text import _, language, later
from app.text.markup import button, joined, tag

from .games import opening

RECORDS = records.format_of([section.saved_as for section in SECTIONS])
_FILE = BackupFile(RECORDS)
_SETTINGS = {
    "size": later("Board size"),
    "style": later("Difficulty"),
    "slide": later("Sliding"),
    "theme": later("Theme"),
    "tiles": later("Tiles"),
    "corners": later("Numbers in the corners"),
    "sound": later("Sound and vibration"),
    "clock": later("Show the clock"),
    "twins": later("Highlight the twins of the picked tile"),
    "takeover": later("Tapping a different tile picks it instead"),
    "letters": later("Letter keys as shortcuts"),
    "verdict": later("Tell me if the board can still be cleared"),
    "name": later("Your name"),
}


def exported(now: Context) -> str:
    return _FILE.write(_here(now))


def offer_import(data: bytes | None, now: Context) -> Answer:
    """Show what a file would change, or what is wrong with it. None is a file that could not be read."""
    try:
        if data is None:
            raise ValueError(_("That file could not be read."))
        offered = _FILE.read(data)
        _FILE.check_room(_merged(now, offered, same_games=False))
    except ValueError as error:
        refusal = joined(tag("li", line) for line in (str(error), _("Nothing was changed.")))
        return Dialog("import", lambda _now, scene: scene.html.update({"import-plan": refusal}))
    return _preview(offered, _("Everything in this file is here already."), _("The file is imported."))


def progress_fragment(now: Context) -> str:
    return progress_link.write(RECORDS, now.records)


def offer_link(now: Context, link: Link) -> Answer:
    offered = Backup(progress_link.read(RECORDS, link["progress"]), now.settings)
    _FILE.check_room(_merged(now, offered, same_games=False))
    return _preview(offered, _("Everything in this link is here already."), _("Your progress is added."))


def warn_of_sweeping(now: Context) -> Answer:
    """Once, and only when there is something to lose."""
    if not (now.settings.offer_link and now.records.parts):
        return None
    text = _(
        "This browser may delete your progress after a week away. "
        "Keep a link to it, or add the game to your home screen."
    )
    return [
        choose(offer_link=False),
        Banner(text, button(_("Progress link"), "progress-link", class_="pill primary")),
    ]


@command("reset")
def _ask_to_reset(_now: Context, _value: str) -> Answer:
    done = _("Your statistics and progress are deleted.")
    reset = Change(Records.cleared, history=lambda _old: (), mistakes=lambda _old: (), done=done)
    return Dialog("reset", replies={"confirm-reset": lambda _now, _value: reset})


def _preview(offered: Backup, nothing_new: str, done: str, doubt: str = "other") -> Answer:
    """The preview and the import are one calculation, so they cannot differ."""
    merged = partial(_merged, offered=offered, same_games=doubt == "same")

    def describe(now: Context, scene: Scene) -> None:
        lines, in_doubt = _changes(now, merged(now), scene.view), now.records.in_doubt(offered.records)
        scene.show("import-doubt", when=in_doubt)
        scene.show("import-changes", when=lines or in_doubt)
        lines = lines or [nothing_new]
        scene.html["import-plan"], scene.values["doubt"] = joined(tag("li", line) for line in lines), doubt

    def confirm(now: Context, _value: str) -> Answer:
        new, game = merged(now), now.game
        change = Change(
            lambda _old: new.records, lambda _old: new.settings, lambda _old: new.history, done=done
        )
        # An untouched level gives way to the player's new place.
        return [change, None if game.timed or game.begun else opening(game.mode)]

    def answer(_now: Context, choice: str) -> Answer:
        return _preview(offered, nothing_new, done, choice.removeprefix("doubt="))

    return Dialog("import", describe, {"confirm-import": confirm, "answer": answer})


def _here(now: Context) -> Backup:
    return Backup(now.records, now.settings, now.stored.read_history())


def _merged(now: Context, offered: Backup, *, same_games: bool) -> Backup:
    here = _here(now)
    settings = here.settings.importing(offered.settings)
    if any(game.offers_verdict and game.begun and not game.watched for game in now.games_in_progress()):
        # It would turn a game in progress into one with help.
        settings = settings.changed(verdict=here.settings.verdict and settings.verdict)
    statistics = here.records.merged(offered.records, same_games=same_games)
    return Backup(statistics, settings, history.merged(here.history, offered.history))


def _changes(now: Context, after: Backup, view: Viewpoint) -> list[str]:
    before, lines = _here(now), []
    for section in SECTIONS:
        part = section.saved_as.part
        if before.records.of(part) != after.records.of(part):
            lines += section.changes(now, before.records.of(part), after.records.of(part), view)
    if {game.id for game in after.history} != {game.id for game in before.history}:
        lines.append(_("More games are added to your lists of times."))
    old, new = vars(before.settings), vars(after.settings)
    if changed := [_(label) for name, label in _SETTINGS.items() if old[name] != new[name]]:
        lines.append(_("These settings change: {list}.", list=language.formats.listed(changed)))
    return lines
