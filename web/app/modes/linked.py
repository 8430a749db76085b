"""Boards from links and from past days. They share one game in progress, which is always practice."""

import datetime
from dataclasses import dataclass, replace

from app.model import Answer, Context, Scene, links
from app.model.events import Shared
from app.model.links import Link
from app.saves import Fields, Json
from app.saves import fields as check
from app.saves.fields import optional
from app.saves.game import format_of
from app.text import _, names
from mahjong_connect import Board
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.dealing.dealer import daily_steps
from mahjong_connect.records.kinds import Kind
from mahjong_connect.records.score import Score

from . import classic, race
from .mode import Mode, start_board, start_deal


@dataclass(frozen=True)
class LinkedGame(race.RaceGame):
    mode = "practice"

    practice: bool = True
    day: datetime.date | None = None  # None for a board from a link

    @property
    def kind(self) -> Kind | None:
        """It changes no statistics, but the review compares its pace with that on boards of this kind."""
        sizes = (name for name, (rows, cols) in SIZES.items() if rows * cols == len(self.first.tiles))
        return next((Kind(size, self.style, self.first.slide) for size in sizes), None)


def _read(fields: Fields, game: LinkedGame) -> LinkedGame:
    return replace(race.read(fields, game), day=fields.get("day", optional(check.date)))


def _write(game: LinkedGame) -> Json:
    return {"day": game.day and game.day.isoformat(), **race.write(game)}


def open_day(now: Context, day: datetime.date, challenge: Score | None, *, own: bool = False) -> Answer:
    game = now.saved(LinkedGame)
    if game and not game.over and game.day == day:
        return race.resume(now, game, None if own else challenge)
    return start_deal(
        now, LinkedGame, lambda: daily_steps(day), day=day, challenge=challenge, own_challenge=own
    )


def _open_board(now: Context, link: Link) -> Answer:
    board, style = Board.from_code(link["board"]), link.get("style", "classic")
    if not board.tiles:
        # Note: "Its" is a link's.
        raise ValueError(_("Its board has no tiles."))
    if style not in STYLES:
        raise links.damaged("style")
    challenge = links.score_in(link)
    # A timed game must not be rehearsed through its own link.
    for game in now.games_in_progress():
        started = game.timed and (game.millis is not None or isinstance(game, LinkedGame))
        if started and (game.first, game.style) == (board, style):
            return race.resume(now, game, challenge)
    return start_board(now, LinkedGame, board, style=style, challenge=challenge)


def _describe(now: Context, game: LinkedGame, scene: Scene) -> None:
    race.describe(now, game, scene, names.date(game.day) if game.day else _("Shared board"))


def _share(now: Context, game: LinkedGame) -> Shared:
    if not game.day:
        return race.share(now, game)
    title = names.dotted(_("Mahjong Connect"), game.day.isoformat(), _("Practice"))
    return race.message(now, title, f"#daily={game.day}", game.score if game.over else None)


LINKED = Mode(
    LinkedGame,
    saved_as=format_of(LinkedGame, _read, _write),
    new_game=classic.new_game,
    retry=lambda now, game: start_board(now, LinkedGame, game.first, day=game.day, **game.again),
    describe=_describe,
    ending=race.ending,
    links={"board": _open_board},
    share=_share,
    cost=race.cost,
)
