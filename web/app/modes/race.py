"""What Classic, Today and practice boards share: a clock, and perhaps a result to race against."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from app import links
from app.events import Told
from app.language import _
from app.saves import fields as check
from app.saves.fields import Fields
from app.saves.format import Json
from app.screen.markup import Markup, button, tag
from app.screen.scene import Ending, Scene
from app.screen.viewpoint import Viewpoint
from app.words import names, results
from app.words.play import tiles_left
from mahjong_connect.game import Game
from mahjong_connect.records.score import Score

from .mode import Mode, review_button


@dataclass(frozen=True)
class RaceGame(Game):
    challenge: Score | None = None
    own_challenge: bool = False  # it is the player's own earlier game, not a friend's

    @property
    def next_challenge(self) -> tuple[Score | None, bool]:
        """The friend's result again, or else this game's; and whether it is the player's own."""
        own = self.challenge is None or self.own_challenge
        return self.score if own and self.over else self.challenge, own


G = TypeVar("G", bound=RaceGame)


class Race(Mode[G]):
    offers_verdict = True

    def read_game(self, fields: Fields, game: G) -> G:
        own = fields.raw("own_challenge") is True
        return replace(game, challenge=fields.maybe("challenge", check.score), own_challenge=own)

    def write_game(self, game: G) -> Json:
        return {"challenge": game.challenge and game.challenge._asdict(), "own_challenge": game.own_challenge}

    def cost_of_abandoning(self, game: G) -> str | None:
        if game.over or not game.begun:
            return None
        return (
            _("It is practice, so your statistics do not change.")
            if game.practice
            else _("It will count as a loss.")
        )

    def retry_fields(self, game: G) -> dict[str, Any]:
        """The fields of a new game on the same board."""
        challenge, own = game.next_challenge
        return {
            "solution": None if game.shuffles else game.solution,
            "style": game.style,
            "challenge": challenge,
            "own_challenge": own,
            "practice": True,
        }

    def resume_from_link(self, challenge: Score | None) -> None:
        """A link has led to the game in progress: race its result, or say why nothing happened."""
        game = self.saved()
        if game and challenge:
            self.session.keep(replace(game, challenge=challenge, own_challenge=False))
        elif game and game.begun and not self.session.events:  # not even a change of mode
            self.session.events.append(Told(_("This is the game that you are playing.")))

    @abstractmethod
    def title(self, game: G, view: Viewpoint) -> str: ...

    def describe(self, game: G, scene: Scene) -> None:
        scene.texts["title"] = names.dotted(
            # Note: a noun, which labels a game that does not count in the statistics.
            _("Practice") if game.practice else "",
            self.title(game, scene.view),
        )
        scene.show(new_game=True, undo=True, tiles=True, clock=self.session.settings.clock)
        if not game.begun:
            scene.texts["status"] = _("Pick two twin tiles that a line can join.")
        if game.challenge and not game.over:
            self._describe_race(game, game.challenge, scene)

    def ending(self, game: G, view: Viewpoint) -> Ending:
        timed, won = self.session.settings.clock, game.phase == "won"
        others = [button(_("Try again"), "retry"), button(_("Challenge a friend"), "challenge")]
        new_game = [button(_("Next board"), "new-game")] if won or not game.removed else []
        buttons = [*new_game, review_button(game), *others]
        more = (
            self.comparison(game.score, game.challenge, own=game.own_challenge)
            if game.challenge
            else Markup()
        )
        return Ending(
            _("You won!") if won else _("No more pairs can join"),
            results.facts(game.score, timed=timed),
            buttons,
            more=more,
        )

    def comparison(self, ours: Score, theirs: Score, *, own: bool = False) -> Markup:
        timed = self.session.settings.clock
        rival = tag("span", tag("b", _rival(theirs, own=own)), " ", results.facts(theirs, timed=timed))
        outcome = results.comparison(ours, theirs, timed=timed)
        return tag("p", rival, " ", outcome and tag("strong", outcome), class_="comparison")

    def challenge(self, game: G) -> tuple[str, str]:
        """An unfinished game is no result."""
        return self.message(
            _("Mahjong Connect"), links.to_board(game.first, game.style), game.score if game.over else None
        )

    def message(self, title: str, fragment: str, score: Score | None) -> tuple[str, str]:
        settings = self.session.settings
        text = results.shared(title, score, timed=settings.clock)
        return text, links.with_score(fragment, score, settings.name)

    def _describe_race(self, game: G, challenge: Score, scene: Scene) -> None:
        tiles, rival = len(game.first.tiles), _rival(challenge, own=game.own_challenge)
        result = results.facts(challenge, timed=self.session.settings.clock)
        left = challenge.tiles_left_at(game.millis or 0, tiles)
        racing = left is not None and game.millis is not None
        scene.texts["rival"] = names.dotted(rival, tiles_left(left) if racing and left else result)
        scene.show(rival=True, race=left is not None)
        if left is not None:
            scene.bars |= {"you": 1 - len(game.board.tiles) / tiles, "rival": 1 - left / tiles}


def _rival(score: Score, *, own: bool) -> str:
    return _("Your last try") if own else names.friend(score.name)
