"""Journey: shaped levels with stones and slides. It never lets the player go on in a lost position."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from app import language
from app.background import searches
from app.background.jobs import Job
from app.commands.command import command
from app.language import _, later
from app.links import Link
from app.saves import fields as check
from app.saves.fields import Fields
from app.saves.format import Json
from app.saves.records import Records
from app.screen.markup import Markup, button, figures, icon, joined, tag
from app.screen.scene import Ending, Scene
from app.screen.viewpoint import Viewpoint
from app.words import names
from mahjong_connect import Board, Cell, Verdict
from mahjong_connect.game import Phase
from mahjong_connect.journey import COUNT, level, stuck_after

from . import journey_map
from .journey_map import chapter_of, count_stars, is_finished, stars_text
from .mode import review_button
from .numbered import UNMARKED, Numbered, NumberedGame, marks_part

if TYPE_CHECKING:
    from app.session import Session

_FINGER = 44  # pixels of screen that a row needs, with its share of the controls


@dataclass(frozen=True)
class JourneyGame(NumberedGame):
    number: int = 1
    blunders: int = 0

    @property
    def phase(self) -> Phase:
        return "lost" if self.verdict.status == "dead" else super().phase

    @property
    def undo_to(self) -> int:
        """One undo leaves a lost position, even if more pairs went before the solver noticed."""
        if not (dead := self.dead_since):
            return self.played - 1
        return max((at for at in range(dead) if self.positions[at].verdict.solution), default=0)

    @property
    def stuck_tiles(self) -> frozenset[Cell]:
        """Those that the last pair has left stuck for good."""
        return (
            stuck_after(self.positions[self.played - 1].board, self.moves[-1]) if self.played else frozenset()
        )

    @property
    def stars(self) -> int:
        return 1 + (not self.hints) + (not self.blunders)

    def play(self, a: Cell, b: Cell) -> Self:
        after = super().play(a, b)
        if after.verdict.status == "clearable" or not after.stuck_tiles:
            return after
        return replace(after.learn(Verdict("dead"), after.played), blunders=self.blunders + 1)

    def rewind(self, kept: int) -> Self:
        """Taking a pair back is free, and Redo does not offer a losing one again."""
        back = super().rewind(kept)
        return replace(back, practice=False, positions=back.positions[: self.dead_since])


class Journey(Numbered[JourneyGame]):
    name, game_type, link_fields = "journey", JourneyGame, ("level", "journey")
    field, count, cleared_marks = "level", COUNT, "123"
    part = marks_part("journey", cleared_marks, COUNT)
    # Note: the tab of the 300 levels.
    tab = later("Journey")

    def board(self, number: int) -> Board:
        return level(number).board

    def no_such_board(self, text: str) -> str:
        return _("There is no level “{text}”. They go from 1 to {last}.", text=text, last=COUNT)

    def read_game(self, fields: Fields, game: JourneyGame) -> JourneyGame:
        # If the number is damaged, the board tells which level it is.
        number = super().read_game(fields, game).number or next(
            (number for number in range(1, COUNT + 1) if level(number).code == game.first.code()), 1
        )
        return replace(game, number=number, blunders=fields.get("blunders", check.count) or 0)

    def write_game(self, game: JourneyGame) -> Json:
        return {**super().write_game(game), "blunders": game.blunders}

    def open(self) -> None:
        """The level in progress, or else the first one that is not cleared."""
        game, session = self.saved(), self.session
        if game and (game.phase != "won" or session.starting):  # a reload keeps the card of a win
            session.enter(self)
        else:
            self.start(self.next_number(0))

    def open_link(self, link: Link) -> None:
        if "level" in link:
            super().open_link(link)
        else:
            self.open()

    def next_level(self, game: JourneyGame) -> None:
        if game.phase == "won":
            self.start(game.number + 1 if game.number < COUNT else self.next_number(0))

    def jobs(self, game: JourneyGame) -> Iterator[Job[Any]]:
        # Pairs may have gone before the verdict came, so the fatal one may be an earlier one.
        if (dead := game.dead_since) and game.positions[dead - 1].verdict.status == "unknown":
            yield searches.search(self.session, dead - 1)
        key = "map", self.records.of(self.part), game.number, language.formats
        yield Job(key, lambda: journey_map.prepare(self.marks, self._present_level()))

    def with_result(self, game: JourneyGame, records: Records) -> Records:
        return self.with_mark(records, game.number, str(game.stars))

    def import_preview(self, before: Records, after: Records, view: Viewpoint) -> list[str]:
        if before.of(self.part) == after.of(self.part):
            return []
        return [names.dotted(_("Journey"), stars_text(count_stars(after.of(self.part))))]

    def describe_statistics(self, scene: Scene) -> None:
        cleared = COUNT - self.marks.count(UNMARKED)
        numbers = figures(
            (_("Levels cleared"), "cleared", cleared), (_("Stars"), "stars", count_stars(self.marks))
        )
        scene.html["figures-journey"] = joined([tag("h3", _("Journey")), numbers])

    def turns_when(self, game: JourneyGame) -> str:
        """Levels are made upright. A picture lies down only where its cells would be too small to tap."""
        rows, cols = game.board.rows, game.board.cols
        if rows <= cols:
            return "not all"
        low = f" and (max-height: {(rows + 1) * _FINGER}px)" if level(game.number).picture else ""
        return f"(orientation: landscape){low}"

    def describe(self, game: JourneyGame, scene: Scene) -> None:
        super().describe(game, scene)
        scene.flags["table"] = str(chapter_of(game.number))
        scene.texts |= {"title": _("Level {number}", number=game.number), "undos": ""}
        # Note: a noun, for the overview of Journey's levels.
        scene.texts["list"] = _("Map")
        if game.phase == "lost":
            stuck = game.stuck_tiles
            scene.highlight("highlighted", stuck)
            scene.texts["status"] = scene.alerts["lost"] = (
                _("Now the highlighted tiles can never join.")
                if stuck
                else _("Now this level cannot be cleared.")
            )
            # Note: undoes the last pair.
            scene.html["offer"] = button(_("Take it back"), "undo", class_="pill primary")
        elif not game.begun:
            scene.texts["status"] = self._lesson(game)

    def ending(self, game: JourneyGame, view: Viewpoint) -> Ending | None:
        if game.phase != "won":
            return None
        chapter, before = chapter_of(game.number), self.records_before(game)
        finished = (
            before and is_finished(self.marks, chapter) and not is_finished(before.of(self.part), chapter)
        )
        missed = (
            _("A hint cost one star.") if game.hints else "",
            _("Stuck tiles cost one star.") if game.blunders else "",
        )
        stars = (icon("star", "icon won" if star < game.stars else "icon") for star in range(3))
        return Ending(
            _("Chapter {number} complete!", number=chapter)
            if finished
            else _("Level {number} cleared!", number=game.number),
            " ".join(filter(None, missed)),
            [button(_("Next level"), "next-level"), review_button(game), button(_("Map"), "list")],
            bool(finished),
            tag("p", *stars, class_="stars", role="img", aria_label=stars_text(game.stars)),
        )

    def show_list(self) -> None:
        def body(scene: Scene) -> Markup:
            scene.html["sheet-buttons"] = button(_("Arcade: against the clock"), "arcade")
            total = tag("p", stars_text(count_stars(self.marks)), class_="quiet")
            return joined([total, *journey_map.chapters(self.marks, self._present_level())])

        self.show_sheet(lambda: _("Journey"), body)

    def _present_level(self) -> int:
        game = self.saved()
        return game.number if game and game.phase != "won" else self.next_number(game.number if game else 0)

    def _lesson(self, game: JourneyGame) -> str:
        """Explains stones, sliding or pairing, until the player has cleared a level that has it."""
        cleared = [number for number, mark in enumerate(self.marks, 1) if mark != UNMARKED]
        if game.board.stones and not any(_board(number).stones for number in cleared):
            return _("Stones never leave, and no line can cross them.")
        if game.board.slide and not any(_board(number).slide for number in cleared):
            return _("On this level the tiles slide after each pair.")
        return "" if cleared else _("Pick two twin tiles that a line can join.")


@lru_cache(maxsize=COUNT)
def _board(number: int) -> Board:
    return level(number).board


@command("level")
def _choose_level(session: "Session", number: str) -> None:
    session.mode_of(Journey).choose(int(number))
