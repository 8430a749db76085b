"""The classic game, in any size, difficulty and slide."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from app.background.jobs import Job
from app.commands.command import NOT_DEALING, command
from app.language import _, later
from app.saves.fields import Fields, one_of
from app.saves.format import Json
from app.saves.records import Records
from app.screen.markup import button, icon, joined, tag
from app.screen.scene import Dialog, Ending, Scene
from app.screen.viewpoint import Viewpoint
from app.settings import CHOICES, STILL
from app.words import names, results
from mahjong_connect.dealing.choices import SIZES
from mahjong_connect.dealing.dealer import deal_steps
from mahjong_connect.records.kinds import Kind

from . import kind_statistics
from .kind_statistics import KINDS
from .race import Race, RaceGame

if TYPE_CHECKING:
    from app.session import Session


@dataclass(frozen=True)
class ClassicGame(RaceGame):
    size: str = "medium"


class Classic(Race[ClassicGame]):
    name, key, game_type, part = "classic", "game", ClassicGame, KINDS
    # Note: the four tabs share one line on a phone: about 9 letters each. This is the ordinary game.
    tab = later("Classic")

    _dealt = 0  # games so far, which numbers the boards that are prepared in advance

    def read_game(self, fields: Fields, game: ClassicGame) -> ClassicGame:
        size = fields.get("size", one_of(SIZES))
        return replace(super().read_game(fields, game), size=size or game.size, practice=size is None)

    def write_game(self, game: ClassicGame) -> Json:
        return {"size": game.size, **super().write_game(game)}

    def new_game(self) -> None:
        self.start(self.session.settings.kind)

    def start(self, kind: Kind) -> None:
        """Deal this kind of board, and remember it for New game."""

        def remember() -> None:
            self._dealt += 1
            self.session.change_settings(size=kind.size, style=kind.style, slide=kind.slide or STILL)

        self.session.start(self, self._deal(kind), then=remember)

    def choose(self, **choice: str) -> None:
        """A choice deals at once, unless that kind of board is in play already."""
        kind, game = self.session.settings.changed(**choice).kind, self.saved()
        if (
            game
            and not (game.over or game.practice)
            and self.kind(game) == kind == self.session.settings.kind
        ):
            self.open()
        else:
            self.start(kind)

    def retry(self, game: ClassicGame) -> None:
        self.session.start(self, self.job_for(game.first, size=game.size, **self.retry_fields(game)))

    def jobs(self, game: ClassicGame) -> list[Job[ClassicGame]]:
        # Two, because a player who dislikes a board asks again at once.
        return [self._deal(self.session.settings.kind, skip) for skip in (0, 1)]

    def kind(self, game: ClassicGame) -> Kind:
        return Kind(game.size, game.style, game.board.slide)

    def with_result(self, game: ClassicGame, records: Records) -> Records:
        return records.changed(KINDS, records.of(KINDS).after(records.origin, self.kind(game), game.score))

    def title(self, game: ClassicGame, view: Viewpoint) -> str:
        return view.kind(self.kind(game))

    def describe(self, game: ClassicGame, scene: Scene) -> None:
        super().describe(game, scene)
        scene.show(tutorial=self.session.settings.welcome and not game.begun)

    def offer_tiles(self, scene: Scene) -> None:
        scene.show(tile_offer=True)
        scene.texts["status"] = _("Which tiles do you like?")

    def ending(self, game: ClassicGame, view: Viewpoint) -> Ending:
        ending, before, kind = super().ending(game, view), self.records_before(game), self.kind(game)
        timed = self.session.settings.clock
        new_record = before and results.new_record(
            before.of(KINDS).of(kind), self.records.of(KINDS).of(kind), timed=timed
        )
        return ending._replace(headline=new_record, special=True) if new_record else ending

    def import_preview(self, before: Records, after: Records, view: Viewpoint) -> list[str]:
        return kind_statistics.changes(before.of(KINDS), after.of(KINDS), view)

    def describe_statistics(self, scene: Scene) -> None:
        session, kind = self.session, self._kind_on_show()
        before = session.mode.records_before(session.game) or self.records
        scene.texts["kind"] = scene.view.kind(kind)
        record = self.records.of(KINDS).of(kind)
        scene.html["figures-classic"] = kind_statistics.six_figures(before.of(KINDS).of(kind), record)

    def describe_details(self, scene: Scene) -> None:
        kinds, games = self.records.of(KINDS), self.session.store.history.value
        scene.html["details-classic"] = kind_statistics.details(
            kinds, self._kind_on_show(), games, scene.view
        )

    def _kind_on_show(self) -> Kind:
        """That of the game on screen, unless the player has chosen another since it began."""
        session = self.session
        match self.statistics_choice:
            case (session.game.id, Kind() as chosen):
                return chosen
        return session.mode.kind(session.game) or session.settings.kind

    def _deal(self, kind: Kind, skip: int = 0) -> Job[ClassicGame]:
        session = self.session
        seed = session.first_seed if session.starting else None
        return self.job_to_deal(
            ("deal", kind, self._dealt + skip),
            lambda: deal_steps(kind.size, session.platform.entropy() if seed is None else seed, *kind[1:]),
            size=kind.size,
            style=kind.style,
        )


def _choose(part: str, session: "Session", value: str) -> None:
    if value not in CHOICES[part]:
        raise ValueError(f"unknown {part} {value!r}")
    session.mode_of(Classic).choose(**{part: value})


for _part in ("size", "style", "slide"):
    command(_part, NOT_DEALING)(partial(_choose, _part))


@command("choices")
def _show_choices(session: "Session", _value: str) -> None:
    def describe(scene: Scene) -> None:
        view, settings = scene.view.classic, session.settings
        scene.pressed.add(("style", settings.style))
        scene.html["slides"] = joined(
            button(
                joined([icon(f"slide-{seen}"), tag("span", _(title))]),
                "slide",
                view.slide_name(seen),
                class_=None,
                aria_pressed=str(view.slide_name(seen) == settings.slide).lower(),
            )
            for seen, title in names.SLIDES.items()
        )

    session.dialog = Dialog("choices", describe)


@command("kind")
def _show_kind(session: "Session", name: str) -> None:
    session.mode_of(Classic).statistics_choice = session.game.id, kind_statistics.BY_NAME[name]
