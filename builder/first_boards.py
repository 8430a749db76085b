"""The snapshots to play on before Python: a pool for new players, and today's game for 400 days."""

import datetime
import json
import os
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from app.model.answers import choose
from app.model.calendar import DAY_MILLIS, EPOCH
from app.model.viewpoint import Viewpoint
from app.runtime import early
from app.runtime.session import Session
from app.text import _, language, names, specials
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


def snapshots() -> tuple[Files, dict[str, object]]:
    """The files, and what the early script is told about them."""
    days = [_build_day() + datetime.timedelta(offset - 1) for offset in range(_DAYS)]
    found = {str(seed): _snapshot("classic", days[0], seed) for seed in range(_POOL)}
    found |= {str(day): _snapshot("today", day) for day in days}
    files = {f"{name}.json": json.dumps(one, separators=(",", ":")).encode() for name, one in found.items()}

    folder = f"first-boards/{folders.fingerprint(files)}"
    index = {"folder": folder, "count": _POOL, "firstDay": str(days[0]), "lastDay": str(days[-1])}
    index |= {"words": _WORDS | {"faces": TILE_NAMES}}
    return folders.inside(folder, files), index


def sentences(catalogue: bytes | None) -> dict[str, str]:
    """What the early script shows, from English. {} stands for a number that changes from board to board."""
    sessions = [_session(mode, _build_day()) for mode in ("classic", "today")]

    def texts() -> list[str]:
        scenes = [early.snapshot(session, Viewpoint(), None)["texts"] for session in sessions]
        words = [*_WORDS.values(), *(name for faces in TILE_NAMES.values() for name in faces.values())]
        return [re.sub(r"\d+", "{}", text) for scene in scenes for text in scene.values()] + [*map(_, words)]

    english = texts()
    language.use(catalogue, language.Formats())
    translated = texts()
    language.use(None, language.Formats())
    return {text: theirs for text, theirs in zip(english, translated, strict=True) if theirs != text}


def _session(mode: str, day: datetime.date, seed: int = 0) -> Session:
    session = Session(_FirstVisit(day), seed)
    if mode == "classic":  # its status line has a tip, until Python can take the answer to the question
        session.act(choose(offer_tiles=False))
    session.run(mode)
    return session


def _snapshot(mode: str, day: datetime.date, seed: int = 0) -> dict[str, Any]:
    session = _session(mode, day, seed)
    return early.snapshot(session, Viewpoint(), finish(early.list_lines(session.game.board, _letters)))


def _build_day() -> datetime.date:
    """SOURCE_DATE_EPOCH is the usual way to repeat a build on another day."""
    if epoch := os.environ.get("SOURCE_DATE_EPOCH"):
        return datetime.datetime.fromtimestamp(int(epoch), datetime.UTC).date()
    return datetime.datetime.now(datetime.UTC).date()
