"""What each command does to the game. Those that need the browser are in view/commands.py."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mahjong_connect import Cell

from . import background, navigation, play
from .modes import MODES
from .modes.classic import kind_of
from .saves.backup import Backup
from .session import Session
from .settings import CHOICES

Command = Callable[[Session, str], object]


def _enter(mode: str, session: Session, _: str) -> None:
    navigation.enter(session, session.modes[mode])


# Each runs only if the present activity takes it.
ON_THE_GAME: dict[str, Command] = {
    "put-back": lambda session, _: play.put_back(session.state),
    "hint": lambda session, _: play.hint(session.state, session.platform.ticks()),
    "shuffle": lambda session, _: play.shuffle(session.state),
    "undo": lambda session, _: play.undo(session.state),
    "redo": lambda session, _: play.redo(session.state),
    "pause": lambda session, _: play.pause(session.state),
    "review": lambda session, _: play.review(session.state),
    "traps": lambda session, _: play.open_pages(
        session.state, session.jobs.results.get(background.traps(session.state).key, ())
    ),
    "step": lambda session, forward: play.step(session.state, int(forward)),
    "play-on": lambda session, _: play.play_on(session.state),
    "new-game": lambda session, _: navigation.new_game(session),
    "next-level": lambda session, _: navigation.next_level(session),
    "retry": lambda session, _: navigation.retry(session),
    "abandon": lambda session, _: navigation.answer(session, abandon=True),
    "keep-playing": lambda session, _: navigation.answer(session, abandon=False),
    **{name: partial(_enter, name) for name in MODES},
    "today": lambda session, _: navigation.today(session),
    "daily": lambda session, day: navigation.daily(
        session, datetime.date.fromisoformat(day) if day else session.platform.today()
    ),
    "level": lambda session, number: navigation.level(session, int(number)),
    "puzzle": lambda session, number: navigation.puzzle(session, int(number)),
    "mistake": navigation.mistake,
    "link": navigation.follow,
}
ANYTIME: dict[str, Command] = {
    "size": lambda session, size: _choose(session, "size", size),
    "style": lambda session, style: _choose(session, "style", style),
    "slide": lambda session, slide: _choose(session, "slide", slide),
    "mute": lambda session, _: change_setting(session, "sound", not session.store.settings.value.sound),
    "confirm-reset": lambda session, _: session.store.records.update(lambda records: records.cleared()),
    "dismiss": lambda session, _: _dismiss(session),
}


def run(session: Session, name: str, value: str = "") -> None:
    if name in ON_THE_GAME:
        session.run(name, lambda: ON_THE_GAME[name](session, value))
    elif name in ANYTIME:
        session.run_anytime(lambda: ANYTIME[name](session, value))
    elif name == "deal":
        _deal_the_draft(session)
    else:
        raise ValueError(f"unknown command {name!r}")


def pick(session: Session, cell: Cell) -> None:
    session.run("pick", lambda: play.pick(session.state, cell))


def change_setting(session: Session, name: str, value: str | bool) -> None:
    session.store.settings.update(lambda settings: settings.changed(name, value))
    state = session.state
    if name == "verdict" and value and state.mode.offers_verdict and state.game.begun and not state.game.over:
        state.keep_game(replace(state.game, watched=True))


def restore(session: Session, backup: Backup, *, add_doubtful: bool = True) -> bool:
    """Take in an export. False if storage would not keep it."""
    records, settings = session.store.records, session.store.settings
    records.update(lambda ours: ours.merged(backup.records, add_doubtful=add_doubtful))
    settings.update(lambda ours: ours.importing(backup.settings))
    session.run_anytime()
    return records.stored and settings.stored


def _choose(session: Session, part: str, value: str) -> None:
    """The menu's choices add up, and are dealt together as it closes."""
    if value not in CHOICES[part]:
        raise ValueError(f"unknown {part} {value!r}")
    kind = session.store.settings.value.dealing(session.draft or session.kind).changed(part, value).kind
    saved = session.modes.classic.document.value
    session.draft = None if saved and kind == kind_of(saved.game) else kind


def _deal_the_draft(session: Session) -> None:
    kind, session.draft = session.draft, None
    if kind:
        session.run("deal", lambda: navigation.deal(session, kind))


def _dismiss(session: Session) -> None:
    session.store.warnings, session.link_fault = [], None
