"""Which language is on show. boot/language.js fetches it and puts its fixed text on the page."""

import datetime
from collections.abc import Iterable
from functools import cache
from typing import Any

from app.model.calendar import DAY_MILLIS, EPOCH
from app.text import language
from app.text.language import Formats

from .browser import JsException, js, window


class IntlFormats(Formats):
    def __init__(self, tag: str, locale: str, first_weekday: int) -> None:
        self.tag, self.locale, self.first_weekday = tag, locale, first_weekday

    def number(self, value: int) -> str:
        # No language of ours writes a small number differently, and labels have hundreds of them.
        return str(value) if value < 1000 else str(_intl("NumberFormat", self.locale).format(float(value)))

    def percent(self, value: int) -> str:
        return str(_intl("NumberFormat", self.locale, style="percent").format(value / 100))

    def date(self, day: datetime.date, /, **parts: str) -> str:
        millis = float((day - EPOCH).days * DAY_MILLIS)
        return str(_intl("DateTimeFormat", self.locale, timeZone="UTC", **parts).format(millis))

    def moment(self, millis: int, /, **parts: str) -> str:
        return str(_intl("DateTimeFormat", self.locale, **parts).format(float(millis)))

    def listed(self, items: Iterable[str]) -> str:
        return str(_intl("ListFormat", self.locale).format(js(list(items))))


async def adopt() -> None:
    """Use the language that the page has shown since its first frame."""
    _use(await window.early.language)


async def switch(tag: str) -> bool:
    """False if it cannot be fetched."""
    try:
        _use(await window.early.switchLanguage(tag))
    except JsException:
        return False
    return True


def preferred() -> tuple[str, str]:
    """The browser's own language, and an invitation written in it."""
    tag, invitation = window.early.preferredLanguage()
    return tag, invitation


def address() -> str:
    """Where a shared link leads. Its preview is in the sender's language, and the game in the receiver's."""
    tag = language.formats.tag
    return str(window.URL.new("./" if tag == "en" else f"{tag}/?shared", window.document.baseURI).href)


def _use(found: Any) -> None:
    language.use(found.catalogue.to_bytes(), IntlFormats(found.tag, found.locale, found.firstWeekday))


@cache
def _intl(kind: str, locale: str, **options: str) -> Any:
    return getattr(window.Intl, kind).new(locale, js(options))
