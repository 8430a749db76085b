"""The menu, the settings and other dialogs."""

from app.model import Answer, Context, Scene, command
from app.model.answers import Dialog, Dismiss, choose
from app.model.settings import CHOICES
from app.modes import choices
from app.text import names
from mahjong_connect.records.score import tidy_name

command("settings")(lambda _now, _value: Dialog("settings"))
command("mute")(lambda now, _value: choose(sound=not now.settings.sound))
command("dismiss")(lambda _now, _value: Dismiss())
# Every command closes the dialog, unless it is declared with `keeps_dialog`.
command("close")(lambda _now, _value: None)
# These do something only as the replies of a dialog.
for _reply in (
    "abandon",
    "confirm-import",
    "confirm-reset",
    "answer",
    "style",
    "slide",
    "start",
    "friend",
    "name",
    "no-name",
):
    command(_reply, keeps_dialog=True)(lambda _now, _value: None)


@command("menu")
def _menu(_now: Context, _value: str) -> Answer:
    def describe(now: Context, scene: Scene) -> None:
        choices.describe_menu(now, scene)
        scene.texts["countdown"] = names.countdown(now.moment) if now.settings.clock else ""

    return Dialog("menu", describe)


@command("set", keeps_dialog=True)
def _set(now: Context, change: str) -> Answer:
    """A setting, as NAME=VALUE."""
    name, _equals, value = change.partition("=")
    if name == "name":
        return choose(name=tidy_name(value))
    if value in CHOICES.get(name, ()):
        return [choose(**{name: value}), choose(offer_tiles=False) if name == "tiles" else None]
    if isinstance(getattr(now.settings, name, None), bool):
        return choose(**{name: value == "true"})
    raise ValueError(f"unknown setting {change!r}")


def end_welcome(now: Context) -> Answer:
    """A newcomer is offered the tutorial until a game is begun, and the tile sets until one has ended."""
    game, settings = now.game, now.settings
    if not (settings.welcome or settings.offer_tiles):
        return None
    ended = game.phase == "won" or (game.over and not game.at_stake)
    return [
        choose(welcome=False) if settings.welcome and game.begun else None,
        choose(offer_tiles=False) if settings.offer_tiles and ended else None,
    ]
