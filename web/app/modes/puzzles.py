"""The numbered puzzles, and the player's own mistakes to try again."""

from typing import TYPE_CHECKING

from app.commands.command import command
from app.language import _, later
from app.links import Link
from app.saves.mistakes import Mistake
from app.saves.records import Records
from app.screen.markup import Markup, button, figures, icon, joined, outline, tag
from app.screen.scene import Ending, Scene
from app.screen.viewpoint import Viewpoint
from app.words import names
from app.words.play import tiles_left
from mahjong_connect import Board
from mahjong_connect.puzzles import CHAPTERS, COUNT, puzzle

from .mode import review_button
from .numbered import UNMARKED, Numbered, NumberedGame, marks_part

if TYPE_CHECKING:
    from app.session import Session

TRIED, SOLVED, PERFECT = "t", "s", "p"
_OWN_MISTAKE = "mine"
_ICONS = {SOLVED: "check", PERFECT: "star"}
# Note: these two say how a puzzle was done. Perfect is at the first try, with no hint or undo.
_RESULTS = {SOLVED: later("Solved"), PERFECT: later("Perfect")}
_CHAPTERS = (
    # Note: these seven name the chapters of the puzzles.
    later("First steps"),
    later("Small boards"),
    later("Boards with holes"),
    later("Larger boards"),
    later("Sliding tiles"),
    later("Harder sliding"),
    later("The hardest"),
)
_LESSONS = (
    later("Twins side by side always join. Pick one, then the other."),
    later("The line between twins may turn once, over empty cells."),
    later("The line may turn twice, but never three times."),
    later("The line may also go outside the board, through the border."),
    later("Four tiles are the same. Choose well which two you pair, or the others get stuck."),
    later("Here the tiles slide after each pair. That brings other twins together."),
)


class Puzzles(Numbered[NumberedGame]):
    """A puzzle that has been tried before is marked as practice, and cannot be perfect."""

    name, game_type, link_fields = "puzzles", NumberedGame, ("puzzle",)
    field, count, cleared_marks = "puzzle", COUNT, SOLVED + PERFECT
    part = marks_part("puzzles", TRIED + SOLVED + PERFECT, COUNT)
    tab = later("Puzzles")

    def board(self, number: int) -> Board:
        return puzzle(number)

    def no_such_board(self, text: str) -> str:
        return _("There is no puzzle “{text}”. They go from 1 to {last}.", text=text, last=COUNT)

    def mistakes(self) -> list[Mistake]:
        """The newest first. One is hidden while its game goes on, so that the game cannot be rehearsed."""
        self.session.store.mistakes.refresh()
        games = (mode.saved() for mode in self.session.modes.values() if mode.keeps_mistakes)
        in_play = [game for game in games if game and game.begun and not game.over]
        layouts = [start.tiles.items() for game in in_play for start, _moves in game.stretches]
        return [
            found
            for found in reversed(self.session.store.mistakes.value)
            if not any(found.board.tiles.items() <= layout for layout in layouts)
        ]

    def new_game(self) -> None:
        """Another mistake after a mistake."""
        game = self.saved()
        others = [
            found for found in self.mistakes() if game and found.board != game.first and not found.solved
        ]
        if game and not game.number and others:
            self.try_mistake(others[0].board)
        else:
            super().new_game()

    def start(self, number: int, *, abandons: bool = True) -> None:
        job = self.job_for(self.board(number), number=number, practice=self.marks[number - 1] != UNMARKED)
        self.session.start(self, job, abandons=abandons)

    def try_mistake(self, board: Board, *, abandons: bool = True) -> None:
        self.session.start(self, self.job_for(board, practice=True), abandons=abandons)

    def retry(self, game: NumberedGame) -> None:
        if game.number:
            self.start(game.number, abandons=False)
        else:
            self.try_mistake(game.first, abandons=False)

    def open_link(self, link: Link) -> None:
        if link["puzzle"] == _OWN_MISTAKE:
            self.open()
        else:
            super().open_link(link)

    def address(self, game: NumberedGame) -> str:
        return f"#puzzle={game.number or _OWN_MISTAKE}"

    def with_progress(self, game: NumberedGame, records: Records) -> Records:
        if game.number and game.begun and game.phase != "won":
            return self.with_mark(records, game.number, TRIED)
        return records

    def with_result(self, game: NumberedGame, records: Records) -> Records:
        if game.number:
            return self.with_mark(records, game.number, _mark(game))
        self.session.store.mistakes.update(
            lambda kept: tuple(
                found._replace(solved=found.solved or found.board == game.first) for found in kept
            )
        )
        return records

    def import_preview(self, before: Records, after: Records, view: Viewpoint) -> list[str]:
        if before.of(self.part) == after.of(self.part):
            return []
        counts = (f"{label}: {count}" for label, _stat, count in _figures(after.of(self.part)))
        return [names.dotted(_("Puzzles"), *counts)]

    def describe_statistics(self, scene: Scene) -> None:
        opener = tag("div", button(_("Puzzles and your own mistakes"), "list", self.name), class_="actions")
        scene.html["figures-puzzles"] = joined(
            [tag("h3", _("Puzzles")), figures(*_figures(self.marks)), opener]
        )

    def describe(self, game: NumberedGame, scene: Scene) -> None:
        super().describe(game, scene)
        number, texts = game.number, scene.texts
        texts["title"] = _("Puzzle {number}", number=number) if number else _("Your own mistake")
        # Note: the toolbar's labels share one line on a phone, four at a time: about 10 letters each.
        texts["list"] = _("All puzzles")
        if number and number <= len(_LESSONS):
            texts["status"] = _(_LESSONS[number - 1])
        elif number and not game.begun:
            texts["status"] = _("Clear the board. There is no shuffle, so think ahead.")
        elif not game.begun:
            texts["status"] = _("You once made a wrong move here. Can you avoid it now?")

    def ending(self, game: NumberedGame, view: Viewpoint) -> Ending:
        if game.phase != "won":
            buttons = [review_button(game), button(_("Try again"), "retry")]
            return Ending(_("No more pairs can join"), _("You can undo or try again."), buttons)
        perfect = _mark(game) == PERFECT
        buttons = [
            button(_("Next puzzle"), "new-game"),
            review_button(game),
            button(_("Challenge a friend"), "challenge"),
        ]
        facts = _("First try, without help") if perfect else ""
        return Ending(_("Perfect!") if perfect else _("Solved!"), facts, buttons)

    def show_list(self) -> None:
        self.show_sheet(lambda: _("Puzzles"), self._list)

    def _list(self, scene: Scene) -> Markup:
        game, marks, mistakes = self.saved(), self.marks, self.mistakes()
        parts = [
            tag("p", _("Solved: {solved} of {all}", solved=_figures(marks)[0][2], all=COUNT), class_="quiet")
        ]
        if mistakes:
            parts += [
                tag("h3", _("Your own mistakes")),
                tag("div", *map(_mistake, mistakes), class_="mistakes"),
            ]
        for name, numbers in zip(_CHAPTERS, CHAPTERS, strict=True):
            buttons = (
                _puzzle(number, marks[number - 1], current=bool(game and number == game.number))
                for number in numbers
            )
            parts += [tag("h3", _(name)), tag("div", *buttons, class_="numbers", data_arrows="true")]
        return joined(parts)


