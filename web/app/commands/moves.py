"""What the player can do within one game."""

from dataclasses import replace
from typing import TYPE_CHECKING

from app.background import searches
from app.events import Blocked, Detoured, Happened, Hinted, Mismatched, Picked, Removed, Told, Undone
from app.language import _
from app.play import Waiting
from mahjong_connect import Cell, Deal, Pair
from mahjong_connect.arcade import COMBO_MILLIS
from mahjong_connect.board import shifts, terrain

from .command import IN_PLAY, NOT_DEALING, command

if TYPE_CHECKING:
    from app.session import Session

# A sliding board can take long to solve. After this a hint is a guess, and says so.
_HINT_PATIENCE_MILLIS = 800
_PAIRS_TO_CHOOSE_TILES = 5


def at(cell: Cell) -> str:
    """A cell as a command's value."""
    return f"{cell[0]},{cell[1]}"


@command("pick", IN_PLAY, keeps_dialog=True)
def _pick(session: "Session", value: str) -> None:
    play, board, cell = session.play, session.game.board, _cell(value)
    if cell not in board.tiles or session.game.over or session.covered:
        return
    face, held, play.twins_of = board.tiles[cell], play.picked, None
    if cell == held:
        _put_back(session, "")
    elif held is None or (board.tiles[held] != face and session.settings.takeover):
        play.picked = cell
        session.events.append(Picked(cell, face))
        session.start_clock()
    elif board.tiles[held] != face:
        session.events.append(Mismatched(cell, face, board.tiles[held]))
    elif route := board.route(held, cell):
        _remove(session, (route[0], route[-1]))
    elif line := terrain(board).detour(held, cell):
        session.events.append(Detoured(line))
    else:
        session.events.append(Blocked(*terrain(board).nearest_blocked(held, cell)))


@command("put-back", ("playing", "reviewing"), keys=("Escape",))
def _put_back(session: "Session", _value: str) -> None:
    play = session.play
    if play.picked:
        session.events.append(Happened("put back"))
    play.picked = play.twins_of = play.review = None


@command("twins", IN_PLAY, keeps_dialog=True)
def _show_twins(session: "Session", value: str) -> None:
    play, cell = session.play, _cell(value)
    if cell in session.game.board.tiles and not session.game.over:
        play.twins_of = None if cell == play.twins_of else cell
        session.start_clock()


@command("hint", IN_PLAY, keys=("h",), repeats=True)
def _hint(session: "Session", _value: str) -> None:
    game = session.game
    if game.phase == "stuck":
        session.events.append(Happened("stuck"))
    elif game.can_hint:
        session.start_clock()
        if game.verdict.status != "unknown":
            _mark_hint(session)
        elif not session.play.waiting:
            deadline = session.platform.ticks() + _HINT_PATIENCE_MILLIS if game.board.slide else None
            job = searches.search(session, game.played)
            session.play.waiting = Waiting("hint", job, lambda _verdict: _mark_hint(session), deadline)
    elif not game.over:
        session.events.append(Told(_("You have no hints left.")))


@command("shuffle", IN_PLAY, keys=("s",))
def _shuffle(session: "Session", _value: str) -> None:
    def lay_out(dealt: Deal) -> None:
        session.advance(session.game.shuffled(dealt), Happened("shuffled"))

    if session.game.can_shuffle:
        session.start_clock()
        session.play.waiting = Waiting("shuffle", searches.shuffle(session.game), lay_out)
    elif session.game.shuffles and not session.game.over:
        session.events.append(Told(_("You have no shuffles left.")))


@command("undo", IN_PLAY, keys=("u", "Ctrl+z"), repeats=True)
def _undo(session: "Session", _value: str) -> None:
    game = session.game
    if game.can_undo:
        before = game.rewind(game.undo_to)
        slid = shifts(before.board, *game.moves[-1]) if before.played == game.played - 1 else {}
        session.advance(before, Undone({end: start for start, end in slid.items()}))
    elif not game.played:
        text = _("A shuffle cannot be undone.") if game.shuffles else _("There is nothing to undo.")
        session.events.append(Told(text))


@command("redo", IN_PLAY, keys=("r", "Ctrl+y", "Ctrl+Shift+z"), repeats=True)
def _redo(session: "Session", _value: str) -> None:
    if session.game.can_redo and not session.covered:
        _remove(session, session.game.undone[0])


@command("pause", (*NOT_DEALING, "dealing"), keys=("p",))
def _pause(session: "Session", _value: str) -> None:
    game = session.game
    if not game.over:
        session.events.append(Happened("resumed" if game.paused else "paused"))
        session.keep(replace(game, paused=not game.paused))


def _cell(value: str) -> Cell:
    row, col = map(int, value.split(","))
    return row, col


def _remove(session: "Session", pair: Pair) -> None:
    play, before, board = session.play, session.game, session.game.board
    after = before.play(*pair)
    quick = play.removed_here and after.timings and after.searches[-1] <= COMBO_MILLIS
    play.in_a_row, play.removed_here = play.in_a_row + 1 if quick else 0, play.removed_here + 1
    points = session.mode.points(after) - session.mode.points(before)
    route = board.route(*pair) or pair
    session.advance(after, Removed(board.tiles[pair[0]], route, shifts(board, *pair), play.in_a_row, points))
    if session.settings.offer_tiles and play.removed_here >= _PAIRS_TO_CHOOSE_TILES:
        session.change_settings(offer_tiles=False)


def _mark_hint(session: "Session") -> None:
    if session.game.over:  # the search for it has ended the game
        return
    game = session.game.hint()
    if game.hinted:
        if session.play.picked not in game.hinted:
            session.play.picked = None  # or it would refuse the very tiles that were hinted
        session.events.append(Hinted(game.hinted))
    session.keep(game)
