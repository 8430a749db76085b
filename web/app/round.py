"""A game, with all that is kept beside it."""

from dataclasses import dataclass

from mahjong_connect import Pair
from mahjong_connect.arcade import Run
from mahjong_connect.game import Game
from mahjong_connect.records.days import Score


@dataclass(frozen=True)
class Round:
    game: Game
    millis: int | None = None  # None until the clock starts
    paused: bool = False
    advice: Pair | None = None  # from the review, marked until it is used
    challenge: Score | None = None  # a friend's
    run: Run | None = None
    puzzle: int | None = None

    @property
    def score(self) -> Score:
        game = self.game
        left = len(game.board.tiles)
        return Score(self.millis or 0, left, game.hints, game.shuffles, game.undos, game.watched)
