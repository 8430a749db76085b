"""What went wrong with storage or a link."""

from app.language import _
from mahjong_connect.errors import BadInputError


def cannot_save() -> str:
    return _(
        "This browser is not letting the game save. You can play on, but new progress ends with this tab."
    )


def damaged(document: str) -> str:
    return _(
        "Damage was found in what this browser has stored ({part}). "
        "Whatever was sound is kept, and the original is set aside.",
        part=_part(document),
    )


def newer(document: str) -> str:
    return _(
        "A newer version of the game has stored something here ({part}), so this one leaves it untouched. "
        "Update or reload to get it back.",
        part=_part(document),
    )


def broken_link(error: ValueError) -> str:
    cause = _(error.template, **error.fields) if isinstance(error, BadInputError) else str(error)
    return _("That link cannot be opened. {cause} Your game is as you left it.", cause=cause)


def _part(document: str) -> str:
    return {"records": _("records"), "settings": _("settings")}.get(document, _("saved game"))
