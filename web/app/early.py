"""Play before Python: the snapshot that the page shows meanwhile, and replaying what was done on it."""

import datetime
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from mahjong_connect import Board, Cell, Pair
from mahjong_connect.board import twins
from mahjong_connect.dealing.dealer import daily_steps
from mahjong_connect.game import Position, replay
from mahjong_connect.records.days import UNPLAYED
from mahjong_connect.routes import Terrain
from mahjong_connect.tiles import Face
from mahjong_connect.work import Work

from .commands.moves import at
from .modes.today import Today, TodayGame
from .platform import Platform, StorageError
from .saves import fields as check
from .saves import mending
from .saves.document import PREFIX
from .saves.fields import Fields, of_type, optional
from .saves.format import Json, as_object
from .screen.game import at_rest
from .screen.viewpoint import Viewpoint
from .session import Session

# By "row,col,row,col", a letter for each line, best first. A line crosses over from one twin to the other
# along one row or one column, and its letter says which. boot/early/lines.js reads them.
Lines = dict[str, str]
_FIRST_ROW, _FIRST_COLUMN = ord("1"), ord("^")
_MOST_MOVES = 512
_RELEASE_2: Json = {"mode": None, "key": "game", "times": []}  # what it did not store


class Progress(NamedTuple):
    """What the player did on a snapshot. It may have been in storage, so nothing in it is trusted."""

    mode: str | None
    seed: int | None  # of a new player's board
    day: datetime.date | None  # of today's game
    code: str
    moves: list[Pair]
    times: list[int]  # what the clock read at each move
    millis: int | None
    paused: bool


def snapshot(session: Session, view: Viewpoint, lines: Lines | None) -> dict[str, Any]:
    """All that web/boot/early/ needs to show the game. With `lines`, it can be played too."""
    mode, game, settings, today = session.mode, session.game, session.settings, session.mode_of(Today)
    board, scene = game.board, at_rest(session, view)
    next_days = (session.today, session.today + datetime.timedelta(1))
    return {
        "mode": mode.name,
        "key": mode.key or mode.name,
        "address": mode.address(game),
        "day": str(game.day) if isinstance(game, TodayGame) else None,
        "unplayedFrom": next((str(day) for day in next_days if _is_untouched(today, day)), None),
        **{name: getattr(scene, name) for name in ("flags", "texts", "stats", "bars")},
        "shown": sorted(scene.shown),
        "choices": {name: getattr(settings, name) for name in ("tiles", "takeover", "letters", "clock")},
        "code": board.code(),
        "faces": faces(board),
        "stones": sorted(board.stones),
        "slide": board.slide,
        "turn": mode.turns_when(game),
        "lines": None if "score" in scene.shown else lines,  # only Python can count points
        "hinted": game.hinted or (),
        "millis": game.millis,
        "paused": mode.resumed(game).paused,
        "over": game.over,
        "timed": mode.timed,
    }


def list_lines(board: Board) -> Work[Lines]:
    """The lines that could ever join each two twins. They hold until the next deal or shuffle."""
    terrain = Terrain(board.rows, board.cols, board.stones.union(board.tiles), board.stones)
    lines = {}
    for cells in twins(board).values():
        for a, b in combinations(cells, 2):
            lines[",".join(map(str, a + b))] = _letters(terrain, a, b)
            yield
    return lines


# All full boards of a size have the same terrain, and the build lists hundreds of them.
@lru_cache(maxsize=8192)
def _letters(terrain: Terrain, a: Cell, b: Cell) -> str:
    crossings = (route[:3][-2:] for route in terrain.possible_routes(a, b))
    return "".join(
        chr(_FIRST_ROW + row if row == to_row else _FIRST_COLUMN + col)
        for (row, col), (to_row, _) in crossings
    )


def faces(board: Board) -> list[list[Face | None]]:
    return [[board.tiles.get((row, col)) for col in range(board.cols)] for row in range(board.rows)]


def read_progress(text: str, platform: Platform) -> Progress | None:
    """None if it is damaged, or if another tab has changed its game since."""
    fields = Fields(_RELEASE_2 | as_object(mending.parse(text)[0]), faults=[])
    progress = Progress(
        fields.get("mode", optional(check.identifier)),
        fields.get("seed", optional(check.count)),
        fields.get("day", optional(check.date)),
        fields.get("code", of_type(str)) or "",
        fields.items("moves", check.pair, _MOST_MOVES),
        fields.items("times", check.count, _MOST_MOVES),
        fields.get("millis", optional(check.count)),
        bool(fields.get("paused", check.flag)),
    )
    with suppress(StorageError):
        if fields.raw("save") != platform.read(f"{PREFIX}{fields.get('key', check.identifier)}"):
            return None
    return None if fields.faults else progress


def take_over(session: Session, progress: Progress) -> bool:
    """Go to the snapshot's game, and replay as far as is legal. False if it was of another board."""
    opened, question = session.game.id, session.dialog
    _go_to_its_game(session, progress)
    if session.game.board.code() != progress.code:
        return False
    session.dialog = None  # such as the question about yesterday's unfinished game
    if progress.millis is not None and not session.game.over:
        _replay(session, progress, progress.millis)
    if session.game.paused != progress.paused:
        session.run("pause")
    if session.game.id == opened and not (progress.moves and session.game.over):
        session.dialog = question
    session.settle()
    return True


def _go_to_its_game(session: Session, progress: Progress) -> None:
    """A day's game stays that day's, even if the tab was closed and midnight has passed."""
    today, day = session.mode_of(Today), progress.day
    saved = today.saved() if day else None
    if saved and saved.day == day:
        session.play.waiting = None  # for the next day's board
        session.enter(today)
    elif day and day <= session.today and _is_untouched(today, day):
        session.start(today, today.job_to_deal(object(), lambda: daily_steps(day), day=day), abandons=False)
    elif progress.mode in session.modes:
        session.enter(session.modes[progress.mode])
    session.settle()
    while session.play.waiting:
        session.work()


def _is_untouched(today: Today, day: datetime.date) -> bool:
    """Whether a day's game can be dealt with nothing to ask or to show first."""
    game = today.saved()
    if game and not (game.over or game.practice) and (game.begun or (game.day == day and game.millis)):
        return False
    return today.days.mark(day) == UNPLAYED


def _replay(session: Session, progress: Progress, end: int) -> None:
    moves, start = progress.moves, session.game.millis or 0
    evenly = [start + (end - start) * (count + 1) // len(moves) for count in range(len(moves))]
    if moves and session.game.paused:
        session.run("pause")
    now = start
    for position, time in zip(
        replay(Position(session.game.board), moves)[1:], progress.times or evenly, strict=False
    ):
        now = max(now, time)
        session.play.removed_here = 0  # or the choice of tiles would be withdrawn before it was ever offered
        for cell in position.move or ():
            session.clock.set(now)
            session.run("pick", at(cell))
    if not session.game.over:
        session.clock.set(max(now, end))
        session.keep(replace(session.game, millis=session.clock.millis))
