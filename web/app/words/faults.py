"""What went wrong with storage, the clipboard, a link or a file."""

CANNOT_SAVE = (
    "This browser is not letting the game save. You can play on, but new progress ends with this tab."
)
NOT_COPIED = "This browser would not copy the details. They are selected for you to copy."

_SAVED = {"game": "saved game", "records": "records", "settings": "settings"}


def damaged(name: str) -> str:
    return (
        f"Damage was found in your {_SAVED[name]}. Whatever was sound is kept, and the original is set aside."
    )


def newer(name: str) -> str:
    return (
        f"A newer version of the game wrote your {_SAVED[name]}, so this one leaves that untouched "
        "and saves nothing over it. Update or reload to get it back."
    )


NO_TILES = "its board has no tiles"


def broken_link(cause: str) -> str:
    return f"That link cannot be opened: {cause}. Your game is as you left it."


def not_a_date(text: str) -> str:
    return f"“{text[:20]}” is not a date in the form YYYY-MM-DD"


def impossible_date(text: str) -> str:
    return f"there is no such date as {text}"


def future_date(text: str) -> str:
    return f"{text} is in the future"


def bad_link_field(name: str) -> str:
    return f"it is cut short or damaged at “{name}”"


NOTHING_CHANGED = "Nothing was changed."
FILE_TOO_LARGE = "That file is too large to be an export of this game: it is over 1 MB."
FILE_EMPTY = "That file is empty."
FILE_NOT_TEXT = "That file is not JSON text."
FILE_NOT_OURS = "That file is not a Mahjong Connect export."
FILE_BROKEN = "That file is cut short or damaged: it is not whole JSON."
FILE_NEWER = "That file comes from a newer version of the game. Update this one first."
FILE_UNREADABLE = "That file could not be read."


def bad_file_field(path: str) -> str:
    return f"That file is damaged: “{path}” is missing or not valid."
