"""The review's part of the scene."""

from app.model import Context, Markup, Scene, Status
from app.model.play import Reviewing
from app.review import findings, pace, words
from app.review.step import Step
from app.text import _, charts, names
from app.text.markup import joined, route

_REPLAY_MILLIS = 800


def add_summary(now: Context, scene: Scene) -> None:
    """The page hooks of a finished game."""
    if searches := now.game.searches:
        scene.stats["slowest-move"] = searches.index(max(searches)) + 1
    if (traps := findings.traps_found(now)) is not None:
        scene.stats["traps"] = sum(step.topic == "avoided" for step in traps)


def add_review(now: Context, review: Reviewing, scene: Scene) -> None:
    """The board, the counter and the toolbar all belong to the step on show."""
    game, steps = now.game, findings.steps(now)
    step, timed = findings.on_show(now), now.settings.clock
    heading, text = words.step(step, game, timed=timed)
    if step.topic == "seen" and any(kept.board == step.board for kept in now.stored.read_mistakes()):
        text += " " + _("This mistake is kept in Puzzles, to try again after the game.")
    scene.show_board(step.board)
    scene.marks = set()
    scene.highlight("played", step.bad)
    scene.highlight("better", step.good)
    scene.highlight("highlighted", step.highlighted)
    scene.flags |= {"state": "reviewing", "topic": step.topic.replace(" ", "-"), "card": "review"}
    scene.texts |= {
        "review-heading": heading,
        "review": text,
        "review-step": f"{review.step + 1}/{len(steps)}" if review.move is None and len(steps) > 1 else "",
    }
    if not review.replaying:
        scene.alerts["review"] = f"{heading}. {text} {words.places(step, scene.view)}"
    scene.html |= {"review-lines": _lines(step), "offer": joined([]), "celebration": joined([])}
    scene.messages[Status.REVIEW] = ""
    scene.hide("ending", "verdict", "tile-offer")
    scene.show("review")
    scene.show("play-on", when=findings.way_back(now))
    if review.replaying:
        scene.pressed.add(("replay", ""))
        scene.changes_in = _REPLAY_MILLIS
    scene.show("next-step", when=len(steps) > 1 or review.move is not None)
    _pace(now, scene, game.removed_on(step.board), steps)


def _pace(now: Context, scene: Scene, at: int, steps: list[Step]) -> None:
    game, history = now.game, now.stored.read_history()
    usual = pace.usual(history, game)
    marks = [(move, "bulb") for move, timing in enumerate(game.timings) if timing.hinted]
    marks += [(game.removed_on(start), "crossing") for start, _moves in game.stretches[1:]]
    marks += [
        (game.removed_on(step.board), "cross") for step in steps if step.topic in ("seen", "unseen", "fatal")
    ]
    at = min(at, game.removed)
    scene.html["strip"] = charts.strip(game.searches or [0] * game.removed, at, usual, marks)
    scene.values["move"] = f"{at + 1}/{game.removed + 1}"
    if usual and now.settings.clock:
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
