"""The menu and the dialogs. The browser traps and returns focus for them."""

from html import escape

from app.controller import Controller
from app.settings import CHOICES, Settings
from app.words import results

from .browser import element


def show(selector: str) -> None:
    close_menu()
    if not element(selector).open:
        element(selector).showModal()


def close_menu() -> None:
    if element("#menu").matches(":popover-open"):
        element("#menu").hidePopover()


def show_import(lines: list[str], *, confirmable: bool) -> None:
    element("#import-plan").innerHTML = "".join(f"<li>{escape(line)}</li>" for line in lines)
    element("#import").toggleAttribute("data-confirmable", confirmable)
    show("#import")


def show_for_copying(text: str) -> None:
    element("#copy-text").value = text
    show("#copy")
    element("#copy-text").select()


def show_fault(details: str) -> None:
    element("#fault-details").value = details
    element("#fault-copied").textContent = ""
    show("#fault")


class Dialogs:
    """Keeps the question and the settings in step with the controller."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._settings: Settings | None = None
        self._question: object = None

    def draw(self) -> None:
        table, question = self._controller.table, self._controller.lobby.question
        if question is not self._question:
            self._question = question
            if question:
                element("#abandon-cost").textContent = results.abandon_cost(table.game)
                show("#abandon")
            else:
                element("#abandon").close()
        if table.settings != self._settings:
            self._settings = table.settings
            for name, value in table.settings.by_name().items():
                _show_setting(name, value)


def _show_setting(name: str, value: str | bool) -> None:
    if name in ("size", "style"):
        # Buttons, not radios: an arrow key on a radio would deal a new game.
        for choice in CHOICES[name]:
            button = element(f"[data-command={name}][data-value={choice}]")
            button.setAttribute("aria-pressed", str(choice == value).lower())
    elif isinstance(value, bool):
        element(f"#settings [name={name}]").checked = value
    else:
        element(f"#settings [name={name}][value={value}]").checked = True
