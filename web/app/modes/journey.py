"""Journey: shaped levels with stones and slides. It never lets the player go on in a lost position."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from app import language
from app.background import searches
from app.background.jobs import Job
from app.commands.command import command
from app.language import Formats, _, later, ngettext
from app.links import Link
from app.saves import fields as check
from app.saves.fields import Fields
from app.saves.format import Json
from app.saves.records import Records
from app.screen.markup import Markup, button, figures, icon, joined, outline, tag
from app.screen.scene import Ending, Scene
from app.screen.viewpoint import Viewpoint
from app.words import names
from mahjong_connect import Board, Cell, Verdict
from mahjong_connect.game import Phase
from mahjong_connect.journey import CHAPTER_LENGTH, COUNT, level, stuck_after
from mahjong_connect.work import Work

from .mode import review_button
from .numbered import UNMARKED, Numbered, NumberedGame, marks_part

if TYPE_CHECKING:
    from app.session import Session

_CHAPTERS = COUNT // CHAPTER_LENGTH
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
        """Out of a lost position in one step, however late the solver found it."""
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
    field, count, done = "level", COUNT, "123"
    part = marks_part("journey", done, COUNT)
    # Note: the tab of the 300 levels.
    tab = later("Journey")

    def board(self, number: int) -> Board:
        return level(number).board

    def no_such_board(self, text: str) -> str:
        return _("There is no level “{text}”. They go from 1 to {last}.", text=text, last=COUNT)

    def read_game(self, fields: Fields, game: JourneyGame) -> JourneyGame:
        # The board tells its level, should the number be damaged.
        number = super().read_game(fields, game).number or next(
            (number for number in range(1, COUNT + 1) if level(number).code == game.first.code()), 1
        )
        return replace(game, number=number, blunders=fields.get("blunders", check.count) or 0)

    def write_game(self, game: JourneyGame) -> Json:
        return {**super().write_game(game), "blunders": game.blunders}

    def open(self) -> None:
        """The level in progress, or else the first one that is not cleared."""
        game, session = self.saved(), self.session
        if game and (game.phase != "won" or not session.game.id):
            session.enter(self)
        else:
            self.start(self.next_number(0))

    def follow(self, link: Link) -> None:
        super().follow(link) if "level" in link else self.open()

    def next_level(self, game: JourneyGame) -> None:
        if game.phase == "won":
            self.start(game.number + 1 if game.number < COUNT else self.next_number(0))

    def work(self, game: JourneyGame) -> Iterator[Job[Any]]:
        # Pairs may have gone before the verdict came, so the fatal one may be an earlier one.
        if (dead := game.dead_since) and game.positions[dead - 1].verdict.status == "unknown":
            yield searches.search(self.session, dead - 1)
        yield Job(("map", self.records.of(self.part), game.number, language.formats), self._preparing_map)

    def with_result(self, game: JourneyGame, records: Records) -> Records:
        return self.marked(records, game.number, str(game.stars))

    def changes(self, before: Records, after: Records, view: Viewpoint) -> list[str]:
        if before.of(self.part) == after.of(self.part):
            return []
        return [names.dotted(_("Journey"), _stars_text(_stars(after.of(self.part))))]

    def describe_figures(self, scene: Scene) -> None:
        cleared = COUNT - self.marks.count(UNMARKED)
        numbers = figures(
            (_("Levels cleared"), "cleared", cleared), (_("Stars"), "stars", _stars(self.marks))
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
        scene.flags["table"] = str(_chapter_of(game.number))
        scene.texts |= {"title": _("Level {number}", number=game.number), "undos": ""}
        # Note: a noun, for the overview of Journey's levels.
        scene.texts["list"] = _("Map")
        if game.phase == "lost":
            stuck = game.stuck_tiles
            scene.highlight("lit", stuck)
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
        chapter, before = _chapter_of(game.number), self.records_before(game)
        finished = before and _finished(self.marks, chapter) and not _finished(before.of(self.part), chapter)
        missed = (
            _("A hint cost one star.") * bool(game.hints),
            _("Stuck tiles cost one star.") * bool(game.blunders),
        )
        return Ending(
            _("Chapter {number} complete!", number=chapter)
            if finished
            else _("Level {number} cleared!", number=game.number),
            " ".join(filter(None, missed)),
            [button(_("Next level"), "next-level"), review_button(game), button(_("Map"), "list")],
            bool(finished),
            tag(
                "p", *_star_icons(game.stars), class_="stars", role="img", aria_label=_stars_text(game.stars)
            ),
        )

    def show_list(self) -> None:
        def body(scene: Scene) -> Markup:
            scene.html["sheet-buttons"] = button(_("Arcade: against the clock"), "arcade")
            return joined([tag("p", _stars_text(_stars(self.marks)), class_="quiet"), *self._chapters()])

        self.show_sheet(lambda: _("Journey"), body)

    def _chapters(self) -> Iterator[Markup]:
        game, marks = self.saved(), self.marks
        present = (
            game.number if game and game.phase != "won" else self.next_number(game.number if game else 0)
        )
        for chapter in range(1, _CHAPTERS + 1):
            here = present if _chapter_of(present) == chapter else None
            yield _chapter(chapter, _marks_of(marks, chapter), here, language.formats)

    def _preparing_map(self) -> Work[None]:
        for number in range(1, COUNT + 1):
            if not number % 3:
                yield
            _shape(number)
        for _markup in self._chapters():
            yield

    def _lesson(self, game: JourneyGame) -> str:
        """One sentence for whatever the player has not cleared a level with yet."""
        cleared = [number for number, mark in enumerate(self.marks, 1) if mark != UNMARKED]
        if game.board.stones and not any(_board(number).stones for number in cleared):
            return _("Stones never leave, and no line can cross them.")
        if game.board.slide and not any(_board(number).slide for number in cleared):
            return _("On this level the tiles slide after each pair.")
        return "" if cleared else _("Pick two twins that a line can join.")


def _chapter_of(number: int) -> int:
    return (number - 1) // CHAPTER_LENGTH + 1


def _marks_of(marks: str, chapter: int) -> str:
    return marks.ljust(COUNT, UNMARKED)[(chapter - 1) * CHAPTER_LENGTH : chapter * CHAPTER_LENGTH]


def _finished(marks: str, chapter: int) -> bool:
    return UNMARKED not in _marks_of(marks, chapter)


def _stars(marks: str) -> int:
    return sum(map(int, marks.replace(UNMARKED, "")))


def _stars_text(stars: int) -> str:
    return ngettext("{count} star", "{count} stars", stars)


def _star_icons(stars: int) -> list[Markup]:
    return [icon("star", "icon won" if star < stars else "icon") for star in range(3)]


@lru_cache(maxsize=COUNT)
def _board(number: int) -> Board:
    return level(number).board


@lru_cache(maxsize=COUNT)
def _shape(number: int) -> Markup:
    return outline(level(number).board)


@lru_cache(maxsize=2 * _CHAPTERS)
def _chapter(chapter: int, marks: str, present: int | None, _language: Formats) -> Markup:
    levels = []
    for number, mark in enumerate(marks, (chapter - 1) * CHAPTER_LENGTH + 1):
        stars = _stars(mark)
        earned = tag("span", *_star_icons(stars), class_="stars") if stars else ""
        levels.append(
            button(
                joined([_shape(number), tag("b", names.number(number)), earned]),
                "level",
                number,
                class_="cleared" if stars else None,
                aria_label=names.dotted(
                    _("Level {number}", number=number), _stars_text(stars) if stars else ""
                ),
                aria_current="true" if number == present else None,
            )
        )
    finished = UNMARKED not in marks
    heading = (
        _("Chapter {number} complete!", number=chapter) if finished else _("Chapter {number}", number=chapter)
    )
    return tag(
        "section",
        tag("h3", heading, tag("small", icon("star"), f"{_stars(marks)}/{3 * CHAPTER_LENGTH}")),
        tag("div", *levels),
        class_="chapter finished" if finished else "chapter",
        data_table=chapter,
    )


@command("level")
def _choose_level(session: "Session", number: str) -> None:
    session.mode_of(Journey).choose(int(number))
