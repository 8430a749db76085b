"""What every mode can be asked for: its game, another game, its list, something to share, a link."""

from functools import partial

from app.model import Answer, Context, command, links
from app.model.answers import GoTo, Refusal
from app.model.commands import NOT_DEALING
from app.modes import MODES
from app.text import _
from mahjong_connect.errors import BadInputError

_LINKS = {field: follow for mode in MODES.values() for field, follow in mode.links.items()}


def opening(mode: str, *_unused: object) -> Answer:
    return MODES[mode].open or GoTo(mode)


for _mode in MODES:
    command(_mode)(partial(opening, _mode))


@command("new-game", NOT_DEALING, keys=("n",))
def _new_game(now: Context, _value: str) -> Answer:
    return MODES[now.game.mode].new_game(now)


@command("next-level", NOT_DEALING)
def _next_level(now: Context, _value: str) -> Answer:
    return MODES[now.game.mode].next_level(now, now.game)


@command("retry", NOT_DEALING)
def _retry(now: Context, _value: str) -> Answer:
    return MODES[now.game.mode].retry(now, now.game) if now.game.can_retry else None


@command("list")
def _list(now: Context, mode: str) -> Answer:
    return MODES[mode or now.game.mode].show_list


@command("share")
@command("challenge")
def _share(now: Context, _value: str) -> Answer:
    return MODES[now.game.mode].share(now, now.game)


@command("link")
def _follow(now: Context, fragment: str) -> Answer:
    try:
        link = links.read(fragment)
        field = next((field for field in _LINKS if field in link), None)
        return [Refusal(""), _LINKS[field](now, link)] if field else None
    except ValueError as error:
        cause = _(error.template, **error.fields) if isinstance(error, BadInputError) else str(error)
        # Note: {cause} is a whole sentence.
        return Refusal(_("That link cannot be opened. {cause} Your game is safe.", cause=cause))


def is_link(fragment: str) -> bool:
    """Whether it leads to a game, and not to a place in the page."""
    try:
        return not _LINKS.keys().isdisjoint(links.read(fragment))
    except ValueError:
        return True
