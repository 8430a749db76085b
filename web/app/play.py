"""What the player can do within one game."""

from dataclasses import replace

from mahjong_connect import Cell, Deal, Pair
from mahjong_connect.arcade import COMBO_MILLIS
from mahjong_connect.board import shifts, terrain

from . import background
from .activities import Paused, Playing, Reviewing, Waiting
from .coach import Page, Story
from .events import Blocked, Detoured, Happened, Hinted, Mismatched, Picked, Removed, Told, Undone
from .language import _
from .state import State

# A sliding board can take long to solve. After this a hint is a guess, and says so.
_HINT_PATIENCE_MILLIS = 800


def pick(state: State, cell: Cell) -> None:
    board, held = state.game.board, state.picked
    if cell not in board.tiles or state.game.over:
        return
    face = board.tiles[cell]
    if cell == held:
        put_back(state)
    elif held is None or (board.tiles[held] != face and state.store.settings.value.takeover):
        state.picked = cell
        state.events.append(Picked(cell, face))
        _start_clock(state)
    elif board.tiles[held] != face:
        state.events.append(Mismatched(cell, face, board.tiles[held]))
    elif board.route(held, cell):
        _take(state, (held, cell))
    elif line := terrain(board).detour(held, cell):
        state.events.append(Detoured(line))
    else:
        state.events.append(Blocked(*terrain(board).nearest_blocked(held, cell)))


def put_back(state: State) -> None:
    if isinstance(state.activity, Reviewing):
        state.activity = Playing()
    if state.picked:
        state.picked = None
        state.events.append(Happened("put back"))


def hint(state: State, now: float) -> None:
    game = state.game
    if game.phase == "stuck":
        state.events.append(Happened("stuck"))
    elif game.can_hint:
        _start_clock(state)
        if game.verdict.status != "unknown":
            _ring(state)
        elif not (isinstance(state.activity, Waiting) and state.activity.purpose == "hint"):
            patience = now + _HINT_PATIENCE_MILLIS if game.board.slide else None
            state.activity = Waiting("hint", background.search(state), lambda _: _ring(state), patience)
    elif not game.over:
        state.events.append(Told(_("No hints are left.")))


def shuffle(state: State) -> None:
    def lay_out(dealt: Deal) -> None:
        state.advance(
            replace(state.round, game=state.game.shuffled(dealt), advice=None), Happened("shuffled")
        )

    if state.game.can_shuffle:
        _start_clock(state)
        state.activity = Waiting("shuffle", background.shuffle(state), lay_out)
    elif not state.game.over:
        state.events.append(Told(_("No shuffles are left.")))


def undo(state: State) -> None:
    game = state.game
    if game.can_undo:
        before = game.rewind(game.played - 1)
        slid = {end: start for start, end in shifts(before.board, *game.moves[-1]).items()}
        advice = None if game.board.slide else state.round.advice
        state.advance(replace(state.round, game=before, advice=advice), Undone(slid))
    elif game.phase != "won":
        after_shuffle = game.shuffles and game.allowance.undo
        state.events.append(
            Told(_("A shuffle cannot be undone.") if after_shuffle else _("There is no move to undo."))
        )


def redo(state: State) -> None:
    if state.game.can_redo:
        _take(state, state.game.undone[0])
    elif not state.game.over:
        state.events.append(Told(_("There is no move to redo.")))


def pause(state: State) -> None:
    activity = state.activity
    if isinstance(activity, Paused):
        state.activity = activity.resumes
    elif state.game.over:
        return
    else:
        state.activity = Paused(activity) if isinstance(activity, Waiting) else Paused()
    paused = isinstance(state.activity, Paused)
    state.events.append(Happened("paused" if paused else "resumed"))
    state.keep(replace(state.round, paused=paused))


def can_review(state: State) -> bool:
    """Only once the player has been told that the board is dead: the offer itself would tell."""
    game = state.game
    told = game.verdict.status == "dead" and (game.hinted or state.shows_verdict)
    return bool(game.played and (told or game.phase in ("stuck", "lost")))


def review(state: State) -> None:
    def show(story: Story) -> None:
        if isinstance(story, str):
            state.events.append(Told(_(story)))
        else:
            open_pages(state, story)

    if can_review(state):
        state.activity = Waiting("review", background.story(state), show)


def open_pages(state: State, pages: tuple[Page, ...]) -> None:
    if pages:
        state.picked, state.activity = None, Reviewing(pages)
        state.events.append(Happened("reviewed"))


def step(state: State, forward: int) -> None:
    if isinstance(shown := state.activity, Reviewing) and 0 <= shown.at + forward < len(shown.pages):
        state.activity = replace(shown, at=shown.at + forward)
        state.events.append(Happened("reviewed"))


def play_on(state: State) -> None:
    """Go back to where the game could still be won, with the review's advice."""
    if (
        isinstance(state.activity, Reviewing)
        and (rescue := state.activity.page.rescue)
        and state.game.can_undo
    ):
        game = state.game.rewind(rescue.played).learn(rescue.verdict, rescue.played)
        state.advance(replace(state.round, game=game, advice=rescue.better), Undone({}))


def _take(state: State, pair: Pair) -> None:
    before, board, now = state.round, state.game.board, state.clock.millis
    quick = state.last_pair_at is not None and now - state.last_pair_at <= COMBO_MILLIS
    state.in_a_row, state.last_pair_at = state.in_a_row + 1 if quick else 0, now
    face, advice = board.tiles[pair[0]], before.advice
    if advice and (board.slide or board.tiles.get(advice[0]) == face):
        advice = None
    after, points = state.mode.after_pair(replace(before, game=before.game.play(*pair), advice=advice))
    state.advance(
        after, Removed(face, board.route(*pair) or pair, shifts(board, *pair), state.in_a_row, points)
    )


def _start_clock(state: State) -> None:
    if not state.clock.started:
        state.clock.set(0)
        state.save()


def _ring(state: State) -> None:
    game = state.game.hint()
    if game.hinted:
        if state.picked not in game.hinted:
            state.picked = None  # or it would refuse the very tiles that were hinted
        state.events.append(Hinted(game.hinted))
    state.keep_game(game)
