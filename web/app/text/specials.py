"""What is said about ice, crates, keys, locks and gates."""

from collections.abc import Collection

from mahjong_connect import Board, Cell
from mahjong_connect.journey import stuck_by
from mahjong_connect.specials import Special

from .language import _, later

NAMES = {
    # Note: these five are a screen reader's names for what is in a cell. {face} is a tile's name.
    "ice": later("{face} under ice"),
    "key": later("{face} with a key"),
    "lock": later("{face} with a lock"),
    "crate": later("Crate"),
    "gate": later("Gate"),
}
IN_THE_WAY = {"crate": later("A crate is in the way."), "gate": later("A gate is in the way.")}
_FREED_BY = {
    "ice": later("Remove a highlighted tile to melt this ice."),
    "crate": later("Remove a highlighted tile to break this crate."),
    "lock": later("Remove all the keys to open this lock."),
    "gate": later("Remove all the keys to open this gate."),
}
_STUCK_BY = {
    "ice": later("No other tile can melt the ice on the highlighted tiles."),
    "crate": later("No other tile can break the crates between the highlighted tiles."),
    "lock": later("The key waits for a locked tile, and the lock waits for the key."),
    "gate": later("The key waits for a gate to open, and the gate waits for the key."),
}


def what_frees(special: Special, freeing: list[Cell]) -> str:
    # Note: "it" is ice or a crate.
    return _(_FREED_BY[special]) if freeing else _("No tile is beside it, so it will stay.")


def why_stuck(board: Board, cells: Collection[Cell]) -> str:
    """Nothing, unless a special is the cause."""
    special = stuck_by(board, cells) if board.specials else None
    return _(_STUCK_BY[special]) if special else ""
