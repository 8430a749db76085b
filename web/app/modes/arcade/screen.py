"""A run on screen, its cards, and the list of its levels."""

from app.model import Context, Scene, Status, Viewpoint
from app.model.events import Shared
from app.modes.mode import Ending, invitation, review_button
from app.text import _, names, ngettext
from app.text.markup import button, icon, joined, tag
from mahjong_connect.arcade import COMBO_MILLIS, FULL_COMBO, LEVELS

from .rules import BEST, ArcadeGame

_URGENT_SECONDS = 10
# A screen reader is told the time as it passes these.
_WARNING_SECONDS = (5, 10, 30, 60)


def describe(now: Context, game: ArcadeGame, scene: Scene) -> None:
    scene.flags["tab"] = "journey"
    slide = names.slide(scene.view, game.board.slide) if game.board.slide else ""
    scene.texts["title"] = names.dotted(_("Practice") if game.practice else _("Arcade"), slide)
    scene.texts["list"] = _("Levels")
    scene.stats |= {"level": game.run.level, "score": game.run_with_bonus.score}
    scene.show("new-game", "list", "level")
    scene.show("clock", when=now.settings.clock or not game.practice)
    if not game.practice:
        _describe_run(game, scene)
    if game.run_goes_on:
        scene.show_slide("demo", LEVELS[game.run.level].slide)


def _describe_run(game: ArcadeGame, scene: Scene) -> None:
    run, millis, playing = game.run, game.millis or 0, not game.over
    seconds = -(-run.time_left(millis) // 1000)
    combo, multiplier = (run.combo_at(millis), run.multiplier(millis)) if playing else (0, 1)
    broken, urgent = playing and run.combo > 1 and not combo, playing and seconds <= _URGENT_SECONDS
    scene.show("time-bar", "score")
    scene.bars |= {
        "time": run.time_left(millis) / LEVELS[run.level - 1].millis,
        "combo": min(combo / FULL_COMBO, 1),
    }
    scene.texts |= {"clock": names.duration(seconds * 1000), "multiplier": f"×{multiplier}"}
    scene.flags |= {
        "multiplier": "broken" if broken else str(multiplier),
        "urgent": "on" if urgent else "off",
    }
    scene.sounds |= {"hurry": urgent and seconds, "combo broken": broken}
    if playing and (mark := next((mark for mark in _WARNING_SECONDS if seconds <= mark), None)):
        scene.alerts["time"] = ngettext("{count} second left.", "{count} seconds left.", mark)
    if game.millis is None:
        scene.messages[Status.TIP] = _("Each pair gives you time. Quick pairs score more.")

    left, combo_ends = run.time_left(millis), run.last_pair_at + COMBO_MILLIS + 1 - millis if combo else 1000
    scene.changes_in = min(left % 1000 or min(left, 1000), combo_ends)


def ending(now: Context, game: ArcadeGame, view: Viewpoint) -> Ending:
    level, score = game.run.level, game.run_with_bonus.score
    headline = _("Time is up") if game.time_is_up else _("No more pairs can join")
    if game.phase == "won":
        headline = (
            _("Every level cleared!")
            if game.run_over and not game.practice
            else _("Level {number} cleared!", number=level)
        )
    new_run, review = button(_("Start a new run"), "new-game"), review_button(game)
    if game.practice:
        return Ending(headline, _("Practice"), [new_run, review, button(_("Try again"), "retry")])
    if game.run_over:
        best = score > now.stored.before(game, BEST).best_score
        facts = names.dotted(headline if best else "", _summary(game))
        buttons = [new_run, review, button(_("Share"), "share")]
        return Ending(_("New best score!") if best else headline, facts, buttons, best or game.phase == "won")
    facts = names.dotted(
        _("Time bonus: +{points}", points=score - game.run.score), _("Score: {points}", points=score)
    )
    coming = _(
        "Next level: {slide}. You get one more hint and shuffle.",
        slide=names.slide(view, LEVELS[level].slide),
    )
    return Ending(
        headline,
        facts,
        [button(_("Next level"), "next-level"), review],
        more=tag("p", coming, class_="quiet"),
    )


def describe_list(now: Context, scene: Scene) -> None:
    furthest, view = max(now.records.of(BEST).furthest, 1), scene.view.classic
    buttons = (
        button(
            joined([names.number(number), icon(f"slide-{view.slide_name(level.slide)}")]),
            "arcade-level",
            number,
            class_=None,
            aria_label=names.dotted(_("Level {number}", number=number), names.slide(view, level.slide)),
            aria_disabled=str(number > furthest).lower(),
        )
        for number, level in enumerate(LEVELS, 1)
    )
    note = tag("p", _("Practise any level that you have reached, with no time limit."), class_="quiet")
    scene.texts["sheet-heading"] = _("Levels")
    scene.html["sheet"] = joined([note, tag("div", *buttons, class_="numbers", data_arrows="true")])


def share(now: Context, game: ArcadeGame) -> Shared:
    if not game.run_over or game.practice:
        return invitation(now, game)
    cleared = game.run.level - (game.phase != "won")
    squares = "🟩" * cleared + "⬜" * (len(LEVELS) - cleared)
    title = names.dotted(_("Mahjong Connect"), _("Arcade"))
    return Shared(f"{title}\n{_summary(game)}\n{squares}", game.address)


def _summary(game: ArcadeGame) -> str:
    level = _("Level {number} of {levels}", number=game.run.level, levels=len(LEVELS))
    return names.dotted(_("Score: {points}", points=game.run_with_bonus.score), level)
