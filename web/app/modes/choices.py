"""Choosing the kind of Classic game: its size in the menu, and all three parts in one panel."""

from functools import partial
from typing import Any

from app.model import Answer, Context, Scene, command
from app.model.answers import Dialog, GoTo, choose
from app.model.commands import NOT_DEALING
from app.model.settings import CHOICES, STILL
from app.text import _, later, names
from app.text.markup import button, icon, joined, tag
from mahjong_connect.records.kinds import Kind

from .classic import ClassicGame, new_game

_MEANINGS = {
    "relaxed": later("Many twins lie side by side."),
    "classic": later("The usual game. You can get stuck."),
    "tricky": later("Some pairs block the board. Think ahead."),
}


def describe_menu(now: Context, scene: Scene) -> None:
    size, style, slide = _present(now)
    scene.pressed.add(("size", size))
    scene.texts["choices"] = names.dotted(_(names.STYLES[style]), names.slide(scene.view.classic, slide))


@command("size", NOT_DEALING)
def _choose_size(now: Context, size: str) -> Answer:
    """In another mode, the panel first says that this leads to Classic."""
    kind = _changed(_present(now), "size", size)
    return _start(now, kind) if isinstance(now.game, ClassicGame) else _panel(kind)


@command("choices")
def show_panel(now: Context, _value: str) -> Answer:
    return _panel(_present(now))


def _panel(kind: Kind) -> Dialog:
    def describe(now: Context, scene: Scene) -> None:
        view, game = scene.view.classic, _in_play(now)
        goes_on = game and game.begun and game.kind == kind
        # Note: a verb: begin the game that has been chosen.
        scene.texts["start"] = _("Keep playing") if goes_on else _("Start")
        scene.texts["difficulty"] = _(_MEANINGS[kind.style])
        scene.pressed |= {("size", kind.size), ("style", kind.style)}
        scene.html["slides"] = joined(
            button(
                joined([icon(f"slide-{seen}"), tag("span", _(title))]),
                "slide",
                view.slide_name(seen),
                class_=None,
                aria_pressed=str(view.slide_name(seen) == (kind.slide or STILL)).lower(),
            )
            for seen, title in names.SLIDES.items()
        )

    def change(part: str, _now: Context, value: str) -> Answer:
        return _panel(_changed(kind, part, value))

    changes = {part: partial(change, part) for part in Kind._fields}
    return Dialog("choices", describe, {**changes, "start": lambda now, _value: _start(now, kind)})


def _start(now: Context, kind: Kind) -> Answer:
    """The kind that is in play already goes on."""
    if (game := _in_play(now)) and game.kind == kind:
        return [GoTo(game.mode), choose(size=kind.size, style=kind.style, slide=kind.slide or STILL)]
    return new_game(now, kind)


def _in_play(now: Context) -> ClassicGame | None:
    game = now.saved(ClassicGame)
    return game if game and not (game.over or game.practice) else None


def _present(now: Context) -> Kind:
    """The settings may say otherwise after an import."""
    return game.kind if (game := _in_play(now)) else now.settings.kind


def _changed(kind: Kind, part: str, value: str) -> Kind:
    if value not in CHOICES[part]:
        raise ValueError(f"unknown {part} {value!r}")
    change: dict[str, Any] = {part: None if value == STILL else value}
    return kind._replace(**change)
