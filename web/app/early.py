"""Play before Python: the picture that the page shows meanwhile, and taking over what was done on it."""

import datetime
from typing import Any, NamedTuple

from mahjong_connect import Pair
from mahjong_connect.game import Position, replay
from mahjong_connect.records.days import UNPLAYED
from mahjong_connect.work import finish

from . import commands, links, screen
from .activities import Playing
from .saves import fields as check
from .saves import mending
from .saves.fields import Fields, of_type, optional
from .session import Session
from .words.names import Viewpoint

_MOST_MOVES = 512


class Progress(NamedTuple):
    """What the player did on a picture. It has been in storage, so nothing in it is trusted."""

    save: str | None  # the stored game at the time
    seed: int | None  # of a new player's board
    day: datetime.date | None  # of today's game, opened by its link
    code: str
    moves: list[Pair]
    millis: int | None


def picture(session: Session, view: Viewpoint) -> dict[str, Any]:
    """All that web/boot/ needs to show the game, and to take the pairs that are sure to go."""
    current, settings, today = session.state.round, session.store.settings.value, session.platform.today()
    game, board, scene = current.game, current.game.board, screen.at_rest(session, view)
    # On a still board a pair that joins now will always join.
    routes = [] if board.slide or game.over else [board.route(*pair) for pair in board.pairs()]
    return {
        **{name: getattr(scene, name) for name in ("flags", "texts", "stats")},
        "shown": sorted(scene.shown),
        "disabled": sorted(scene.disabled),
        "code": board.code(),
        "slide": board.slide,
        "faces": [[board.tiles.get((row, col)) for col in range(board.cols)] for row in range(board.rows)],
        "routes": routes,
        "hinted": game.hinted or (),
        "millis": current.millis,
        "playable": not (game.over or current.paused),
        "settings": {name: getattr(settings, name) for name in ("tiles", "takeover", "letters")},
        "day": None if game.over else game.day and game.day.isoformat(),
        "expires": game.day is not None and not (game.practice or game.begun),
        "replaceable": session.state.mode.cost_of_leaving(current) is None,
        "done": today.isoformat() if session.store.records.value.days.mark(today) != UNPLAYED else None,
    }


def read_progress(text: str) -> Progress | None:
    fields = Fields(mending.parse(text)[0], faults=[])
    progress = Progress(
        fields.get("save", optional(of_type(str))),
        fields.get("seed", optional(check.count)),
        fields.get("day", optional(check.date)),
        fields.get("code", of_type(str)) or "",
        fields.items("moves", check.pair, _MOST_MOVES),
        fields.get("millis", optional(check.millis)),
    )
    return None if fields.faults else progress


def take_over(session: Session, progress: Progress, save: str | None) -> bool:
    """Play what was done on the picture, as far as it is legal. False if it was of another board.

    `save` is the stored game as the page found it.
    """
    state, classic = session.state, session.modes.classic
    if progress.save != save:
        return False
    day = progress.day
    if day and day <= session.platform.today() and not classic.cost_of_leaving(state.round):
        # It was today's game when it was shown, even if the tab was closed and midnight has passed.
        fresh = finish(classic.linked(links.DayLink(day, None), begun_today=True).start())
        if fresh.game.board.code() == progress.code:
            session.run_anytime(lambda: state.begin(fresh))
    if state.game.board.code() != progress.code:
        return False
    if progress.millis is not None and isinstance(state.activity, Playing) and not state.game.over:
        state.clock.set(max(progress.millis, state.clock.millis))
        for position in replay(Position(state.game.board), progress.moves)[1:]:
            for cell in position.move or ():
                commands.pick(session, cell)
        state.in_a_row, state.last_pair_at = 0, None
        state.run_clock()
    return True
