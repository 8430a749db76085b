"""Arcade: a run of levels against the clock. Its rules are the engine's."""

from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, Self

from app.background.jobs import Job
from app.commands.command import command
from app.language import _, ngettext
from app.saves import fields as check
from app.saves.fields import Fields, number
from app.saves.format import Json
from app.saves.game import MOST_SHUFFLES
from app.saves.records import Part, Records
from app.screen.markup import Markup, button, figures, icon, joined, tag
from app.screen.scene import Ending, Scene
from app.screen.viewpoint import Viewpoint
from app.words import names
from mahjong_connect import Cell
from mahjong_connect.arcade import COMBO_MILLIS, FULL_COMBO, LEVELS, Run
from mahjong_connect.dealing.dealer import deal_steps
from mahjong_connect.game import Game, Phase
from mahjong_connect.records.tally import Tally

from .mode import Mode, review_button

if TYPE_CHECKING:
    from app.session import Session

_URGENT_SECONDS = 10
# A screen reader is told the time as it passes these.
_WARNING_SECONDS = (5, 10, 30, 60)


@dataclass(frozen=True)
class ArcadeGame(Game):
    """One level of a run. As practice it has no time limit and no points."""

    run: Run = field(default_factory=Run.start)

    @property
    def hint_limit(self) -> int:
        return self.run.hints

    @property
    def shuffle_limit(self) -> int:
        return self.run.shuffles

    @property
    def undo_to(self) -> int:
        return -1

    @property
    def time_is_up(self) -> bool:
        return bool(self.board.tiles) and not (self.practice or self.run.time_left(self.millis or 0))

    @property
    def phase(self) -> Phase:
        return "lost" if self.time_is_up else super().phase

    @property
    def run_begun(self) -> bool:
        return not self.practice and (self.begun or self.over or self.run.level > 1)

    @property
    def run_over(self) -> bool:
        return self.phase == "lost" or (self.over and self.run.level == len(LEVELS))

    @property
    def run_with_bonus(self) -> Run:
        """The run, with the time bonus once the level is cleared."""
        return self.run.cleared(self.millis or 0) if self.phase == "won" and not self.practice else self.run

    def play(self, a: Cell, b: Cell) -> Self:
        after = super().play(a, b)
        return after if self.practice else replace(after, run=self.run.after_pair(self.millis or 0))


@dataclass(frozen=True)
class Best:
    runs: Tally = field(default_factory=Tally)
    best_score: int = 0
    furthest: int = 0  # level

    def merged(self, other: "Best") -> "Best":
        runs = self.runs.merged(other.runs, {})
        return Best(runs, max(self.best_score, other.best_score), max(self.furthest, other.furthest))


def _read_best(fields: Fields) -> Best:
    score, furthest = fields.get("best_score", check.count), fields.get("furthest", number(len(LEVELS)))
    return Best(check.tally(fields.part("runs")), score or 0, furthest or 0)


BEST = Part(
    Best(),
    lambda fields: fields.maybe("arcade", _read_best) or Best(),
    lambda best: {"arcade": vars(best) | {"runs": check.written_tally(best.runs)}},
    Best.merged,
)


