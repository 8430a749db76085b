"""The review's part of the scene."""

from typing import TYPE_CHECKING

from app.language import _
from app.review import findings, pace
from app.review.step import Step
from app.words import names
from app.words import review as words

from . import charts
from .markup import Markup, joined, route
from .scene import Scene

if TYPE_CHECKING:
    from app.session import Session


def add_summary(session: "Session", scene: Scene) -> None:
    """The page hooks of a finished game."""
    if searches := session.game.searches:
        scene.stats["slowest-move"] = searches.index(max(searches)) + 1
    if (traps := findings.traps_found(session)) is not None:
        scene.stats["traps"] = sum(step.topic == "avoided" for step in traps)


def add_review(session: "Session", scene: Scene) -> None:
    """The board, the counter and the toolbar all belong to the step on show."""
    game, review, steps = session.game, session.play.review, findings.steps(session)
    assert review
    step, timed = findings.on_show(session), session.settings.clock
    heading, text = words.step(step, game, timed=timed)
    scene.board, scene.marks = step.board, set()
    scene.highlight("played", step.bad)
    scene.highlight("better", step.good)
    scene.highlight("highlighted", step.highlighted)
    scene.flags |= {"state": "reviewing", "topic": step.topic.replace(" ", "-"), "card": "review"}
    scene.texts |= {
        "status": "",
        "tiles": str(len(step.board.tiles)),
        "review-heading": heading,
        "review": text,
        "review-step": f"{review.step + 1}/{len(steps)}" if review.move is None and len(steps) > 1 else "",
    }
    if not review.replaying:
        scene.alerts["review"] = f"{heading}. {text} {words.places(step, scene.view)}"
    scene.html |= {"review-lines": _lines(step), "offer": joined([]), "celebration": joined([])}
    scene.shown -= {"ending", "verdict", "tile-offer"}
    scene.show(review=True, play_on=findings.way_back(session))
    if review.replaying:
        scene.pressed.add(("replay", ""))
    if review.move is None:
        ends = {"previous-step": 0, "next-step": len(steps) - 1}
        scene.disabled |= {name for name, end in ends.items() if review.step == end}
    _pace(session, scene, game.removed_on(step.board), steps)


def _pace(session: "Session", scene: Scene, at: int, steps: list[Step]) -> None:
    game, history = session.game, findings.history(session)
    usual = pace.usual(history, session.mode.kind_name(game), game.id)
    marks = [(move, "bulb") for move, (_millis, hinted) in enumerate(game.timings) if hinted]
    marks += [(game.removed_on(start), "crossing") for start, _moves in game.stretches[1:]]
    marks += [
        (game.removed_on(step.board), "cross")
        for step in steps
        if step.topic in ("seen", "unseen", "mistake")
    ]
    at = min(at, game.removed)
    scene.html["strip"] = charts.strip(game.searches or [0] * game.removed, at, usual, marks)
    scene.values["move"] = f"{at + 1}/{game.removed + 1}"
    if usual and session.settings.clock:
        seconds = names.seconds(usual)
        scene.texts["usual"] = _("Dashed line: you usually find a pair in {seconds} s.", seconds=seconds)
    elif usual:
        scene.texts["usual"] = _("Dashed line: your usual pace.")
    scene.texts["blind-spot"] = words.blind_spot(pace.blind_spot_in(history))


def _lines(step: Step) -> Markup:
    """Only those that join on the board as it is shown."""
    pairs = [("played", step.bad), ("better", step.good), *(("open", pair) for pair in step.open)]
    lines = ((kind, step.board.route(*pair)) for kind, pair in pairs if pair)
    return joined(route(step.board, line, kind) for kind, line in lines if line)
