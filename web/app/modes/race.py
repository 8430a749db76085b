"""What Classic, Today and linked boards share: a clock, a kind, and perhaps a result to race against."""

import datetime
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from app.model import Answer, Context, Markup, Records, Scene, Status, Viewpoint, links
from app.model.answers import Change, GoTo
from app.model.events import Told
from app.model.game import ModeGame
from app.saves import Fields, Json
from app.saves import fields as check
from app.text import _, names, results
from app.text.markup import button, tag
from app.text.play import tiles_left
from mahjong_connect import Board
from mahjong_connect.records.score import Score

from . import challenges, sharing
from .kinds import KINDS
from .mode import Ending, review_button


@dataclass(frozen=True)
class RaceGame(ModeGame):
    offers_verdict = True

    challenge: Score | None = None
    own_challenge: bool = False  # it is the player's own earlier game, not a friend's

    @property
    def again(self) -> dict[str, Any]:
        """The fields of another try: against the friend's result again, or else against this one."""
        own = self.challenge is None or self.own_challenge
        return {
            "solution": None if self.shuffles else self.solution,
            "style": self.style,
            "challenge": self.score if own and self.over else self.challenge,
            "own_challenge": own,
            "practice": True,
        }

    def with_result(self, records: Records) -> Records:
        assert self.kind
        if challenges.awaits_result(records, self.first):
            records = challenges.noting(records, self.first, self.score)
        return records.changed(KINDS, records.of(KINDS).after(records.origin, self.kind, self.score))


G = TypeVar("G", bound=RaceGame)


def read(fields: Fields, game: G) -> G:
    own = fields.raw("own_challenge") is True
    return replace(game, challenge=fields.maybe("challenge", check.score), own_challenge=own)


def write(game: RaceGame) -> Json:
    return {"challenge": game.challenge and game.challenge._asdict(), "own_challenge": game.own_challenge}


def resume(now: Context, game: ModeGame, challenge: Score | None) -> Answer:
    """A link has led to a saved game: race or compare with its result, or say why nothing happened."""

    def race(there: Context) -> Answer:
        if challenge and isinstance(there.game, RaceGame):
            return there.play._replace(game=replace(there.game, challenge=challenge, own_challenge=False))
        return (
            Told(_("This is the game that you are playing.")) if game.at_stake and game == now.game else None
        )

    return [GoTo(game.mode), race]


def cost(_now: Context, game: ModeGame) -> str:
    if game.practice:
        return _("It is practice, so your statistics do not change.")
    return _("It will count as a loss.")


def share_board(now: Context, board: Board, style: str, score: Score | None) -> Answer:
    """What is sent is what a reply will be compared with."""
    noted = Change(records=lambda old: challenges.noting(old, board, score))
    return [noted, sharing.send(now, _("Mahjong Connect"), links.to_board(board, style), score)]


def share_practice(now: Context, game: RaceGame, day: datetime.date) -> Answer:
    """An unfinished game is no result."""
    score = game.score._replace(practice=True) if game.over else None
    return sharing.send(now, results.day_title(day), f"#daily={day}", score)


def describe(now: Context, game: RaceGame, scene: Scene, title: str) -> None:
    # Note: a noun, which labels a game that does not count in the statistics.
    scene.texts["title"] = names.dotted(_("Practice") if game.practice else "", title)
    scene.show("new-game", "undo", "tiles")
    scene.show("clock", when=now.settings.clock)
    if not game.begun:
        scene.messages[Status.TIP] = _("Pick two twin tiles that a line can join.")
    if game.challenge and not game.over:
        tiles, rival = len(game.first.tiles), _rival(game.challenge, own=game.own_challenge)
        result = results.facts(game.challenge, timed=now.settings.clock)
        left = game.challenge.tiles_left_at(game.millis or 0, tiles)
        scene.texts["rival-name"] = rival
        scene.texts["rival"] = tiles_left(left) if left and game.millis is not None else result
        scene.show("rival")
        if left is not None:
            scene.show("race")
            scene.bars |= {"you": 1 - len(game.board.tiles) / tiles, "rival": 1 - left / tiles}


def ending(now: Context, game: RaceGame, _view: Viewpoint) -> Ending:
    won = game.phase == "won"
    others = [button(_("Try again"), "retry"), button(_("Challenge a friend"), "challenge")]
    new_game = [button(_("New game"), "new-game")] if won or not game.removed else []
    return Ending(
        _("You won!") if won else _("No more pairs can join"),
        results.facts(game.score, timed=now.settings.clock),
        [*new_game, review_button(game), *others],
        more=comparison(now, game.score, game.challenge, own=game.own_challenge),
    )


def comparison(
    now: Context, ours: Score | None, theirs: Score | None, *, own: bool = False, brief: bool = False
) -> Markup:
    """It is `brief` beside a table that has their result."""
    if not (ours and theirs):
        return Markup()
    timed, name = now.settings.clock, tag("b", names.person(_rival(theirs, own=own)))
    rival = tag("span", name, " ·" if brief else " " + results.facts(theirs, timed=timed))
    outcome = results.comparison(ours, theirs, timed=timed)
    return tag("p", rival, " ", tag("strong", outcome), class_="comparison")


def _rival(score: Score, *, own: bool) -> str:
    return _("Your last try") if own else names.friend(score.name)
