"""Export, import and reset."""

from typing import TYPE_CHECKING

from app import language
from app.language import _, later
from app.saves import history
from app.saves.backup import Backup
from app.screen.markup import joined, tag
from app.screen.scene import Dialog, Scene
from app.screen.viewpoint import Viewpoint

from .command import command

if TYPE_CHECKING:
    from app.session import Session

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


def exported(session: "Session") -> str:
    return session.store.backup_file.write(_here(session))


def offer_import(session: "Session", data: bytes | None) -> None:
    """Show what a file would change, or what is wrong with it. None is a file that could not be read."""
    session.catch_up()
    try:
        if data is None:
            raise ValueError(_("That file could not be read."))
        offered = session.store.backup_file.read(data)
        session.store.backup_file.check_room(_merged(session, offered, same_games=False))
    except ValueError as error:
        refusal = joined(tag("li", line) for line in (str(error), _("Nothing was changed.")))
        session.dialog = Dialog("import", lambda scene: scene.html.update({"import-plan": refusal}))
    else:
        _preview(session, offered, "other")
    session.settle()


@command("answer", keeps_dialog=True)
def _answer(session: "Session", choice: str) -> None:
    if session.dialog:
        session.dialog.answer(choice.partition("=")[2])


@command("reset")
def _ask_to_reset(session: "Session", _value: str) -> None:
    def reset() -> None:
        store = session.store
        store.records.update(lambda records: records.cleared())
        store.history.update(lambda _old: ())
        store.mistakes.update(lambda _old: ())
        session.notice = _outcome(session, _("Your statistics and progress are deleted."))

    session.dialog = Dialog("reset", confirm=reset)


def _preview(session: "Session", offered: Backup, doubt: str) -> None:
    """The preview and the import are one calculation, so they cannot differ."""
    same_games = doubt == "same"

    def describe(scene: Scene) -> None:
        lines = _changes(
            session, _here(session), _merged(session, offered, same_games=same_games), scene.view
        )
        in_doubt = session.store.records.value.in_doubt(offered.records)
        scene.html["import-plan"] = joined(
            tag("li", line) for line in lines or [_("Everything in this file is here already.")]
        )
        scene.values["doubt"] = doubt
        scene.show(import_doubt=in_doubt, import_changes=bool(lines) or in_doubt)

    def confirm() -> None:
        store, merged = session.store, _merged(session, offered, same_games=same_games)
        store.records.update(lambda _old: merged.records)
        store.settings.update(lambda _old: merged.settings)
        store.history.update(lambda _old: merged.history)
        session.catch_up()
        session.notice = _outcome(session, _("The file is imported."))

    session.dialog = Dialog("import", describe, confirm, lambda answer: _preview(session, offered, answer))


def _here(session: "Session") -> Backup:
    store = session.store
    store.history.refresh()
    return Backup(store.records.value, store.settings.value, store.history.value)


def _merged(session: "Session", offered: Backup, *, same_games: bool) -> Backup:
    here = _here(session)
    settings = here.settings.importing(offered.settings)
    games = (mode.saved() for mode in session.modes.values() if mode.offers_verdict)
    if any(game and game.begun and not (game.over or game.watched) for game in games):
        # It would turn a game in progress into one with help.
        settings = settings.changed(verdict=here.settings.verdict and settings.verdict)
    records = here.records.merged(offered.records, same_games=same_games)
    return Backup(records, settings, history.merged(here.history, offered.history))


def _changes(session: "Session", before: Backup, after: Backup, view: Viewpoint) -> list[str]:
    lines = [
        line
        for mode in session.modes.values()
        for line in mode.import_preview(before.records, after.records, view)
    ]
    if {game.id for game in after.history} != {game.id for game in before.history}:
        lines.append(_("More games are added to your lists of times."))
    old, new = vars(before.settings), vars(after.settings)
    if changed := [_(label) for name, label in _SETTINGS.items() if old[name] != new[name]]:
        lines.append(_("These settings change: {list}.", list=language.formats.listed(changed)))
    return lines


def _outcome(session: "Session", done: str) -> str:
    store = session.store
    if store.records.stored and store.settings.stored and store.history.stored:
        return done
    return _("This browser cannot save the change. It lasts only until you close this tab.")
