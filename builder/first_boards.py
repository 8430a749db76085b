"""The snapshots to play on before Python: a pool for new players, and today's game for 400 days."""

import datetime
import json
import os
from dataclasses import dataclass
from functools import cache
from typing import Any

from app.model.answers import choose
from app.model.calendar import DAY_MILLIS, EPOCH
from app.model.viewpoint import Viewpoint
from app.runtime import early
from app.runtime.session import Session
from app.text import names, specials
from app.text.language import later
from app.text.tiles import TILE_NAMES
from mahjong_connect.work import finish

from . import folders
from .project import Files

_letters = cache(early.letters)  # hundreds of boards have the same terrain
_POOL = 64
_DAYS = 403  # from yesterday, for a slow clock or a build at midnight
_WORDS = {"cell": names.CELL, "empty": names.EMPTY, "stone": names.STONE, "board": names.BOARD}
_WORDS |= {"starting": later("Starting…"), **specials.NAMES}


@dataclass
class _FirstVisit:
    """A browser with nothing stored. Neither its time nor its chance shows in a snapshot."""

    day: datetime.date

    def ticks(self) -> float:
        return 0

    def now(self) -> int:
        return (self.day - EPOCH).days * DAY_MILLIS

    def entropy(self) -> int:
        return 0

    def read(self, key: str) -> None:
        return None

    def write(self, key: str, text: str | None) -> None:
        pass


def snapshots() -> tuple[Files, dict[str, object], set[str]]:
    """The files, what the early script is told about them, and the messages that it shows from them."""
    days = [_build_day() + datetime.timedelta(offset - 1) for offset in range(_DAYS)]
    found = {str(seed): _snapshot("classic", days[0], seed) for seed in range(_POOL)}
    found |= {str(day): _snapshot("today", day) for day in days}
    files = {f"{name}.json": json.dumps(one, separators=(",", ":")).encode() for name, one in found.items()}

    folder = f"first-boards/{folders.fingerprint(files)}"
    index = {"folder": folder, "count": _POOL, "firstDay": str(days[0]), "lastDay": str(days[-1])}
    index |= {"words": _WORDS | {"faces": TILE_NAMES}}
    messages = {text for one in found.values() for text in one["texts"].values()}
    messages |= {*_WORDS.values(), *(name for faces in TILE_NAMES.values() for name in faces.values())}
    return folders.inside(folder, files), index, messages


def _snapshot(mode: str, day: datetime.date, seed: int = 0) -> dict[str, Any]:
    session = Session(_FirstVisit(day), seed)
    if mode == "classic":  # its status line has a tip, until Python can take the answer to the question
        session.act(choose(offer_tiles=False))
    session.run(mode)
    return early.snapshot(session, Viewpoint(), finish(early.list_lines(session.game.board, _letters)))


def _build_day() -> datetime.date:
    """SOURCE_DATE_EPOCH is the usual way to repeat a build on another day."""
    if epoch := os.environ.get("SOURCE_DATE_EPOCH"):
        return datetime.datetime.fromtimestamp(int(epoch), datetime.UTC).date()
    return datetime.datetime.now(datetime.UTC).date()