class Arcade(Mode[ArcadeGame]):
    name, game_type, part, link_fields = "arcade", ArcadeGame, BEST, ("arcade",)

    def read_game(self, fields: Fields, game: ArcadeGame) -> ArcadeGame:
        part = fields.part("run")
        limits = {"level": number(len(LEVELS), least=1), "shuffles": number(MOST_SHUFFLES - len(LEVELS))}
        found = {name: part.get(name, limits.get(name, check.count)) for name in vars(game.run)}
        run = Run(**{name: value for name, value in found.items() if value is not None})
        # A run whose level or time was damaged must not set a record.
        return replace(game, run=run, practice=found["level"] is None or found["deadline"] is None)

    def write_game(self, game: ArcadeGame) -> Json:
        return {"run": asdict(game.run)}

    def resumed(self, game: ArcadeGame) -> ArcadeGame:
        return replace(game, paused=True) if game.millis is not None and not game.over else game

    def new_game(self) -> None:
        self.session.start(self, self._level(Run.start(), self.saved()))

    def next_level(self, game: ArcadeGame) -> None:
        if job := self._next_level(game):
            self.session.start(self, job, abandons=False)

    def practise(self, level: int) -> None:
        """Play one level alone, if it has been reached."""
        if 1 <= level <= max(self.records.of(BEST).furthest, 1):
            self.session.start(self, self._level(Run.start(level), None, practice=True))

    def can_retry(self, game: ArcadeGame) -> bool:
        return game.practice and game.begun

    def retry(self, game: ArcadeGame) -> None:
        self.practise(game.run.level)

    def address(self, game: ArcadeGame) -> str:
        return "#arcade"

    def cost_of_abandoning(self, game: ArcadeGame) -> str | None:
        # Note: a run is one attempt at Arcade's 13 levels. It is not a race.
        return _("This run will end here.") if game.run_begun and not game.run_over else None

    def next_tick(self, game: ArcadeGame, millis: int) -> int:
        if game.practice:
            return super().next_tick(game, millis)
        left, run = game.run.time_left(millis), game.run
        combo_ends = run.last_pair_at + COMBO_MILLIS + 1 - millis if run.combo_at(millis) else 1000
        return min(left % 1000 or min(left, 1000), combo_ends)

    def tick(self, game: ArcadeGame) -> None:
        """Saved every second, so that killing the tab wins no time."""
        if self.session.clock.running and not game.practice:
            self.session.keep(game)

    def jobs(self, game: ArcadeGame) -> list[Job[ArcadeGame]]:
        return [self._next_level(game) or self._level(Run.start(), game)] if game.over else []

    def points(self, game: ArcadeGame) -> int:
        return game.run.score

    def should_count(self, game: ArcadeGame, *, abandoned: bool) -> bool:
        return game.run_begun and (game.run_over or abandoned)

    def counted_before(self, game: ArcadeGame) -> bool:
        return self.records.has(game.id) and not game.run_over

    def with_progress(self, game: ArcadeGame, records: Records) -> Records:
        best = records.of(BEST)
        further = game.run_begun and not game.run_over and game.run.level > best.furthest
        return records.changed(BEST, replace(best, furthest=game.run.level)) if further else records

    def with_result(self, game: ArcadeGame, records: Records) -> Records:
        best = records.of(BEST)
        runs = best.runs.after(records.origin, won=game.run_over and game.phase == "won")
        return records.changed(BEST, best.merged(Best(runs, game.run_with_bonus.score, game.run.level)))

    def import_preview(self, before: Records, after: Records, view: Viewpoint) -> list[str]:
        counts = (f"{label}: {count}" for label, _stat, count in _figures(after.of(BEST)))
        return [] if before.of(BEST) == after.of(BEST) else [names.dotted(_("Arcade"), *counts)]

    def describe_statistics(self, scene: Scene) -> None:
        best, before = self.records.of(BEST), self.records_before(self.session.game)
        new = ["best-score"] if before and before.of(BEST).best_score != best.best_score else []
        opener = tag("div", button(_("Arcade: against the clock"), "arcade"), class_="actions")
        scene.html["figures-arcade"] = joined(
            [tag("h3", _("Arcade")), figures(*_figures(best), new=new), opener]
        )

    def describe(self, game: ArcadeGame, scene: Scene) -> None:
        scene.flags["tab"] = "journey"
        slide = scene.view.slide(game.board.slide) if game.board.slide else ""
        scene.texts |= {
            "title": names.dotted(_("Practice") if game.practice else _("Arcade"), slide),
            "list": _("Levels"),
        }
        scene.stats |= {"level": game.run.level, "score": game.run_with_bonus.score}
        scene.show(
            new_game=True, list=True, level=True, clock=self.session.settings.clock or not game.practice
        )
        if not game.practice:
            self._describe_run(game, scene)
        if self._next_level(game):
            scene.shown.add(f"demo-{LEVELS[game.run.level].slide}")

    def ending(self, game: ArcadeGame, view: Viewpoint) -> Ending:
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
            before = self.records_before(game)
            best = bool(before and score > before.of(BEST).best_score)
            facts = names.dotted(headline if best else "", _summary(game))
            buttons = [new_run, review, button(_("Share"), "share")]
            return Ending(
                _("New best score!") if best else headline, facts, buttons, best or game.phase == "won"
            )
        facts = names.dotted(
            _("Time bonus: +{points}", points=score - game.run.score), _("Score: {points}", points=score)
        )
        coming = _(
            "Next level: {slide}. You get one more hint and shuffle.", slide=view.slide(LEVELS[level].slide)
        )
        return Ending(
            headline,
            facts,
            [button(_("Next level"), "next-level"), review],
            more=tag("p", coming, class_="quiet"),
        )

    def show_list(self) -> None:
        def body(scene: Scene) -> Markup:
            furthest, view = max(self.records.of(BEST).furthest, 1), scene.view.classic
            buttons = (
                button(
                    joined([names.number(number), icon(f"slide-{view.slide_name(level.slide)}")]),
                    "arcade-level",
                    number,
                    class_=None,
                    aria_label=names.dotted(_("Level {number}", number=number), view.slide(level.slide)),
                    aria_disabled=str(number > furthest).lower(),
                )
                for number, level in enumerate(LEVELS, 1)
            )
            note = _("Practise any level that you have reached, with no time limit.")
            return joined(
                [tag("p", note, class_="quiet"), tag("div", *buttons, class_="numbers", data_arrows="true")]
            )

        self.show_sheet(lambda: _("Levels"), body)

    def share(self, game: ArcadeGame) -> tuple[str, str]:
        if not game.run_over or game.practice:
            return self.challenge(game)
        cleared = game.run.level - (game.phase != "won")
        squares = "🟩" * cleared + "⬜" * (len(LEVELS) - cleared)
        title = names.dotted(_("Mahjong Connect"), _("Arcade"))
        return f"{title}\n{_summary(game)}\n{squares}", "#arcade"

    def _next_level(self, game: ArcadeGame) -> Job[ArcadeGame] | None:
        if game.phase != "won" or game.practice or game.run_over:
            return None
        return self._level(game.run_with_bonus.next_level(game.hints, game.shuffles), game)

    def _level(self, run: Run, after: ArcadeGame | None, *, practice: bool = False) -> Job[ArcadeGame]:
        level = LEVELS[run.level - 1]
        return self.job_to_deal(
            ("level", run, after.id if after else object()),
            lambda: deal_steps(level.size, self.session.platform.entropy(), level.style, level.slide),
            run=run,
            style=level.style,
            practice=practice,
            # Only the first level waits for a pick: later ones would be studied for free.
            millis=0 if run.level > 1 and not practice else None,
        )

    def _describe_run(self, game: ArcadeGame, scene: Scene) -> None:
        run, millis, playing = game.run, game.millis or 0, not game.over
        seconds = -(-run.time_left(millis) // 1000)
        combo, multiplier = (run.combo_at(millis), run.multiplier(millis)) if playing else (0, 1)
        broken, urgent = playing and run.combo > 1 and not combo, playing and seconds <= _URGENT_SECONDS
        scene.show(time_bar=True, score=True)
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
            scene.texts["status"] = _("Each pair gives you time. Quick pairs score more.")


def _figures(best: Best) -> list[tuple[str, str, int]]:
    return [
        # Note: heads the number of attempts at Arcade. It does not mean races.
        (_("Runs"), "runs", best.runs.played),
        (_("Best score"), "best-score", best.best_score),
        (_("Furthest level"), "furthest-level", best.furthest),
    ]


def _summary(game: ArcadeGame) -> str:
    level = _("Level {number} of {levels}", number=game.run.level, levels=len(LEVELS))
    return names.dotted(_("Score: {points}", points=game.run_with_bonus.score), level)


@command("arcade-level")
def _practise(session: "Session", level: str) -> None:
    session.mode_of(Arcade).practise(int(level))
