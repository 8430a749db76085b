"""The tab's history: its address, what Back does, and a copy of the progress.

Safari deletes a site's storage after a week away, but not the state of a tab's history. Every entry that the
page has seen has such a state, so an entry without one is a link that has just been followed.
"""

import json
from contextlib import suppress
from typing import Literal

from .browser import JsException, js, window

# An entry is added for an open dialog, and for a section of the page that the menu has led to.
Entry = Literal["game", "dialog", "section"]


def stored_copy() -> str:
    return str(getattr(window.history.state, "copy", ""))


def is_new_entry() -> bool:
    return not getattr(window.history.state, "entry", None)


class History:
    def __init__(self) -> None:
        self._entry = _entry()
        self._address = ""
        self._texts: object = None  # of the copy
        # It stays in JavaScript, because copying a long text out of there is slow.
        self._state = window.Object.assign(js({}), window.history.state)

    def keep(self, address: str, *, dialog_open: bool) -> None:
        """A dialog's entry stays when the dialog closes: taking it away would race with the next change."""
        if address != self._address:
            self._address = address
            self._write()
        if dialog_open and self._entry != "dialog":
            self._add("dialog")

    def keep_copy(self, texts: dict[str, str]) -> None:
        if texts != self._texts or is_new_entry():
            self._texts, self._state.copy = texts, json.dumps(texts)
            self._write(with_address=False)

    def use_link(self) -> None:
        """A link is used once: a reload resumes the game, and pasting it again works."""
        self._address = "#"

    def go_to_section(self) -> None:
        if self._entry == "dialog":
            self._entry = "section"
            self._write()
        else:
            self._add("section")

    def arrive(self, *, dialog_open: bool) -> None:
        """After Back or Forward. The entry's old address and copy give way to the present ones."""
        left, self._entry = self._entry, _entry()
        if is_new_entry():
            return
        self._write()
        window.history.scrollRestoration = "auto"
        if left == "section" and self._entry != "dialog":
            window.scrollTo(0, 0)
        elif left == "dialog" and not dialog_open:
            window.history.back()  # that step had nothing to close

    def _add(self, entry: Entry) -> None:
        self._write(with_address=False)
        with suppress(JsException):
            window.history.scrollRestoration = "manual"  # or closing a dialog would scroll the page
            window.history.pushState(window.history.state, "")
            self._entry = entry
            self._write(with_address=False)
        window.history.scrollRestoration = "auto"

    def _write(self, *, with_address: bool = True) -> None:
        place = window.location
        address = place.pathname + place.search + self._address if with_address else place.href
        self._state.entry = self._entry
        with suppress(JsException):  # Safari refuses more than about 100 in a short time
            window.history.replaceState(self._state, "", address)


def _entry() -> Entry:
    entry = getattr(window.history.state, "entry", None)
    return "dialog" if entry == "dialog" else "section" if entry == "section" else "game"
