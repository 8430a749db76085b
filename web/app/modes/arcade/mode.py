"""The ways to a run, and from one of its levels to the next."""

from app.model import Answer, Context, command
from app.model.answers import Dialog, GoTo, Start
from app.model.links import Link
from app.modes import race
from app.modes.mode import Mode, start_deal
from app.text import _
from mahjong_connect.arcade import LEVELS, Run
from mahjong_connect.dealing.dealer import deal_steps

from . import screen, statistics
from .rules import BEST, SAVED_AS, ArcadeGame


def _start(now: Context, run: Run, *, practice: bool = False) -> Start:
    level = LEVELS[run.level - 1]
    return start_deal(
        now,
        ArcadeGame,
        lambda: deal_steps(level.size, now.entropy(), level.style, level.slide),
        (run, practice, now.dealt),
        run=run,
        style=level.style,
        practice=practice,
        # Only the first level waits for a pick: later ones would be studied for free.
        millis=0 if run.level > 1 and not practice else None,
    )


def _new_run(now: Context) -> Start:
    return _start(now, Run.start())


def _open(now: Context, _link: Link | None = None) -> Answer:
    """The run, and never practice, which only a reload brings back."""
    game = now.saved(ArcadeGame)
    return _new_run(now) if game and game.practice and not now.starting else GoTo(ArcadeGame.mode)


def _next_level(now: Context, game: ArcadeGame) -> Start | None:
    if not game.run_goes_on:
        return None
    return _start(now, game.run_with_bonus.next_level(game.hints, game.shuffles))._replace(follows_on=True)


@command("arcade-level")
def _practise(now: Context, level: str) -> Answer:
    """Play one level alone, if it has been reached."""
    reached = 1 <= int(level) <= max(now.records.of(BEST).furthest, 1)
    return _start(now, Run.start(int(level)), practice=True) if reached else None


def _cost(now: Context, game: ArcadeGame) -> str:
    # Note: a run is one attempt at Arcade's 13 levels. It is not a race.
    return race.cost(now, game) if game.practice else _("This run will end here.")


ARCADE = Mode(
    ArcadeGame,
    saved_as=SAVED_AS,
    new_game=_new_run,
    retry=lambda now, game: _start(now, Run.start(game.run.level), practice=True),
    describe=screen.describe,
    ending=screen.ending,
    open=_open,
    links={"arcade": _open},
    next_level=_next_level,
    show_list=Dialog("sheet", screen.describe_list),
    share=screen.share,
    cost=_cost,
    jobs=lambda now, game: [(_next_level(now, game) or _new_run(now)).job] if game.over else [],
    section=statistics.SECTION,
)
