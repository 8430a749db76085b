"""The scene of the game on screen."""

from typing import TYPE_CHECKING

from app import language
from app.background import searches
from app.commands import COMMANDS
from app.language import _, ngettext
from app.review import findings
from app.words import names
from app.words import play as words

from . import review, statistics
from .markup import button, icon, joined, tag
from .scene import Ending, Scene
from .viewpoint import Viewpoint

if TYPE_CHECKING:
    from app.session import Session

_SMALL_CELEBRATION, _BIG_CELEBRATION = 7, 21  # tiles


def at_rest(session: "Session", view: Viewpoint) -> Scene:
    """The part of the scene that a reload brings back."""
    game, mode, settings = session.game, session.mode, session.settings
    scene = Scene(view, game.board)
    scene.flags |= {
        "theme": settings.theme,
        "corners": "on" if settings.corners else "off",
        "sound": "on" if settings.sound else "off",
        "mode": mode.name,
        "tab": mode.name,
        "phase": game.phase,
        "state": "paused" if game.paused else "playing",
        "turned": "yes" if view.turned else "no",
    }
    scene.texts |= {
        "tiles": str(len(game.board.tiles)),
        "clock": names.duration(game.millis or 0),
        "status": "",
    }
    _toolbar(session, scene)
    scene.highlight("hint", game.hinted)
    scene.highlight("better", game.advice)
    if game.board.slide:
        scene.shown |= {"slide", f"slide-{game.board.slide}"}
    mode.describe(game, scene)
    if game.over and (ending := mode.ending(game, view)):
        _card(session, ending, scene)
    elif not game.over:
        scene.texts["status"] = "" if game.paused else words.situation(game) or scene.texts["status"]
        if findings.can_review(session) and not game.paused:
            scene.html["offer"] = button(_("Where did I go wrong?"), "review")
        elif settings.offer_tiles and not (game.paused or game.hinted):
            mode.offer_tiles(scene)
    scene.show(paused=game.paused)
    return scene


def live(session: "Session", view: Viewpoint, remark: str | None = None) -> Scene:
    """The scene at rest, with all that lasts only as long as the page."""
    play, game, scene = session.play, session.game, at_rest(session, view)
    scene.flags["faces"] = "shown" if session.readable else "hidden"
    scene.texts["notice"] = session.notice
    if remark:
        scene.texts["status"] = remark
        scene.shown.discard("tile-offer")
    _picks(session, scene)
    _warnings(session, scene)
    statistics.add_numbers(session, scene)
    if session.shows_verdict and not game.paused:
        searched = searches.search(session, game.played).key in session.jobs.results
        status = "searching" if game.verdict.status == "unknown" and not searched else game.verdict.status
        scene.flags["verdict"], scene.texts["verdict"] = status, words.verdict(status)
        scene.alerts["verdict"] = scene.texts["verdict"] if status == "dead" else ""
        scene.show(verdict=True)
    if game.over:
        review.add_summary(session, scene)
    if play.waiting:
        scene.flags["awaiting"] = play.waiting.purpose
        scene.texts["status"] = words.waiting(play.waiting.purpose)
    if play.review and not game.paused:
        review.add_review(session, scene)
    if not play.dealing:
        scene.disabled |= {
            name for name, found in COMMANDS.items() if found.when and play.state not in found.when
        }
    if dialog := session.dialog:
        scene.dialog = dialog.name
        scene.values |= {name: value for name, value in vars(session.settings).items() if value is not None}
        scene.values["language"] = language.formats.tag
        dialog.describe(scene)
    return scene


def _toolbar(session: "Session", scene: Scene) -> None:
    """What is left is a badge, and what is used is plain text, so that the two never look alike."""
    game = session.game

    def used(count: int) -> str:
        # Note: under a button, how many hints or undos the player has used. Very short.
        return ngettext("{count} used", "{count} used", count) if count else ""

    def left(count: int) -> str:
        # Note: under a button, how many hints or shuffles the player still has. Very short.
        return ngettext("{count} left", "{count} left", count)

    scene.texts |= {"undos": used(game.undos), "shuffles": left(game.shuffles_left)}
    if game.hint_limit is None:
        scene.texts["hints"] = used(game.hints)
    else:
        scene.texts["hints-left"] = left(game.hint_limit - game.hints)
    able = {"hint": game.can_hint, "shuffle": game.can_shuffle, "undo": game.can_undo, "redo": game.can_redo}
    able |= {"pause": not game.over, "retry": session.mode.can_retry(game)}
    scene.disabled |= {name for name in able if not able[name]}
    scene.pressed |= {
        (name, "") for name, on in (("pause", game.paused), ("mute", not session.settings.sound)) if on
    }
    scene.show(shuffle=game.shuffle_limit)


def _card(session: "Session", ending: Ending, scene: Scene) -> None:
    main, *others = ending.buttons
    scene.texts |= {"ending": ending.headline, "facts": ending.facts, "status": ""}
    scene.html |= {"ending-more": ending.more, "main-button": main, "other-buttons": joined(others)}
    scene.flags["card"] = session.game.phase
    scene.show(ending=True)
    if session.game.phase == "won" or ending.special:
        faces = list(dict.fromkeys(session.game.first.tiles.values()))
        count = _BIG_CELEBRATION if ending.special else _SMALL_CELEBRATION
        tiles = (icon(f"{scene.view.tiles}-{faces[index % len(faces)]}", "tile") for index in range(count))
        scene.html["celebration"] = joined(tiles)
        scene.sounds["record"] = ending.special and session.game.id
        scene.flags["celebration"] = "big" if ending.special else "small"


def _picks(session: "Session", scene: Scene) -> None:
    play, tiles = session.play, session.game.board.tiles
    if play.picked:
        scene.marks.add((play.picked, "picked"))
    if source := play.twins_of or (session.settings.twins and play.picked):
        scene.marks.update(
            (cell, "twin") for cell in tiles if tiles[cell] == tiles[source] and cell != play.picked
        )


def _warnings(session: "Session", scene: Scene) -> None:
    warnings = list(filter(None, [*session.store.warnings, session.link_fault]))
    if warnings:
        scene.html["warnings"] = joined(tag("p", text) for text in warnings)
    if offer := session.language_offer:
        scene.html["language-offer"] = button(
            offer[1], "language", offer[0], lang=offer[0], class_="pill primary"
        )
    scene.flags["warnings"] = "on" if warnings or offer else "off"
