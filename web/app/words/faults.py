"""What went wrong with storage or a link."""

from app.language import _
from mahjong_connect.errors import BadInputError


def cannot_save() -> str:
    return _(
        "This browser cannot save your game. You can play, but your progress ends when you close this tab."
    )


def damaged() -> str:
    return _("Some saved data was damaged. The rest is safe.")


def newer() -> str:
    return _("A newer version of the game has saved data here. Reload the page to use it.")


def broken_link(error: ValueError) -> str:
    cause = _(error.template, **error.fields) if isinstance(error, BadInputError) else str(error)
    # Note: {cause} is a whole sentence.
    return _("That link cannot be opened. {cause} Your game is safe.", cause=cause)
