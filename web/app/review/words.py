"""The words of a review."""

from app.model import Viewpoint
from app.text import _, language, later, names, ngettext, specials
from mahjong_connect.game import Game

from .step import Step

_FATAL = later("Move {move} blocked the board")
_WAY_ON = later("A way to win: move {move}")
_TRAP = later("A trap at move {move}")
# Note: a look back at a game that has ended.
_REVIEW = later("Review")
_WORDS = {
    "seen": (
        _FATAL,
        later("You paired the two tiles marked ✕. You could have seen that this blocks the board."),
    ),
    "unseen": (
        _FATAL,
        later("You paired the two tiles marked ✕. It was hard to foresee that this blocks the board."),
    ),
    "fatal": (
        _FATAL,
        later("You paired the two tiles marked ✕. After that, the board could not be cleared."),
    ),
    "deadlock": (
        later("Why you were stuck"),
        later("The highlighted tiles can never join, even when all the other tiles are gone."),
    ),
    "other way": (
        later("A better choice"),
        later("Pair the two tiles marked ✓ instead. Then the board can be cleared."),
    ),
    "first": (
        _WAY_ON,
        later("First remove the pair marked ✓. It opens a way between the highlighted tiles."),
    ),
    "way on": (_WAY_ON, later("Remove the pair marked ✓. The board can then be cleared.")),
    "not lost yet": (
        later("Before move {move}"),
        later("You could still win here. The next steps show how."),
    ),
    "pending": (_REVIEW, later("Looking at your moves…")),
    "no blame": (_REVIEW, later("You made no wrong move. This board could still be cleared.")),
    "never": (_REVIEW, later("You made no wrong move. This board could not be cleared from the start.")),
    "too hard": (_REVIEW, later("It is too hard to tell which move lost this game.")),
    "avoided": (_TRAP, later("The pair marked ✕ would have blocked the board. You avoided it.")),
    "taken": (_TRAP, later("You paired the two tiles marked ✕. After that, the board could not be cleared.")),
    # Note: a search is the time that the player spent looking for one pair.
    "longest": (later("A long search: move {move}"), ""),
    "steady": (_REVIEW, later("You had no long search in this game.")),
    "move": (later("Move {move} of {moves}"), ""),
    "end": (later("The end of the game"), ""),
}
_BLIND_SPOTS = {
    "straight": later("In your recent games, you are slower to see straight lines."),
    "one-turn": later("In your recent games, you are slower to see lines with one turn."),
    "two-turns": later("In your recent games, you are slower to see lines with two turns."),
    "border": later("In your recent games, you are slower to see lines through the border."),
}


def step(shown: Step, game: Game, *, timed: bool) -> tuple[str, str]:
    """A heading and its explanation."""
    heading, text = _WORDS[shown.topic]
    sentences = [text and _(text)]
    if shown.millis is not None and timed:
        sentences.append(_("You looked for {seconds} s.", seconds=names.seconds(shown.millis)))
    if shown.topic == "deadlock":
        sentences.append(specials.why_stuck(shown.board, shown.highlighted))
    if shown.topic == "longest":
        # Note: "open" means that a line joined them, so they could have been removed.
        sentences.append(ngettext("{count} pair was open.", "{count} pairs were open.", len(shown.open)))
    move = game.removed_on(shown.board) + 1
    return _(heading, move=move, moves=game.removed), " ".join(filter(None, sentences))


def blind_spot(line: str | None) -> str:
    return _(_BLIND_SPOTS[line]) if line else ""


def places(shown: Step, view: Viewpoint) -> str:
    """Where the marks are, for a screen reader."""
    groups = [(later("Marked ✕: {tiles}."), shown.bad or ()), (later("Marked ✓: {tiles}."), shown.good or ())]
    highlighted = [
        (later("Highlighted: {tiles}."), cells) for cells in shown.open or [sorted(shown.highlighted)]
    ]
    return " ".join(
        _(sentence, tiles=language.formats.listed(names.cell(view, shown.board, cell) for cell in cells))
        for sentence, cells in (*groups, *highlighted)
        if cells
    )
