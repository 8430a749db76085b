"""Arcade's part of the statistics: stored, and shown."""

from app.model import Context, Scene, Viewpoint
from app.modes.mode import Section
from app.saves import Fields, Json
from app.saves import fields as check
from app.saves.fields import number
from app.saves.records import PartFormat
from app.text import _, names
from app.text.markup import Figure, button, joined, section, tag
from mahjong_connect.arcade import LEVELS

from .rules import BEST, Best


def _read_best(fields: Fields) -> Best:
    score, furthest = fields.get("best_score", check.count), fields.get("furthest", number(len(LEVELS)))
    return Best(check.tally(fields.part("runs")), score or 0, furthest or 0)


def _write(best: Best) -> Json:
    return {"arcade": vars(best) | {"runs": check.written_tally(best.runs)}}


def _counts(best: Best) -> list[Figure]:
    return [
        # Note: heads the number of attempts at Arcade. It does not mean races.
        (_("Runs"), "runs", best.runs.played),
        (_("Best score"), "best-score", best.best_score),
        (_("Furthest level"), "furthest-level", best.furthest),
    ]


def _changes(_now: Context, _before: Best, after: Best, _view: Viewpoint) -> list[str]:
    return [names.with_figures(_("Arcade"), _counts(after))]


def _figures(now: Context, scene: Scene) -> None:
    best = now.records.of(BEST)
    new = ["best-score"] if now.stored.before(now.game, BEST).best_score != best.best_score else []
    opener = tag("div", button(_("Arcade: against the clock"), "arcade"), class_="actions")
    scene.html["figures-arcade"] = joined([section(_("Arcade"), _counts(best), new=new), opener])


_SAVED_AS = PartFormat(BEST, lambda fields: fields.maybe("arcade", _read_best) or Best(), _write, {})
SECTION = Section(_SAVED_AS, _changes, _figures)