def _mark(game: NumberedGame) -> str:
    return SOLVED if game.practice or game.hints or game.undos else PERFECT


def _figures(marks: str) -> list[tuple[str, str, int]]:
    perfect = marks.count(PERFECT)
    return [(_("Solved"), "solved", marks.count(SOLVED) + perfect), (_("Perfect"), "perfect", perfect)]


def _puzzle(number: int, mark: str, *, current: bool) -> Markup:
    return button(
        joined([names.number(number), icon(_ICONS[mark]) if mark in _ICONS else ""]),
        "puzzle",
        number,
        class_=None,
        data_mark=mark,
        aria_label=names.dotted(
            _("Puzzle {number}", number=number), _(_RESULTS[mark]) if mark in _RESULTS else ""
        ),
        aria_current="true" if current else None,
    )


def _mistake(mistake: Mistake) -> Markup:
    date, left = names.moment(mistake.when) if mistake.when else "", tiles_left(len(mistake.board.tiles))
    return button(
        joined([outline(mistake.board), tag("span", date or left), icon("check") if mistake.solved else ""]),
        "mistake",
        mistake.board.code(),
        class_=None,
        data_mark=SOLVED if mistake.solved else None,
        data_first=None if mistake.solved else "",  # the list opens here
        aria_label=names.dotted(date, left, _("Solved") if mistake.solved else ""),
    )


@command("puzzle")
def _choose_puzzle(session: "Session", number: str) -> None:
    session.mode_of(Puzzles).choose(int(number))


@command("mistake")
def _choose_mistake(session: "Session", code: str) -> None:
    puzzles = session.mode_of(Puzzles)
    board, game = Board.from_code(code), puzzles.saved()
    if game and game.first == board and game.phase != "won":
        puzzles.open()
    else:
        puzzles.try_mistake(board)
