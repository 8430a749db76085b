"""From the state of play to the scene that shows it."""

from . import background, play
from .activities import Asking, Paused, Reviewing, Waiting
from .coach import Page
from .language import _, ngettext
from .scene import Scene
from .session import Session
from .words import coach as coach_words
from .words import names
from .words import play as words
from .words.names import Viewpoint

_NUMBER = "\0"


def at_rest(session: Session, view: Viewpoint) -> Scene:
    """What the next visit opens on."""
    state, settings = session.state, session.store.settings.value
    current, game = state.round, state.game
    flags = {
        "theme": settings.theme,
        "corners": "on" if settings.corners else "off",
        "sound": "on" if settings.sound else "off",
        "mode": state.mode.name,
        "door": state.mode.name,
        "phase": game.phase,
        "state": "paused" if current.paused else "playing",
    }
    texts = {
        "tiles": str(len(game.board.tiles)),
        "clock": names.duration(current.millis or 0),
        "hints": str(game.hints),
        "shuffles": str(game.shuffles_left),
        "undos": str(game.undos),
    }
    able = {"hint": game.can_hint, "shuffle": game.can_shuffle, "undo": game.can_undo, "redo": game.can_redo}
    scene = Scene(view, flags, texts, disabled={name for name in able if current.paused or not able[name]})
    state.mode.describe(current, scene)
    if game.board.slide:
        scene.shown |= {"slide", f"slide-{game.board.slide}"}
    if not settings.clock:
        scene.shown.discard("clock")
    if not (game.begun and (game.allowance.undo or game.practice)):
        scene.disabled.add("retry")
    if game.over:
        scene.shown.add("ending")
        scene.disabled.add("pause")
    if game.phase == "won" and not game.board.slide:
        scene.shown.add("counting-traps")  # their line has its place from the start, so that no button moves
    if current.paused:
        scene.shown.add("paused")
    elif play.can_review(state):
        scene.shown.add("offer")
    texts["status"] = (
        "" if current.paused or game.over else words.situation(current) or texts.get("status", "")
    )
    return scene


def live(session: Session, view: Viewpoint, remark: str | None = None) -> Scene:
    """The scene at rest, with all that lasts only as long as the page."""
    state, game = session.state, session.state.game
    scene = at_rest(session, view)
    scene.flags["state"] = state.activity.name
    scene.texts["status"] = remark or scene.texts["status"]
    if state.shows_verdict and "paused" not in scene.shown:
        searching = (
            game.verdict.status == "unknown" and background.search(state).key not in session.jobs.results
        )
        scene.flags["verdict"] = "searching" if searching else game.verdict.status
        scene.texts["verdict"] = words.verdict(scene.flags["verdict"])
        scene.shown.add("verdict")
    if game.phase == "won" and (pages := session.jobs.results.get(background.traps(state).key)) is not None:
        _traps(scene, pages)
    match state.activity:
        case Waiting(purpose):
            scene.flags["awaiting"], scene.texts["status"] = purpose, words.waiting(purpose)
        case Asking(if_no=before):
            scene.texts["abandon-cost"] = state.mode.cost_of_leaving(state.round) or ""
            scene.flags["state"] = before.name if isinstance(before, Paused) else scene.flags["state"]
        case Reviewing() as reviewing:
            _review(scene, session, reviewing)
    return scene


def _traps(scene: Scene, pages: tuple[Page, ...]) -> None:
    avoided = scene.stats["traps"] = sum(page.topic == "trap" for page in pages)
    # The number has an element of its own, wherever the language puts it.
    sentence = ngettext("You avoided {count} trap.", "You avoided {count} traps.", avoided, count=_NUMBER)
    if not pages:
        sentence = _("Traps along your way: {count}", count=_NUMBER)
    scene.texts["before-traps"], _number, scene.texts["after-traps"] = sentence.partition(_NUMBER)
    scene.shown |= {"traps", "trap-pages"} if pages else {"traps"}


def _review(scene: Scene, session: Session, reviewing: Reviewing) -> None:
    """The counters and the toolbar belong to the board on show."""
    page, game = reviewing.page, session.state.game
    scene.texts["review-heading"], scene.texts["review"] = coach_words.page(page, game, scene.view)
    scene.texts |= {
        "status": "",
        "tiles": str(len(page.board.tiles)),
        "review-step": f"{reviewing.at + 1}/{len(reviewing.pages)}",
    }
    scene.shown = (scene.shown - {"ending", "offer", "verdict"}) | {"review"}
    if page.rescue and game.can_undo:
        scene.shown.add("play-on")
    scene.disabled |= {"hint", "shuffle", "undo", "redo"}
    scene.disabled |= {
        name for name, end in (("back", 0), ("on", len(reviewing.pages) - 1)) if reviewing.at == end
    }
    scene.flags["topic"] = page.topic.replace(" ", "-")
