"""The words of a review."""

from app.coach import Page
from app.language import _, ngettext
from mahjong_connect.game import Game

from .names import Viewpoint


def page(shown: Page, game: Game, view: Viewpoint) -> tuple[str, str]:
    """A heading and its explanation."""
    move, face = game.move_number(shown.board), view.face(shown.face) if shown.face else ""
    match shown.topic:
        case "mistake":
            return _("Move {move} spoiled it", move=move), (
                _(
                    "You paired the two marked ✕ ({face}). "
                    "That left the two lit ones to be paired with each other.",
                    face=face,
                )
                if shown.lit
                else _(
                    "You took the pair marked ✕ ({face}). After that, the board could not be cleared.",
                    face=face,
                )
            )
        case "other way":
            return _("The other way"), _(
                "The two marked ✓ belonged together, and so did the two lit ones. "
                "Paired like that, the board could be cleared."
            )
        case "deadlock":
            return _("Why that lost"), ngettext(
                "This {count} lit tile is stuck for good, even with every other tile gone.",
                "These {count} lit tiles block one another for good: "
                "even with every other tile gone, no two of them join.",
                len(shown.lit),
            )
        case "first":
            return _("The rescue: move {move}", move=move), _(
                "First take the pair marked ✓ ({face}). It helps to open a way between the two lit tiles.",
                face=face,
            )
        case "rescue":
            return _("The rescue: move {move}", move=move), _(
                "The better pair, marked ✓ ({face}), joins here. "
                "Take it, and the board can still be cleared.",
                face=face,
            )
        case "resume":
            return _("Before move {move}", move=move), _(
                "It could still be won here. The next steps show one way."
            )
        case "way on":
            return _("The rescue: move {move}", move=move), _(
                "Take the pair marked ✓ ({face}), and the board can still be cleared.", face=face
            )
        case "trap":
            return _("A trap at move {move}", move=move), _(
                "The pair marked ✕ ({face}) joined, but taking it would have lost the board. You did not.",
                face=face,
            )
        case "fallen":
            return _("A trap at move {move}", move=move), _(
                "You took the pair marked ✕ ({face}). After that, only a shuffle could save the board.",
                face=face,
            )


def places(shown: Page, view: Viewpoint) -> str:
    """Where the marks are, for a screen reader."""
    groups = (
        (_("Marked ✕: {tiles}."), shown.bad or ()),
        (_("Marked ✓: {tiles}."), shown.good or ()),
        (_("Lit: {tiles}."), sorted(shown.lit)),
    )
    return " ".join(
        sentence.format(tiles="; ".join(view.cell(cell, shown.board.tiles[cell]) for cell in cells))
        for sentence, cells in groups
        if cells
    )
