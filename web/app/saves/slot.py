"""One stored document, which another tab, a newer release or a fault may have changed."""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Generic, TypeVar

from app.words import faults
from app.world import StorageError, World

from . import mending
from .fields import VERSION, Fields, version

T = TypeVar("T")

# Every project of one owner shares an origin on Pages.
PREFIX = "mahjong-connect:"
PREVIEW_KEY = PREFIX + "preview"


class Slot(Generic[T]):
    def __init__(
        self,
        name: str,
        read: Callable[[Fields], T | None],
        write: Callable[[T], dict[str, object]],
        world: World,
        warn: Callable[[str], None],
    ) -> None:
        self._name, self._read, self._write, self._world, self._warn = name, read, write, world, warn
        self._key = PREFIX + name
        self._hands_off = False
        # What is in storage, as far as this tab knows.
        self.text: str | None = None
        # Whether that is the value last loaded or saved.
        self.current = False
        # Whether the last save was refused, and so is worth another try.
        self.behind = False

    def load(self) -> T | None:
        """The stored value, if there is one that this tab has not seen."""
        try:
            text = self._world.read(self._key)
        except StorageError:
            self._warn(faults.CANNOT_SAVE)
            return None
        if text == self.text:
            return None
        self.text, self._hands_off, self.current = text, False, False
        return None if text is None else self._open(text)

    def save(self, value: T) -> None:
        self.current = False
        if self._hands_off:
            return
        text = json.dumps({"version": VERSION, **self._write(value)}, separators=(",", ":"))
        if text == self.text or self._store(self._key, text):
            self.text, self.current = text, True
        self.behind = not self.current

    def _open(self, text: str) -> T | None:
        document, whole = mending.parse(text)
        fields = Fields(document, faults=[])
        if fields.newer:
            self._hands_off = True
            self._warn(faults.newer(self._name))
            return None
        fields.get("version", version)
        value = self._read(fields)
        self.current = whole and not fields.faults
        if not self.current:
            self._hands_off = not self._set_aside(text)
            self._warn(faults.damaged(self._name))
            if value is not None:
                self.save(value)
        return value

    def _set_aside(self, text: str) -> bool:
        keys = (f"{PREFIX}damaged:{self._name}:{number}" for number in count(1))
        return self._store(next(key for key in keys if self._world.read(key) in (None, text)), text)

    def _store(self, key: str, text: str) -> bool:
        with suppress(StorageError):
            self._world.write(key, text)
            return True
        with suppress(StorageError):
            self._world.write(PREVIEW_KEY, None)  # the one thing that can be spared
            self._world.write(key, text)
            return True
        self._warn(faults.CANNOT_SAVE)
        return False
