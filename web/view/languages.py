"""Which language is on show. boot/language.js fetches it and translates the page's fixed text."""

import binascii
import datetime
import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from app import language
from app.language import Formats

from .browser import DAY_MILLIS, JsException, js, window

_EPOCH = datetime.date(1970, 1, 1)


class IntlFormats(Formats):
    def __init__(self, locale: str, first_weekday: int) -> None:
        self.locale, self.first_weekday = locale, first_weekday

    def number(self, value: int) -> str:
        # No language of ours writes a small number differently, and labels have hundreds of them.
        return str(value) if value < 1000 else str(_intl("NumberFormat", self.locale).format(float(value)))

    def percent(self, value: int) -> str:
        return str(_intl("NumberFormat", self.locale, style="percent").format(value / 100))

    def date(self, day: datetime.date, /, **parts: str) -> str:
        millis = float((day - _EPOCH).days * DAY_MILLIS)
        return str(_intl("DateTimeFormat", self.locale, timeZone="UTC", **parts).format(millis))

    def time(self, millis: int) -> str:
        return str(
            _intl("DateTimeFormat", self.locale, hour="numeric", minute="2-digit").format(float(millis))
        )

    def listed(self, items: Iterable[str]) -> str:
        return str(_intl("ListFormat", self.locale).format(js(list(items))))


async def adopt() -> str:
    """Use the language that the page has shown since its first frame, and give its tag."""
    return _use(await window.early.language)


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


def _use(description: str) -> str:
    found = json.loads(description)
    catalogue = binascii.a2b_base64(found["catalogue"])
    language.use(catalogue, IntlFormats(found["locale"], found["firstWeekday"]))
    return str(found["tag"])


@cache
def _intl(kind: str, locale: str, **options: str) -> Any:
    return getattr(window.Intl, kind).new(locale, js(options))
