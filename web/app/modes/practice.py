"""Boards from links and past days. They share one game in progress, and change no statistics."""

import datetime
from dataclasses import dataclass, replace

from app import links
from app.language import _
from app.links import Link
from app.saves import fields as check
from app.saves.fields import Fields, optional
from app.saves.format import Json
from app.screen.viewpoint import Viewpoint
from app.words import names
from mahjong_connect import Board
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.dealing.dealer import daily_steps
from mahjong_connect.records.kinds import Kind
from mahjong_connect.records.score import Score

from .arcade import Arcade
from .classic import Classic
from .race import Race, RaceGame


@dataclass(frozen=True)
class PracticeGame(RaceGame):
    day: datetime.date | None = None  # None for a board from a link


class Practice(Race[PracticeGame]):
    name, game_type, link_fields = "practice", PracticeGame, ("board",)

    def read_game(self, fields: Fields, game: PracticeGame) -> PracticeGame:
        return replace(
            super().read_game(fields, game), day=fields.get("day", optional(check.date)), practice=True
        )

    def write_game(self, game: PracticeGame) -> Json:
        return {"day": game.day and game.day.isoformat(), **super().write_game(game)}

    def new_game(self) -> None:
        self.session.mode_of(Classic).new_game()

    def retry(self, game: PracticeGame) -> None:
        self.session.start(self, self.job_for(game.first, day=game.day, **self.retry_fields(game)))

    def open_link(self, link: Link) -> None:
        board, style = Board.from_code(link["board"]), link.get("style", "classic")
        if not board.tiles:
            # Note: "Its" is a link's.
            raise ValueError(_("Its board has no tiles."))
        if style not in STYLES:
            raise links.damaged("style")
        session, challenge = self.session, links.score_in(link)
        # A game against the clock must not be rehearsed through its own link.
        for mode in (session.mode_of(Classic), session.mode_of(Arcade), self):
            game = mode.saved()
            in_progress = game and not game.over and (game.millis is not None or mode is self)
            if game and in_progress and (game.first, game.style) == (board, style):
                mode.open()
                if isinstance(mode, Race):
                    mode.resume_from_link(challenge)
                return
        session.start(self, self.job_for(board, style=style, challenge=challenge, practice=True))

    def open_day(self, day: datetime.date, challenge: Score | None, *, own: bool = False) -> None:
        game = self.saved()
        if game and not game.over and game.day == day:
            self.open()
            self.resume_from_link(None if own else challenge)
        else:
            fields = {"day": day, "challenge": challenge, "own_challenge": own, "practice": True}
            self.session.start(self, self.job_to_deal(object(), lambda: daily_steps(day), **fields))

    def kind(self, game: PracticeGame) -> Kind | None:
        """It changes no statistics, but the review compares its pace with that on boards of this kind."""
        size = next(
            (name for name, (rows, cols) in SIZES.items() if rows * cols == len(game.first.tiles)), None
        )
        return Kind(size, game.style, game.first.slide) if size else None

    def title(self, game: PracticeGame, view: Viewpoint) -> str:
        return names.date(game.day) if game.day else _("Shared board")

    def challenge(self, game: PracticeGame) -> tuple[str, str]:
        if not game.day:
            return super().challenge(game)
        title = names.dotted(_("Mahjong Connect"), game.day.isoformat(), _("Practice"))
        return self.message(title, f"#daily={game.day}", game.score if game.over else None)
