"""The classic game, in any size, difficulty and slide."""

from dataclasses import dataclass, replace

from app.model import Answer, Context, Scene, Status, Viewpoint
from app.model.answers import Start, choose
from app.model.settings import STILL
from app.saves import Fields
from app.saves.fields import one_of
from app.saves.game import format_of
from app.text import names, results
from app.text.markup import joined
from mahjong_connect.dealing.choices import SIZES
from mahjong_connect.dealing.dealer import deal_steps
from mahjong_connect.records.kinds import Kind

from . import kinds, race
from .kinds import KINDS
from .mode import Ending, Mode, start_board, start_deal


@dataclass(frozen=True)
class ClassicGame(race.RaceGame):
    mode = "classic"

    size: str = "medium"

    @property
    def kind(self) -> Kind:
        return Kind(self.size, self.style, self.board.slide)


def _read(fields: Fields, game: ClassicGame) -> ClassicGame:
    size = fields.get("size", one_of(SIZES))
    return replace(race.read(fields, game), size=size or game.size, practice=size is None)


def new_game(now: Context, kind: Kind | None = None, ahead: int = 0) -> Start:
    """Deal a kind of board, and remember it for the next time."""
    size, style, slide = kind = kind or now.settings.kind
    return start_deal(
        now,
        ClassicGame,
        lambda: deal_steps(size, now.entropy() if now.first_seed is None else now.first_seed, style, slide),
        (kind, now.first_seed, now.dealt + ahead),
        size=size,
        style=style,
    )._replace(then=choose(size=size, style=style, slide=slide or STILL))


def _share(now: Context, game: ClassicGame) -> Answer:
    score = game.score._replace(practice=game.practice) if game.over else None
    return race.share_board(now, game.first, game.style, score)


def _describe(now: Context, game: ClassicGame, scene: Scene) -> None:
    race.describe(now, game, scene, names.kind(scene.view, game.kind))
    scene.show("tutorial", when=now.settings.welcome and not game.begun)
    if now.settings.offer_tiles:  # the question needs the status line
        scene.messages.pop(Status.TIP, None)


def _ending(now: Context, game: ClassicGame, view: Viewpoint) -> Ending:
    before, after = now.stored.before(game, KINDS).of(game.kind), now.records.of(KINDS).of(game.kind)
    ending, record = race.ending(now, game, view), results.new_record(before, after, timed=now.settings.clock)
    ending = ending._replace(more=joined([kinds.standing(now, game), ending.more]))
    return ending._replace(headline=record, special=True) if record else ending


CLASSIC = Mode(
    ClassicGame,
    saved_as=format_of(ClassicGame, _read, lambda game: {"size": game.size, **race.write(game)}),
    new_game=new_game,
    retry=lambda now, game: start_board(now, ClassicGame, game.first, size=game.size, **game.again),
    describe=_describe,
    ending=_ending,
    share=_share,
    cost=race.cost,
    # Two, because a player who dislikes a board asks again at once.
    jobs=lambda now, _game: [new_game(now, ahead=ahead).job for ahead in (0, 1)],
)
