"""Play before Python: the snapshot that the page shows meanwhile, and replaying what was done on it."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from app.model import Answer, Context, Viewpoint
from app.model.answers import Banner, GoTo
from app.model.game import ModeGame
from app.model.platform import Platform, StorageError
from app.model.settings import NEWCOMER
from app.modes import MODES, classic
from app.modes.today import mode as today
from app.modes.today.rules import TodayGame, is_untouched, only_day
from app.saves import Fields, Json, mending
from app.saves import fields as check
from app.saves.document import PREFIX
from app.saves.fields import of_type, optional
from app.saves.format import as_object
from app.screen.game import at_rest
from app.text import _
from mahjong_connect import Board, Cell, Pair
from mahjong_connect.board import twins
from mahjong_connect.routes import Terrain
from mahjong_connect.tiles import Face
from mahjong_connect.work import Work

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
    was_new: bool  # its mode had no saved game


def snapshot(session: Session, view: Viewpoint, lines: Lines | None) -> dict[str, Any]:
    """All that web/boot/early/ needs to show the game. With `lines`, it can be played too."""
    now, game = session.now, session.game
    board, scene = game.board, at_rest(now, view)
    next_days = (now.today, now.today + datetime.timedelta(1))
    return {
        "mode": game.mode,
        "key": session.store.games[game.mode].key.removeprefix(PREFIX),
        "address": game.address,
        "day": only_day(game),
        "unplayedFrom": next((str(day) for day in next_days if is_untouched(now, day)), None),
        **{name: getattr(scene, name) for name in ("flags", "stats", "bars")},
        "texts": {**scene.texts, "status": scene.status, **_when_python_is_needed(game)},
        "shown": sorted(scene.shown),
        "choices": {name: getattr(now.settings, name) for name in ("tiles", "takeover", "letters", "clock")},
        "code": board.code(),
        "faces": faces(board),
        "stones": sorted(board.stones),
        "specials": {f"{row},{col}": special for (row, col), special in board.specials.items()},
        "slide": board.slide,
        "turn": game.turns_when,
        "lines": lines if game.points is None else None,  # only Python can count points
        "hinted": game.hinted or (),
        "millis": game.millis,
        "paused": game.resumed.paused,
        "over": game.over,
        "timed": game.timed,
    }


def _when_python_is_needed(game: ModeGame) -> dict[str, str]:
    stuck = (
        _("No pair joins. Shuffle will be ready in a moment.")
        if game.can_shuffle
        else _("No more pairs can join")
    )
    return {"stuck": stuck, "cleared": _("You won! Your result will be ready in a moment.")}


def letters(terrain: Terrain, a: Cell, b: Cell) -> str:
    crossings = (route[:3][-2:] for route in terrain.possible_routes(a, b))
    return "".join(
        chr(_FIRST_ROW + row if row == to_row else _FIRST_COLUMN + col)
        for (row, col), (to_row, _) in crossings
    )


def list_lines(board: Board, between: Callable[[Terrain, Cell, Cell], str] = letters) -> Work[Lines]:
    """The lines that could ever join each two twins. They hold until the next deal or shuffle."""
    terrain = Terrain(board.rows, board.cols, board.stones.union(board.tiles), board.stones)
    lines = {}
    for cells in twins(board).values():
        for a, b in combinations(cells, 2):
            lines[",".join(map(str, a + b))] = between(terrain, a, b)
            yield
    return lines


def faces(board: Board) -> list[list[Face | None]]:
    return [[board.tiles.get((row, col)) for col in range(board.cols)] for row in range(board.rows)]


def read_progress(text: str, platform: Platform) -> Progress | None:
    """None if it is damaged. If another tab has written its game since, only moves are worth keeping."""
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
        fields.raw("save") is None,
    )
    with suppress(StorageError):
        stored = platform.read(f"{PREFIX}{fields.get('key', check.identifier)}")
        if fields.raw("save") != stored and not progress.moves:
            return None
    return None if fields.faults else progress


def take_over(session: Session, progress: Progress) -> bool:
    """Go to the snapshot's game, and replay as far as is legal. False if it was of another board."""
    opened, question = session.game.id, session.screen.dialog
    session.screen.dialog = None  # such as the question about yesterday's unfinished game
    session.act(partial(_way_to_its_game, progress))
    while session.play.waiting:
        session.work()
    made = _made_already(progress, session.game)
    if made is not None and (made < len(progress.moves) or not made):
        session.act(
            partial(_replayed, progress._replace(moves=progress.moves[made:], times=progress.times[made:]))
        )
    if session.game.id == opened and not (made is not None and progress.moves and session.game.over):
        session.act(question)
    return made is not None


def _made_already(progress: Progress, game: ModeGame) -> int | None:
    """How many of its moves another tab has taken over. None if the game has gone another way."""
    for index in reversed(range(game.played + 1)):
        if game.positions[index].board.code() == progress.code:
            both = zip(game.moves[index:], progress.moves, strict=False)
            return game.played - index if all(sorted(one) == sorted(other) for one, other in both) else None
    return None


def _way_to_its_game(progress: Progress, now: Context) -> Answer:
    """A day's game stays that day's, even if the tab was closed and midnight has passed."""
    day, saved = progress.day, progress.day and now.saved(TodayGame)
    if saved and saved.day == day:
        return [now.play._replace(waiting=None), GoTo(saved.mode)]  # it may wait for the next day's board
    if day and day <= now.today and is_untouched(now, day):
        return today.start(now, day)
    if progress.was_new and progress.seed is not None and progress.moves:
        there = now.saved(classic.ClassicGame)
        if there and not there.begun and there.first.code() != progress.code:  # another tab was ready first
            return classic.new_game(now._replace(first_seed=progress.seed), NEWCOMER.kind)
    return GoTo(progress.mode) if progress.mode and progress.mode in MODES else None


def _replayed(progress: Progress, now: Context) -> Answer:
    game, moves, start, end = now.game, progress.moves, now.game.millis or 0, progress.millis
    if game.over:
        return None
    if end is not None:
        evenly = [start + (end - start) * (count + 1) // len(moves) for count in range(len(moves))]
        for pair, time in zip(moves, progress.times or evenly, strict=False):
            if game.over or not (game.board.tiles.keys() >= set(pair) and game.board.route(*pair)):
                break
            game = replace(game, millis=max(game.millis or 0, time)).play(*pair)
        game = game if game.over else replace(game, millis=max(game.millis or 0, end))
    made = game.played - now.game.played
    stopped = _("One pair made this level impossible to clear. The pairs after it are back on the board.")
    return [
        now.play._replace(game=replace(game, paused=progress.paused), removed_here=made),
        Banner(stopped) if game.phase == "lost" and made < len(moves) else None,
    ]
