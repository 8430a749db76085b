"""What every mode can be asked for: its game, another game, its list, something to share."""

from functools import partial

from app.model import Answer, Context, command
from app.model.answers import GoTo
from app.model.commands import NOT_DEALING
from app.modes import MODES, choices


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


@command("title")
def _choose_another(now: Context, _value: str) -> Answer:
    """A board's title leads to the others of its sort."""
    return (not now.game.kind and MODES[now.game.mode].show_list) or choices.show_panel(now, "")


@command("share")
@command("challenge")
def _share(now: Context, _value: str) -> Answer:
    return MODES[now.game.mode].share(now, now.game)
