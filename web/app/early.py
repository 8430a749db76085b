"""Play before Python: the picture that the page shows meanwhile, and taking over what was done on it."""

import datetime
from typing import Any, NamedTuple

from mahjong_connect import Pair
from mahjong_connect.game import Position, replay

from .commands.moves import at
from .saves import fields as check
from .saves import mending
from .saves.fields import Fields, of_type, optional
from .screen.game import at_rest
from .screen.viewpoint import Viewpoint
from .session import Session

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
    game, board, settings, scene = session.game, session.game.board, session.settings, at_rest(session, view)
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
        "millis": game.millis,
        "playable": not (game.over or game.paused),
        "settings": {name: getattr(settings, name) for name in ("tiles", "takeover", "letters")},
    }


def read_progress(text: str) -> Progress | None:
    fields = Fields(mending.parse(text)[0], faults=[])
    progress = Progress(
        fields.get("save", optional(of_type(str))),
        fields.get("seed", optional(check.count)),
        fields.get("day", optional(check.date)),
        fields.get("code", of_type(str)) or "",
        fields.items("moves", check.pair, _MOST_MOVES),
        fields.get("millis", optional(check.count)),
    )
    return None if fields.faults else progress


def take_over(session: Session, progress: Progress, save: str | None) -> bool:
    """Play what was done on the picture, as far as it is legal. False if it was of another board.

    `save` is the stored game as the page found it.
    """
    if progress.save != save or session.game.board.code() != progress.code:
        return False
    if progress.millis is not None and session.play.state == "playing" and not session.game.over:
        session.clock.set(max(progress.millis, session.clock.millis or 0))
        for position in replay(Position(session.game.board), progress.moves)[1:]:
            for cell in position.move or ():
                session.run("pick", at(cell))
    return True
