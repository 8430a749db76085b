"""Everything round the board, as plain data. The stylesheet decides what each flag shows."""

from typing import NamedTuple

from app.controller import Controller
from app.table import Table
from app.words import names, results
from app.words import play as words
from app.words.names import Viewpoint


class Scene(NamedTuple):
    flags: dict[str, str]  # data attributes of <html>
    texts: dict[str, str]  # by data-text
    enabled: dict[str, bool]  # by data-needs


def at_rest(table: Table) -> Scene:
    """What the next visit opens on."""
    game, settings, millis = table.game, table.settings, table.clock.millis
    hinted_in_vain = game.hinted and game.outlook == "dead"
    flags = {
        "theme": settings.theme,
        "corners": _switch(settings.corners),
        "sound": _switch(settings.sound),
        "phase": game.phase,
        "mode": "play",
        "reviewable": _switch(bool(game.moves and (hinted_in_vain or game.phase in ("stuck", "lost")))),
        "verdict": "off",
    }
    texts = {
        "title": words.title(game, table.challenge, today=table.world.today()),
        "tiles": str(len(game.board.tiles)),
        "clock": names.duration(millis),
        "hints": str(game.hints),
        "shuffles": str(game.shuffles_left),
        "undos": str(game.undos),
        "status": words.situation(game),
        "feats": "",
    }
    if game.over:
        texts["ending"] = results.heading(game)
        texts["summary"] = results.summary(game, millis)
        texts["comparison"] = results.comparison(game, millis, table.challenge) if table.challenge else ""
        texts["share"] = results.SHARE_DAY if game.day else results.SHARE_BOARD
    enabled = {
        "hint": not game.over,
        "shuffle": game.can_shuffle,
        "undo": game.can_undo,
        "redo": bool(game.undone) and not game.over,
        "pause": not game.over,
        "retry": game.begun,
    }
    return Scene(flags, texts, enabled)


def live(controller: Controller, view: Viewpoint, remark: str | None) -> Scene:
    """The scene at rest, with all that lasts only as long as the page."""
    table, game = controller.table, controller.table.game
    flags, texts, enabled = scene = at_rest(table)
    texts["status"] = words.WAITING[table.wait.purpose] if table.wait else remark or texts["status"]
    if table.settings.verdict and not game.over:
        flags["verdict"] = "searching" if controller.backstage.searching else game.outlook
        texts["verdict"] = words.VERDICTS[flags["verdict"]]
    if table.record_before_win:
        texts["feats"] = results.feats(table.record_before_win, table.records.of(table.kind))
    if table.paused:
        flags["mode"], texts["status"] = "paused", remark or ""
        enabled.update(hint=False, shuffle=False, undo=False, redo=False)
    elif table.review:
        flags["mode"], texts["status"] = "review", ""
        texts["lesson-heading"], texts["lesson"] = words.review(table.review, view)
    elif controller.changing_board:
        flags["mode"] = "dealing"
    return scene


def _switch(on: object) -> str:
    return "on" if on else "off"
