"""What the player can do within one game."""

from dataclasses import replace

from app.model import Answer, Context, command
from app.model.answers import Job, Wait
from app.model.commands import BOARD_ON_SHOW, IN_PLAY, NOT_DEALING
from app.model.events import (
    Blocked,
    Detoured,
    Examined,
    Happened,
    Hinted,
    Mismatched,
    Picked,
    Removed,
    Told,
    Undone,
)
from app.model.play import Play
from app.review.verdicts import job_key, verdict_job
from app.text import _
from mahjong_connect import Cell, Deal, Route
from mahjong_connect.arcade import COMBO_MILLIS
from mahjong_connect.board import freeing, shifts, terrain
from mahjong_connect.game import Game

# A sliding board can take long to solve. After this a hint is a guess, and says so.
_HINT_PATIENCE_MILLIS = 800


def at(cell: Cell) -> str:
    """A cell as a command's value."""
    return f"{cell[0]},{cell[1]}"


def shuffle_job(game: Game) -> Job[Deal]:
    return Job(job_key("shuffle", game), game.next_shuffle)


@command("pick", IN_PLAY, keeps_dialog=True)
def pick(now: Context, value: str) -> Answer:
    play, board, cell = now.play._replace(twins_of=None, examined=None), now.game.board, _cell(value)
    if now.game.over or now.covered:
        return None
    if (special := board.specials.get(cell)) and special != "key":
        return [Examined(cell, special, freeing(board, cell)), play._replace(examined=cell)]
    if cell not in board.tiles:
        return None
    face, held = board.tiles[cell], play.picked
    if cell == held:
        return _put_back(now, "")
    if held is None or (board.tiles[held] != face and now.settings.takeover):
        return [Picked(cell, face), _with_clock(play._replace(picked=cell))]
    if board.tiles[held] != face:
        return [Mismatched(cell, face, board.tiles[held]), play]
    if route := board.route(held, cell):
        return _remove(now, route)
    line = terrain(board).detour(held, cell)
    return [Detoured(line) if line else Blocked(*terrain(board).nearest_blocked(held, cell)), play]


@command("put-back", BOARD_ON_SHOW, keys=("Escape",))
def _put_back(now: Context, _value: str) -> Answer:
    return [
        now.play.picked and Happened("put back"),
        now.play._replace(picked=None, twins_of=None, examined=None, review=None),
    ]


@command("twins", IN_PLAY, keeps_dialog=True)
def _show_twins(now: Context, value: str) -> Answer:
    play, cell = now.play, _cell(value)
    if cell not in now.game.board.tiles or now.game.over:
        return None
    return _with_clock(play._replace(twins_of=None if cell == play.twins_of else cell))


@command("hint", IN_PLAY, keys=("h",), repeats=True)
def _hint(now: Context, _value: str) -> Answer:
    game = now.game
    if game.phase == "stuck":
        return Happened("stuck")
    if not game.can_hint:
        return None if game.over else Told(_("You have no hints left."))
    if game.verdict.status != "unknown":
        return [_with_clock(now.play), _mark_hint]
    patience = _HINT_PATIENCE_MILLIS if game.board.slide else float("inf")
    wait = Wait("hint", verdict_job(game, game.played), lambda _now, _verdict: _mark_hint, patience)
    return None if now.play.waiting else [_with_clock(now.play), wait]


@command("shuffle", IN_PLAY, keys=("s",))
def _shuffle(now: Context, _value: str) -> Answer:
    def lay_out(later: Context, dealt: Deal) -> Answer:
        return [Happened("shuffled"), later.play._replace(game=later.game.shuffled(dealt))]

    if now.game.can_shuffle:
        return [_with_clock(now.play), Wait("shuffle", shuffle_job(now.game), lay_out)]
    return Told(_("You have no shuffles left.")) if now.game.shuffles and not now.game.over else None


@command("undo", IN_PLAY, keys=("u", "Ctrl+z"), repeats=True)
def _undo(now: Context, _value: str) -> Answer:
    game, dead = now.game, now.game.dead_since
    # Pairs may have gone before the verdict came. No safe one is taken back, so first find the fatal one.
    if (
        game.can_undo
        and dead
        and game.undo_to < dead - 1
        and (job := verdict_job(game, dead - 1)).key not in now.results
    ):
        return Wait("undo", job, lambda later, _verdict: _undo(later, ""))
    if game.can_undo:
        before = game.rewind(game.undo_to)
        slid = shifts(before.board, *game.moves[-1]) if before.played == game.played - 1 else {}
        return [Undone({end: start for start, end in slid.items()}), now.play._replace(game=before)]
    if game.played:
        return None
    return Told(_("A shuffle cannot be undone.") if game.shuffles else _("There is nothing to undo."))


@command("redo", IN_PLAY, keys=("r", "Ctrl+y", "Ctrl+Shift+z"), repeats=True)
def _redo(now: Context, _value: str) -> Answer:
    route = now.game.can_redo and not now.covered and now.game.board.route(*now.game.undone[0])
    return _remove(now, route) if route else None


@command("pause", (*NOT_DEALING, "dealing"), keys=("p",))
def _pause(now: Context, _value: str) -> Answer:
    game = replace(now.game, paused=not now.game.paused)
    return (
        None
        if game.over
        else [Happened("paused" if game.paused else "resumed"), now.play._replace(game=game)]
    )


def _cell(value: str) -> Cell:
    row, col = map(int, value.split(","))
    return row, col


def _with_clock(play: Play) -> Play:
    """The clock starts, unless it has."""
    return play._replace(game=replace(play.game, millis=0)) if play.game.millis is None else play


def _remove(now: Context, route: Route) -> Answer:
    play, before, board, pair = now.play, now.game, now.game.board, (route[0], route[-1])
    after, removed = before.play(*pair), play.removed_here + 1
    quick = play.removed_here and after.timings and after.timings[-1].search <= COMBO_MILLIS
    in_a_row, points = play.in_a_row + 1 if quick else 0, (after.points or 0) - (before.points or 0)
    ended = {cell: special for cell, special in board.specials.items() if cell not in after.board.specials}
    return [
        Removed(board.tiles[pair[0]], route, shifts(board, *pair), in_a_row, points, ended),
        play._replace(game=after, removed_here=removed, in_a_row=in_a_row),
    ]


def _mark_hint(now: Context) -> Answer:
    # The verdict that it waited for may have ended the game.
    if now.game.over or not (pair := (game := now.game.hint()).hinted):
        return None
    picked = now.play.picked if now.play.picked in pair else None  # or it would refuse the hinted tiles
    return [Hinted(pair), now.play._replace(game=game, picked=picked, examined=None)]
