"""A puzzle on screen, its card, the list of puzzles, and their part of the statistics."""

from app.model import Context, Markup, Scene, Status, Viewpoint
from app.model.mistakes import Mistake
from app.modes.mode import Ending, Section, review_button
from app.modes.numbered import review_of_a_win
from app.text import _, later, names
from app.text.markup import Figure, button, icon, joined, outline, section, tag
from app.text.play import tiles_left
from mahjong_connect.puzzles import CHAPTERS, COUNT

from .rules import MARKS, PERFECT, SOLVED, PuzzleGame, mistakes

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


def describe(_now: Context, game: PuzzleGame, scene: Scene) -> None:
    number = game.number
    scene.show("list", "restart", "undo", "tiles")
    scene.texts["title"] = _("Puzzle {number}", number=number) if number else _("Your own mistake")
    # Note: the toolbar's labels share one line on a phone, four at a time: about 10 letters each.
    scene.texts["list"] = _("All puzzles")
    if number and number <= len(_LESSONS):
        scene.messages[Status.TIP] = _(_LESSONS[number - 1])
    elif number and not game.begun:
        scene.messages[Status.TIP] = _("Clear the board. There is no shuffle, so think ahead.")
    elif not game.begun:
        scene.messages[Status.TIP] = _("You once made a wrong move here. Can you avoid it now?")


def ending(now: Context, game: PuzzleGame, _view: Viewpoint) -> Ending:
    if game.phase != "won":
        buttons = [review_button(game), button(_("Try again"), "retry")]
        return Ending(_("No more pairs can join"), _("You can undo or try again."), buttons)
    buttons = [
        button(_("Next puzzle"), "new-game"),
        review_of_a_win(now),
        button(_("Challenge a friend"), "challenge"),
    ]
    if game.mark == PERFECT:
        return Ending(_("Perfect!"), _("First try, without help"), buttons)
    return Ending(_("Solved!"), "", buttons)


def describe_list(now: Context, scene: Scene) -> None:
    game, marks = now.saved(PuzzleGame), MARKS.of(now.records)
    parts = [tag("p", _("Solved: {solved} of {all}", solved=_counts(marks)[0][2], all=COUNT), class_="quiet")]
    if own := mistakes(now):
        parts += [tag("h3", _("Your own mistakes")), tag("div", *map(_mistake, own), class_="mistakes")]
    for name, numbers in zip(_CHAPTERS, CHAPTERS, strict=True):
        buttons = (
            _puzzle(number, marks[number - 1], current=bool(game and number == game.number))
            for number in numbers
        )
        parts += [tag("h3", _(name)), tag("div", *buttons, class_="numbers", data_arrows="true")]
    scene.texts["sheet-heading"], scene.html["sheet"] = _("Puzzles"), joined(parts)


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


def _counts(marks: str) -> list[Figure]:
    perfect = marks.count(PERFECT)
    return [(_("Solved"), "solved", marks.count(SOLVED) + perfect), (_("Perfect"), "perfect", perfect)]


def _changes(_now: Context, _before: str, after: str, _view: Viewpoint) -> list[str]:
    return [names.with_figures(_("Puzzles"), _counts(after))]


def _figures(now: Context, scene: Scene) -> None:
    scene.html["figures-puzzles"] = section(_("Puzzles"), _counts(MARKS.of(now.records)))


def _way_to_mistakes(now: Context, scene: Scene) -> None:
    """Few losses leave a mistake, so none is promised before there is one."""
    opener = tag("div", button(_("Your own mistakes"), "list", PuzzleGame.mode), class_="actions")
    scene.html["details-puzzles"] = opener if mistakes(now) else Markup()


SECTION = Section(MARKS.saved_as, _changes, _figures, _way_to_mistakes)
