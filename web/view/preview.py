"""The picture of a game that early.js shows while Python starts."""

import json
from contextlib import suppress

from app.saves.slot import PREVIEW_KEY
from app.table import Table
from app.words.names import Viewpoint
from app.world import StorageError

from . import markup, scene


def describe(table: Table, view: Viewpoint) -> dict[str, object]:
    board = table.game.board
    picture = {
        "code": board.code(),
        "rows": board.rows,
        "cols": board.cols,
        "markup": markup.board(board, view),
    }
    # Today's game may be yesterday's by the next visit.
    return {**scene.at_rest(table)._asdict(), "board": None if table.game.expires else picture}


class StoredPreview:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._stored: object = None

    def refresh(self, view: Viewpoint) -> None:
        table, slot = self._table, self._table.game_slot
        if slot.current and self._stored != (subject := (slot.text, table.settings, view)):
            self._stored = subject
            # early.js shows the picture only beside the very save that it was drawn from.
            with suppress(StorageError):
                table.world.write(PREVIEW_KEY, json.dumps({"game": slot.text, **describe(table, view)}))
