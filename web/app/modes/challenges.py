"""The player's results on boards that went to a friend or came from one, so that a reply can be compared."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from app.model import Records
from app.model.records import Part
from app.saves import Fields, Json
from app.saves import fields as check
from app.saves.records import PartFormat
from mahjong_connect import Board
from mahjong_connect.records.score import Score

from .mode import Section

_KEPT = 50


class Entry(NamedTuple):
    number: int  # a later entry has a higher one
    score: Score | None  # None if the board was sent before its game was over


Boards = Mapping[str, Entry]  # by `_key`


def _merged(ours: Boards, theirs: Boards) -> Boards:
    entries = sorted(
        (*ours.items(), *theirs.items()), key=lambda item: (item[1].number, item[0], repr(item[1].score))
    )
    latest = list(dict(entries).items())
    return dict(sorted(latest, key=lambda item: (item[1].number, item[0]))[-_KEPT:])


BOARDS = Part[Boards]({}, _merged)


def result_on(records: Records, board: Board) -> Score | None:
    entry = records.of(BOARDS).get(_key(board))
    return entry.score if entry else None


def awaits_result(records: Records, board: Board) -> bool:
    return _key(board) in records.of(BOARDS) and not result_on(records, board)


def noting(records: Records, board: Board, score: Score | None) -> Records:
    boards = records.of(BOARDS)
    number = max((entry.number for entry in boards.values()), default=0) + 1
    entry = Entry(number, score or result_on(records, board))
    return records.changed(BOARDS, _merged(boards, {_key(board): entry}))


def _key(board: Board) -> str:
    return f"{crc32(board.code().encode()):08x}"


def _read(fields: Fields) -> Boards:
    boards = fields.part("boards")
    parts = {key: boards.part(key) for key in boards.named(check.identifier)}
    return {
        key: Entry(part.get("number", check.count) or 0, part.maybe("score", check.score))
        for key, part in parts.items()
    }


def _write(boards: Boards) -> Json:
    return {
        "boards": {
            key: {"number": number, "score": score and score._asdict()}
            for key, (number, score) in boards.items()
        }
    }


SECTION = Section(PartFormat(BOARDS, _read, _write, {"boards": {}}), lambda *_: [], lambda *_: None)
