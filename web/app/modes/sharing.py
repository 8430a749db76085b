"""Sending a board or a result to a friend, and asking for a name."""

from app.model import Answer, Context, Markup, Scene, links
from app.model.answers import Dialog, Run, choose
from app.model.events import Shared
from app.text import _, results
from app.text.markup import button, joined
from mahjong_connect.records.score import Score, tidy_name


def send(now: Context, title: str, fragment: str, score: Score | None) -> Answer:
    """The first result that is sent asks for the player's name."""

    def message(name: str) -> Shared:
        text = results.shared(title, score, timed=now.settings.clock)
        return Shared(text, links.with_score(fragment, score, name))

    def reply(_now: Context, typed: str) -> Answer:
        return [choose(name=tidy_name(typed), name_asked=True), message(tidy_name(typed))]

    if not score or now.settings.name or now.settings.name_asked:
        return message(now.settings.name)
    # Note: a verb: share without giving a name.
    buttons = name_button(_("Share")), button(_("Skip"), "no-name", type="button")
    note = _("Friends see it when you share a result. You can leave it empty.")
    return name_dialog(_("Your name"), note, "", joined(buttons), {"name": reply, "no-name": reply})


def name_button(label: str) -> Markup:
    """Its command is given what was typed."""
    return button(label, "name", class_="pill primary")


def name_dialog(heading: str, note: str, name: str, buttons: Markup, replies: dict[str, Run]) -> Dialog:
    def describe(_now: Context, scene: Scene) -> None:
        scene.texts |= {"name-heading": heading, "name-note": note}
        scene.html["name-buttons"], scene.values["person"] = buttons, name

    return Dialog("name", describe, replies)
