"""The scene of the game on screen."""

from itertools import cycle, islice

from app.model import Context, Scene, Status, Viewpoint
from app.model.commands import COMMANDS
from app.modes import MODES
from app.modes.mode import Ending
from app.review import findings
from app.review.verdicts import verdict_job
from app.text import _, names, ngettext
from app.text import play as words
from app.text.markup import button, face_art, joined, tag
from mahjong_connect.board import freeing

from . import review

_SMALL_CELEBRATION, _BIG_CELEBRATION = 7, 21  # tiles


def at_rest(now: Context, view: Viewpoint) -> Scene:
    """The part of the scene that a reload brings back."""
    game, mode, settings = now.game, MODES[now.game.mode], now.settings
    scene = Scene(view, changes_in=1000 - (game.millis or 0) % 1000)
    scene.flags |= {
        "theme": settings.theme,
        "corners": "on" if settings.corners else "off",
        "sound": "on" if settings.sound else "off",
        "mode": game.mode,
        "tab": game.mode,
        "phase": game.phase,
        "state": "paused" if game.paused else "playing",
        "turned": "yes" if view.turned else "no",
    }
    scene.show_board(game.board)
    scene.show("keys", when="key" in game.first.specials.values())
    scene.texts["clock"] = names.duration(game.millis or 0)
    scene.art.add(settings.tiles)
    scene.show("tile-offer", when=settings.offer_tiles)
    _toolbar(now, scene)
    scene.highlight("hint", game.hinted)
    scene.highlight("better", game.advice)
    if game.board.slide:
        scene.show("slide")
        scene.show_slide("slide", game.board.slide)
    mode.describe(now, game, scene)
    if game.paused:
        scene.show("paused")
        scene.messages[Status.CARD] = ""
    elif not game.over:
        _advice(now, scene)
    elif ending := mode.ending(now, game, view):
        _card(now, ending, scene)
    return scene


def live(now: Context, view: Viewpoint, remark: str | None = None) -> Scene:
    """The scene at rest, with all that lasts only as long as the page."""
    play, game, scene = now.play, now.game, at_rest(now, view)
    scene.flags["faces"] = "shown" if now.readable else "hidden"
    scene.changes_in = scene.changes_in if now.clock_runs else None
    if remark:
        scene.messages[Status.REMARK] = remark
    _picks(now, scene)
    if now.shows_verdict and not game.paused:
        asked = verdict_job(game, game.played).key in now.results
        status = "checking" if game.verdict.status == "unknown" and not asked else game.verdict.status
        scene.flags["verdict"], scene.texts["verdict"] = status, _(words.VERDICTS[status])
        scene.alerts["verdict"] = scene.texts["verdict"] if status == "dead" else ""
        scene.show("verdict")
    if game.over:
        review.add_summary(now, scene)
    if play.waiting:
        scene.flags["awaiting"], scene.messages[Status.WAITING] = play.waiting, _(words.WAITING[play.waiting])
    if play.review and not game.paused:
        review.add_review(now, play.review, scene)
    if (state := play.state) != "dealing":
        scene.disabled |= {name for name, found in COMMANDS.items() if found.when and state not in found.when}
    return scene


def _advice(now: Context, scene: Scene) -> None:
    if situation := words.situation(now.game):
        scene.messages[Status.SITUATION] = situation
    if findings.can_review(now):
        scene.html["offer"] = button(_("Where did I go wrong?"), "review")


def _toolbar(now: Context, scene: Scene) -> None:
    """What is left is a badge, and what is used is plain text, so that the two never look alike."""
    game = now.game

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
    able |= {"pause": not game.over, "retry": game.can_retry}
    scene.disabled |= {name for name in able if not able[name]}
    scene.pressed |= {
        (name, "") for name, on in (("pause", game.paused), ("mute", not now.settings.sound)) if on
    }
    scene.show("shuffle", when=game.shuffle_limit)


def _card(now: Context, ending: Ending, scene: Scene) -> None:
    game, (main, *others) = now.game, ending.buttons
    # A win's card takes the toolbar's place.
    if game.phase == "won" and "new-game" in scene.shown and '"new-game"' not in joined(ending.buttons):
        others.append(button(_("New game"), "new-game"))
    scene.texts |= {"ending": ending.headline, "facts": ending.facts}
    scene.html |= {"ending-more": ending.more, "main-button": main, "other-buttons": joined(others)}
    scene.flags["card"], scene.messages[Status.CARD] = game.phase, ""
    scene.show("ending")
    scene.hide("tile-offer")
    if game.phase == "won" or ending.special:
        faces = dict.fromkeys(game.first.tiles.values())
        count = _BIG_CELEBRATION if ending.special else _SMALL_CELEBRATION
        tiles = (
            tag("div", face_art(scene.view.tiles, face), class_="tile")
            for face in islice(cycle(faces), count)
        )
        scene.html["celebration"] = ending.prize or joined(tiles)
        scene.flags["prize"] = "on" if ending.prize else ""
        scene.sounds["record"] = ending.special and game.id
        scene.flags["celebration"] = "big" if ending.special else "small"


def _picks(now: Context, scene: Scene) -> None:
    play, tiles = now.play, now.game.board.tiles
    if play.picked:
        scene.marks.add((play.picked, "picked"))
    if play.examined:
        scene.highlight("highlighted", freeing(now.game.board, play.examined))
    if source := play.twins_of or (now.settings.twins and play.picked):
        scene.highlight(
            "twin", (cell for cell in tiles if tiles[cell] == tiles[source] and cell != play.picked)
        )
