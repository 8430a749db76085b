"""The menu, the settings and other dialogs, and the answers to them."""

from functools import partial
from typing import TYPE_CHECKING

from app.language import _
from app.screen.scene import Dialog, Scene
from app.settings import CHOICES
from app.words import names
from mahjong_connect.records.score import LONGEST_NAME, is_name

from .command import command

if TYPE_CHECKING:
    from app.session import Session


@command("menu")
def _menu(session: "Session", _value: str) -> None:
    def describe(scene: Scene) -> None:
        settings = session.settings
        scene.pressed.add(("size", settings.size))
        scene.texts["choices"] = names.dotted(
            _(names.STYLES[settings.style]), scene.view.classic.slide(settings.slide)
        )
        scene.texts["countdown"] = names.countdown(session.platform.now()) if settings.clock else ""

    session.dialog = Dialog("menu", describe)


@command("settings")
def _settings(session: "Session", _value: str) -> None:
    session.dialog = Dialog("settings")


@command("close")
def _close(_session: "Session", _value: str) -> None:
    """There is nothing to do: every command closes the dialog, unless it is declared with `keeps_dialog`."""


def _confirm(dialog_name: str, session: "Session", _value: str) -> None:
    if (dialog := session.dialog) and dialog.name == dialog_name:
        session.dialog = None
        dialog.confirm()


for _name, _dialog in (("abandon", "abandon"), ("confirm-import", "import"), ("confirm-reset", "reset")):
    command(_name, keeps_dialog=True)(partial(_confirm, _dialog))


@command("set", keeps_dialog=True)
def _set(session: "Session", change: str) -> None:
    """A setting, as NAME=VALUE."""
    name, _equals, value = change.partition("=")
    if name == "name":
        value = " ".join("".join(filter(lambda letter: is_name(letter) or letter.isspace(), value)).split())
        session.change_settings(name=value[:LONGEST_NAME].strip())
    elif name in CHOICES and value in CHOICES[name]:
        session.change_settings(**{name: value})
    elif isinstance(getattr(session.settings, name, None), bool):
        session.change_settings(**{name: value == "true"})
    else:
        raise ValueError(f"unknown setting {change!r}")
    if name == "tiles":
        session.change_settings(offer_tiles=False)


@command("mute")
def _mute(session: "Session", _value: str) -> None:
    session.change_settings(sound=not session.settings.sound)


@command("dismiss")
def _dismiss(session: "Session", _value: str) -> None:
    session.store.warnings, session.link_fault, session.language_offer = [], "", None
