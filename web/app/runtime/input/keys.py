"""Which command a key press means. Each command names its own keys."""

from typing import NamedTuple

from app.model.commands import COMMANDS


class Press(NamedTuple):
    key: str
    code: str
    control: bool = False  # or Command, on a Mac
    shift: bool = False
    alt: bool = False


def command(press: Press, *, letters: bool) -> str | None:
    key = _letter(press) or press.key
    if press.control:
        key = f"Ctrl+{'Shift+' * press.shift}{key}"
    if press.alt or (len(key) == 1 and key.isalpha() and not letters):
        return None
    return next((name for name, found in COMMANDS.items() if key in found.keys), None)


def _letter(press: Press) -> str | None:
    """The Latin letter on the key or, on a non-Latin layout, the one in its place."""
    last_latin = "\u024f"
    foreign = press.key == "Process" or (len(press.key) == 1 and press.key > last_latin)  # the first: an IME
    if foreign and press.code.startswith("Key"):
        return press.code.removeprefix("Key").lower()
    return press.key.lower() if len(press.key) == 1 else None
