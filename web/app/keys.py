"""Which command a key press means."""

from typing import NamedTuple

_NAMED = {
    "ArrowUp": "up",
    "ArrowDown": "down",
    "ArrowLeft": "left",
    "ArrowRight": "right",
    "Home": "row-start",
    "End": "row-end",
    "Enter": "pick",
    " ": "pick",
    "Escape": "put-back",
}
LETTERS = {
    "h": "hint",
    "s": "shuffle",
    "n": "new-game",
    "f": "full-screen",
    "u": "undo",
    "r": "redo",
    "p": "pause",
    "t": "next-twin",
    "l": "look-around",
}


class Press(NamedTuple):
    key: str
    code: str
    control: bool = False  # or Command, on a Mac
    shift: bool = False
    alt: bool = False


def command(press: Press, *, letters: bool) -> str | None:
    letter = _letter(press)
    if press.alt:
        return None
    if press.control:
        return {("z", False): "undo", ("z", True): "redo", ("y", False): "redo"}.get((letter, press.shift))
    return _NAMED.get(press.key) or (LETTERS.get(letter) if letters else None)


def _letter(press: Press) -> str:
    """The Latin letter on the key or, on a non-Latin layout, the one in its place."""
    last_latin = "\u024f"
    foreign = press.key == "Process" or (len(press.key) == 1 and press.key > last_latin)  # the first: an IME
    if foreign and press.code.startswith("Key"):
        return press.code.removeprefix("Key").lower()
    return press.key.lower()
