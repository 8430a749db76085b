"""The ways to a puzzle."""

from app.model import Answer, Context, command, links
from app.model.answers import Dialog, GoTo, Start
from app.model.links import Link
from app.modes.mode import Mode, start_board
from app.modes.numbered import UNMARKED
from app.text import _, names
from mahjong_connect import Board
from mahjong_connect.puzzles import COUNT, puzzle

from . import screen
from .rules import MARKS, OWN_MISTAKE, SAVED_AS, PuzzleGame, mistakes


def _start(now: Context, board: Board, number: int | None) -> Start:
    again = not number or MARKS.of(now.records)[number - 1] != UNMARKED
    return start_board(now, PuzzleGame, board, number=number, practice=again)


def _choose(now: Context, board: Board, number: int | None) -> Answer:
    """Start that board, or go back to it if it is the one in progress."""
    game = now.saved(PuzzleGame)
    return (
        GoTo(game.mode)
        if game and game.first == board and game.phase != "won"
        else _start(now, board, number)
    )


command("puzzle")(lambda now, number: _choose(now, puzzle(int(number)), int(number)))
command("mistake")(lambda now, code: _choose(now, Board.from_code(code), None))


def _new_game(now: Context) -> Answer:
    """Another mistake after a mistake."""
    game = now.saved(PuzzleGame)
    if game and not game.number:
        for found in mistakes(now):
            if found.board != game.first and not found.solved:
                return _start(now, found.board, None)
    number = MARKS.next_number(now.records, (game and game.number) or 0)
    return _start(now, puzzle(number), number)


def _open_link(now: Context, link: Link) -> Answer:
    text, game = link["puzzle"], now.saved(PuzzleGame)
    if text == OWN_MISTAKE:
        return GoTo(PuzzleGame.mode)
    if not (number := links.number_in(text, COUNT)):
        raise ValueError(
            _("There is no puzzle “{text}”. They go from 1 to {last}.", text=names.quoted(text), last=COUNT)
        )
    return GoTo(game.mode) if game and game.number == number else _start(now, puzzle(number), number)


PUZZLES = Mode(
    PuzzleGame,
    saved_as=SAVED_AS,
    new_game=_new_game,
    retry=lambda now, game: _start(now, game.first, game.number),
    describe=screen.describe,
    ending=screen.ending,
    links={"puzzle": _open_link},
    show_list=Dialog("sheet", screen.describe_list),
    section=screen.SECTION,
)
