"""The language in use: its catalogue of whole sentences, and its way with numbers, dates and lists."""

import datetime
import gettext
import io
from collections.abc import Iterable


class Formats:
    """Plain forms, for where there is no browser. The page puts `Intl` in their place."""

    tag = "en"
    first_weekday = 0  # Monday

    def number(self, value: int) -> str:
        return str(value)

    def percent(self, value: int) -> str:
        return f"{value}%"

    def date(self, day: datetime.date, /, **parts: str) -> str:
        """`parts` are those to write, as Intl.DateTimeFormat names them."""
        return day.isoformat()

    def moment(self, millis: int, /, **parts: str) -> str:
        """The same for a moment since 1970, in local time."""
        then = datetime.datetime.fromtimestamp(millis / 1000, datetime.UTC)
        return then.strftime("%H:%M" if "hour" in parts else "%Y-%m-%d")

    def listed(self, items: Iterable[str]) -> str:
        return ", ".join(items)


formats = Formats()
_catalogue = gettext.NullTranslations()


def use(catalogue: bytes | None, new_formats: Formats) -> None:
    """`catalogue` is a compiled .mo file, or None for English."""
    global _catalogue, formats  # noqa: PLW0603
    _catalogue = gettext.GNUTranslations(io.BytesIO(catalogue)) if catalogue else gettext.NullTranslations()
    formats = new_formats


def _(message: str, /, **fields: object) -> str:
    return _filled(_catalogue.gettext(message), fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The sentence for this many. It may use `{count}`."""
    return _filled(_catalogue.ngettext(one, many, count), {"count": count, **fields})


def later(message: str) -> str:
    """Marks a message for the catalogues, where `_` will translate it at another time."""
    return message


def _filled(sentence: str, fields: dict[str, object]) -> str:
    if not fields:
        return sentence
    written = {name: formats.number(value) for name, value in fields.items() if isinstance(value, int)}
    return sentence.format(**fields | written)
