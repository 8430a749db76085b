"""Following a link, from the address or from text that is pasted."""

from app.model import Answer, Context, command, links
from app.model.answers import Dialog, Notice, Refusal
from app.modes import MODES
from app.text import _
from mahjong_connect.errors import BadInputError

from . import saved_data

_LINKS = {field: follow for mode in MODES.values() for field, follow in mode.links.items()}
_LINKS |= {"progress": saved_data.offer_link}

command("paste")(lambda _now, _value: Dialog("paste", lambda _now, scene: scene.values.update(pasted="")))


@command("link")
def _follow(now: Context, fragment: str) -> Answer:
    try:
        return _answer(now, fragment)
    except ValueError as error:
        return Refusal(_refusal(error))


def follow_pasted(now: Context, text: str) -> Answer:
    """If nothing opens, the text stays in its dialog, to be corrected."""
    try:
        if fragment := next(filter(is_link, links.fragments_in(text)), None):
            return _answer(now, fragment)
        fault = _("There is no link to this game in that text.")
    except ValueError as error:
        fault = _refusal(error)
    return [Dialog("paste"), Notice(fault)]


def is_link(fragment: str) -> bool:
    """Whether it is meant for the game, and is no place in the page."""
    try:
        return not _LINKS.keys().isdisjoint(links.read(fragment))
    except ValueError:
        return True


def _answer(now: Context, fragment: str) -> Answer:
    link = links.read(fragment)
    field = next((field for field in _LINKS if field in link), None)
    return [Refusal(""), _LINKS[field](now, link)] if field else None


def _refusal(error: ValueError) -> str:
    cause = _(error.template, **error.fields) if isinstance(error, BadInputError) else str(error)
    # Note: {cause} is a whole sentence.
    return _("That link cannot be opened. {cause} Your game is safe.", cause=cause)
