"""What Classic, Today and linked boards share: a clock, a kind, and perhaps a result to race against."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from app.model import Answer, Context, Markup, Records, Scene, Status, Viewpoint, links
from app.model.answers import GoTo
from app.model.events import Shared, Told
from app.model.game import ModeGame
from app.saves import Fields, Json
from app.saves import fields as check
from app.text import _, names, results
from app.text.markup import button, tag
from app.text.play import tiles_left
from mahjong_connect.records.score import Score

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
        return records.changed(KINDS, records.of(KINDS).after(records.origin, self.kind, self.score))


G = TypeVar("G", bound=RaceGame)


def read(fields: Fields, game: G) -> G:
    own = fields.raw("own_challenge") is True
    return replace(game, challenge=fields.maybe("challenge", check.score), own_challenge=own)


def write(game: RaceGame) -> Json:
    return {"challenge": game.challenge and game.challenge._asdict(), "own_challenge": game.own_challenge}


def resume(now: Context, game: ModeGame, challenge: Score | None) -> Answer:
    """A link has led to a game in progress: race its result, or say why nothing happened."""

    def race(there: Context) -> Answer:
        if challenge and isinstance(there.game, RaceGame):
            return there.play._replace(game=replace(there.game, challenge=challenge, own_challenge=False))
        return Told(_("This is the game that you are playing.")) if game.begun and game == now.game else None

    return [GoTo(game.mode), race]


def cost(_now: Context, game: ModeGame) -> str:
    if game.practice:
        return _("It is practice, so your statistics do not change.")
    return _("It will count as a loss.")


def share(now: Context, game: RaceGame) -> Shared:
    """An unfinished game is no result."""
    fragment = links.to_board(game.first, game.style)
    return message(now, _("Mahjong Connect"), fragment, game.score if game.over else None)


def message(now: Context, title: str, fragment: str, score: Score | None) -> Shared:
    text = results.shared(title, score, timed=now.settings.clock)
    return Shared(text, links.with_score(fragment, score, now.settings.name))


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
        scene.texts["rival"] = names.dotted(
            rival, tiles_left(left) if left and game.millis is not None else result
        )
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


def comparison(now: Context, ours: Score | None, theirs: Score | None, *, own: bool = False) -> Markup:
    if not (ours and theirs):
        return Markup()
    timed = now.settings.clock
    rival = tag("span", tag("b", _rival(theirs, own=own)), " ", results.facts(theirs, timed=timed))
    outcome = results.comparison(ours, theirs, timed=timed)
    return tag("p", rival, " ", outcome and tag("strong", outcome), class_="comparison")


def _rival(score: Score, *, own: bool) -> str:
    return _("Your last try") if own else names.friend(score.name)
