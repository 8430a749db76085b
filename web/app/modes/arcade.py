"""A run of levels against the clock. Its rules are the engine's."""

from dataclasses import replace

from app.jobs import Job
from app.language import _, later, ngettext
from app.round import Round
from app.scene import Scene
from app.words import names
from mahjong_connect.arcade import LEVELS, Run
from mahjong_connect.dealing.dealer import deal_steps
from mahjong_connect.game import Allowance, Game
from mahjong_connect.records.totals import ArcadeRecord, Records

from .mode import Mode

_URGENT_SECONDS = 10
# A screen reader is told the time as it passes these.
_WARNING_SECONDS = (5, 10, 30, 60)


class Arcade(Mode):
    name = saved_as = "arcade"
    title = later("Arcade")

    _last_run: tuple[str, ArcadeRecord, ArcadeRecord] | None = None

    def next(self, current: Round | None) -> Job[Round]:
        return self._level(Run.start(), current)

    def practice(self, level: int) -> Job[Round] | None:
        """One level alone, if it has been reached."""
        reached = 1 <= level <= max(self.store.records.value.arcade.furthest, 1)
        return self._level(Run.start(level), None, practice=True) if reached else None

    def again(self, current: Round) -> Job[Round] | None:
        return self.practice(_run(current).level) if current.game.practice else None

    def following(self, current: Round) -> Job[Round] | None:
        game = current.game
        if game.phase != "won" or game.practice or _ended(current):
            return None
        run = _run(current).cleared(current.millis or 0)
        return self._level(run.next_level(game.hints, game.shuffles), current)

    def ahead(self, current: Round) -> list[Job[Round]]:
        return [self.following(current) or self.next(current)] if current.game.over else []

    def after_pair(self, current: Round) -> tuple[Round, int]:
        if current.game.practice:
            return current, 0
        run = _run(current).after_pair(current.millis or 0)
        return replace(current, run=run), run.score - _run(current).score

    def time_left(self, current: Round) -> int | None:
        return None if current.game.practice else _run(current).time_left(current.millis or 0)

    def record(self, current: Round, records: Records) -> Records:
        if _ended(current):
            return self._counting(current, records)
        level = _run(current).level
        if not _begun(current) or level <= records.arcade.furthest:
            return records
        return replace(records, arcade=replace(records.arcade, furthest=level))

    def left(self, current: Round, records: Records, following: Round) -> Records:
        goes_on = not following.game.practice and _run(following).level > 1
        return records if goes_on else self._counting(current, records)

    def cost_of_leaving(self, current: Round) -> str | None:
        return _("This run will end here.") if _begun(current) and not _ended(current) else None

    def resumed(self, saved: Round) -> Round:
        return replace(saved, paused=True) if saved.millis is not None and not saved.game.over else saved

    def address(self, current: Round) -> str:
        return "#arcade"

    def describe(self, current: Round, scene: Scene) -> None:
        game, run = current.game, _run(current)
        scene.texts["title"] = " · ".join(
            [*[_("Practice")] * game.practice, scene.view.slide(game.board.slide)]
        )
        scene.texts["hints"] = str((game.allowance.hints or 0) - game.hints)
        scene.stats |= {"level": run.level, "score": _score(current)}
        scene.shown |= {"new-game", "shuffle", "levels", "hints-left"}
        if game.practice:
            scene.shown.add("clock")
        else:
            self._describe_time(current, scene)
        if game.over:
            self._describe_ending(current, scene)

    def shared(self, current: Round) -> tuple[str, str]:
        level, levels = _run(current).level, len(LEVELS)
        cleared = 0 if current.game.practice else level - (current.game.phase != "won")
        lines = (_("Mahjong Connect Arcade"), _summary(current), "🟩" * cleared + "⬜" * (levels - cleared))
        return "\n".join(lines), self.address(current)

    def _level(self, run: Run, after: Round | None, *, practice: bool = False) -> Job[Round]:
        level, allowance = LEVELS[run.level - 1], Allowance(run.hints, run.shuffles, undo=False)

        def make(game: Game) -> Round:
            game = replace(game, style=level.style, allowance=allowance, practice=practice)
            # Only the first level waits for a pick: later ones would be studied for free.
            return Round(game, millis=0 if run.level > 1 and not practice else None, run=run)

        return self.dealing(
            ("level", run, after.game.id if after else object()),
            lambda: deal_steps(level.size, self.platform.entropy(), level.style, level.slide),
            make,
        )

    def _counting(self, current: Round, records: Records) -> Records:
        if not _begun(current):
            return records
        won = _ended(current) and current.game.phase == "won"
        after = records.after_run(current.game.id, _score(current), _run(current).level, won=won)
        if after is not records:
            self._last_run = current.game.id, records.arcade, after.arcade
        return after

    def _describe_time(self, current: Round, scene: Scene) -> None:
        run, millis, playing = _run(current), current.millis or 0, not current.game.over
        seconds = -(-run.time_left(millis) // 1000)
        multiplier = run.multiplier(millis) if playing else 1
        scene.shown |= {"time-bar", "score", "countdown"}
        scene.time_bar = run.time_left(millis) / LEVELS[run.level - 1].millis
        scene.texts |= {"clock": names.duration(seconds * 1000), "multiplier": f"×{multiplier}"}
        scene.flags |= {
            "multiplier": str(multiplier),
            "urgent": "on" if playing and seconds <= _URGENT_SECONDS else "off",
        }
        if playing and (mark := next((mark for mark in _WARNING_SECONDS if seconds <= mark), None)):
            scene.texts["time-warning"] = ngettext("{count} second left.", "{count} seconds left.", mark)
        if current.millis is None:
            scene.texts["status"] = _(
                "Your first pick starts the bar. Each pair wins time, and quick pairs score more."
            )

    def _describe_ending(self, current: Round, scene: Scene) -> None:
        game, run, texts = current.game, _run(current), scene.texts
        won = game.phase == "won"
        texts |= {
            "next": _("Start a new run"),
            "retry": _("Practise this level again"),
            "share": _("Share result"),
        }
        if won:
            texts["ending"] = _("Level {level} cleared!", level=run.level)
        else:
            texts["ending"] = _("Time is up") if game.timed_out else _("No pair and no shuffle is left")
        if game.practice:
            scene.shown |= {"next", "retry"}
        elif _ended(current):
            scene.shown |= {"next", "share"}
            texts["summary"] = _summary(current)
            if won:
                texts["ending"] = _("Every level cleared!")
            if self._last_run and self._last_run[::2] == (game.id, self.store.records.value.arcade):
                texts["feats"] = _("New best score!") * (_score(current) > self._last_run[1].best_score)
        else:
            slide = LEVELS[run.level].slide
            scene.shown |= {"next-level", f"demo-{slide}"}
            texts["coming"] = _(
                "Next: {slide}. You gain a hint and a shuffle.", slide=scene.view.slide(slide)
            )
        if won and not game.practice:
            scene.shown.add("bonus")
            total = _score(current)
            texts |= {
                "pair-points": names.number(run.score),
                "bonus": f"+{names.number(total - run.score)}",
                "total": names.number(total),
            }


def _run(current: Round) -> Run:
    return current.run or Run.start()


def _score(current: Round) -> int:
    run, game = _run(current), current.game
    return run.cleared(current.millis or 0).score if game.phase == "won" and not game.practice else run.score


def _begun(current: Round) -> bool:
    return not current.game.practice and (current.game.begun or current.game.over or _run(current).level > 1)


def _ended(current: Round) -> bool:
    return current.game.phase == "lost" or (current.game.over and _run(current).level == len(LEVELS))


def _summary(current: Round) -> str:
    return ngettext(
        "{count} point, level {level} of {levels}",
        "{count} points, level {level} of {levels}",
        _score(current),
        level=_run(current).level,
        levels=len(LEVELS),
    )
