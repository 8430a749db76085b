"""The menu and the dialogs. The browser traps and returns focus for them."""

from dataclasses import replace

from app.activities import Asking
from app.session import Session
from app.settings import CHOICES
from app.words.names import Viewpoint

from . import languages
from .browser import element, elements, root


def show(selector: str) -> None:
    close_menu()
    if not element(selector).open:
        element(selector).showModal()


def menu_is_open() -> bool:
    return element("#menu").matches(":popover-open")


def close_menu() -> None:
    if menu_is_open():
        element("#menu").hidePopover()


def show_for_copying(text: str) -> None:
    element("#copy-text").value = text
    show("#copy")
    element("#copy-text").select()


def show_fault(details: str) -> None:
    element("#fault-details").value = details
    element("#fault-copied").textContent = ""
    show("#fault")


class Dialogs:
    """Keeps the question, the menu's choices and the settings in step with the session."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._asking = False
        self._drawn: object = None

    def draw(self, view: Viewpoint) -> None:
        session, asking = self._session, isinstance(self._session.state.activity, Asking)
        if asking != self._asking:
            self._asking = asking
            show("#abandon") if asking else element("#abandon").close()
        subject = (session.store.settings.value, session.kind, session.draft, view)
        if subject != self._drawn:
            self._drawn = subject
            self._draw_choices(view)

    def forget(self) -> None:
        self._drawn = None

    def offer_language(self) -> None:
        """Once, to a player who has only ever had English."""
        settings, (tag, invitation) = self._session.store.settings, languages.preferred()
        if settings.value.offer_language and tag != root.getAttribute("lang") == "en":
            offer = element("#language-offer")
            offer.textContent, offer.hidden = invitation, False
            for name in ("lang", "data-value"):
                offer.setAttribute(name, tag)
            settings.update(lambda old: replace(old, offer_language=False))

    def _draw_choices(self, view: Viewpoint) -> None:
        session = self._session
        settings = session.store.settings.value.dealing(session.draft or session.kind)
        element("#deal").setAttribute("aria-disabled", str(session.draft is None).lower())
        element("#slide-name").textContent = view.slide(settings.slide)
        element("#style-note").setAttribute("data-style", settings.style)
        # Buttons, not radios, so that an arrow key changes nothing.
        for name, value in (
            ("size", settings.size),
            ("style", settings.style),
            ("slide", view.slide_name(settings.slide)),
        ):
            for choice, button in zip(CHOICES[name], elements(f"[data-command={name}]"), strict=True):
                button.setAttribute("aria-pressed", str(choice == value).lower())
        for control in elements("#settings input"):
            value = getattr(settings, control.getAttribute("name") or "")
            control.checked = value is True or value == control.value
        element("#settings [name=language]").value = root.getAttribute("lang") or ""
