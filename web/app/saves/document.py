"""One stored document, which another tab, a newer release or a fault may have changed."""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Generic, TypeVar

from app.model.platform import Platform, StorageError
from app.text import _, later

from . import mending
from .format import Format, NewerError

T = TypeVar("T")

# Every project of one owner shares an origin on Pages.
PREFIX = "mahjong-connect:"
PICTURE_KEY = PREFIX + "picture"
EARLY_KEY = PREFIX + "early"
OLD_PICTURE_KEY = PREFIX + "preview"  # release 1's
CANNOT_SAVE = later(
    "This browser cannot save your game. You can play, but your progress ends when you close this tab."
)


class Document(Generic[T]):
    def __init__(
        self, name: str, form: Format[T], default: T, platform: Platform, warn: Callable[[str], None]
    ) -> None:
        self._name, self.key, self._format = name, PREFIX + name, form
        self._platform, self._warn = platform, warn
        self._hands_off = self._news = self._damaged = False
        self.value = default
        self.text: str | None = None  # what is in storage, as far as this tab knows
        self.stored = True  # whether storage has `value`

    def read(self) -> T:
        """Take in what is stored."""
        try:
            text = self._platform.read(self.key)
        except StorageError:
            self._warn(_(CANNOT_SAVE))
            return self.value
        if text != self.text:
            self.text, self._hands_off = text, False
            self.stored &= text is not None  # the browser has deleted it under the open page
            self._news |= text is not None and self._open(text)
        return self.value

    def take_news(self) -> bool:
        """Whether a value from elsewhere has been read since this was last asked."""
        news, self._news = self._news, False
        return news

    def take_damage(self) -> bool:
        """The same for a damaged one."""
        damaged, self._damaged = self._damaged, False
        return damaged

    def written(self) -> str:
        """Its value as text, whether or not storage has taken that."""
        self.read()
        return self.text if self.text and self.stored else self._text_of(self.value)

    def update(self, change: Callable[[T], T]) -> None:
        """Change the newest value. Nothing is written if nothing changes."""
        value = change(self.read())
        if value is not self.value and value != self.value:
            self.save(value)

    def save(self, value: T) -> bool:
        """False if another tab has just written: its word stands, and the next `read` takes it in."""
        with suppress(StorageError):
            if self._platform.read(self.key) not in (None, self.text):
                return False
        self.value, self.stored = value, False
        if not self._hands_off:
            text = self._text_of(value)
            if text == self.text or self._store(self.key, text):
                self.text, self.stored = text, True
        return True

    def take_over(self, text: str) -> None:
        """Make a text that was kept elsewhere this document's."""
        if self._open(text):
            self.save(self.value)

    def leave_alone(self, text: str) -> None:
        """Run from memory: what is stored is not this document's, and has no other copy."""
        self.text, self._hands_off, self.stored = text, True, False

    def retry(self) -> None:
        if not (self.stored or self._hands_off):
            self.save(self.value)

    def _open(self, text: str) -> bool:
        document, whole = mending.parse(text)
        found: list[str] = []
        try:
            value = self._format.load(document, found)
        except NewerError:
            self.leave_alone(text)
            self._warn(_("A newer version of the game has saved data here. Reload the page to use it."))
            return False
        if value is not None:
            self.value, self.stored = value, True
        if found or not whole:
            self._hands_off, self._damaged = not self._set_aside(text), True
            self._warn(_("Some saved data was damaged. The rest is safe."))
            self.save(self.value)
        return value is not None

    def _text_of(self, value: T) -> str:
        return json.dumps(self._format.dump(value), separators=(",", ":"))

    def _set_aside(self, text: str) -> bool:
        keys = (f"{PREFIX}damaged:{self._name}:{number}" for number in count(1))
        return self._store(next(key for key in keys if self._platform.read(key) in (None, text)), text)

    def _store(self, key: str, text: str) -> bool:
        with suppress(StorageError):
            self._platform.write(key, text)
            return True
        with suppress(StorageError):
            self._platform.write(PICTURE_KEY, None)  # the one thing that can be spared
            self._platform.write(key, text)
            return True
        self._warn(_(CANNOT_SAVE))
        return False
