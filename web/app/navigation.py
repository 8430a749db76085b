"""Every way to another game."""

import datetime
from dataclasses import replace

from mahjong_connect.records.totals import Kind

from . import links
from .activities import Asking, Playing
from .events import Told
from .language import _
from .modes.mode import Mode
from .session import Session
from .words import faults


def new_game(session: Session) -> None:
    state = session.state
    session.replace_round(state.mode.next(state.round))


def next_level(session: Session) -> None:
    state = session.state
    session.replace_round(state.mode.following(state.round), ask=False)


def retry(session: Session) -> None:
    state = session.state
    session.replace_round(state.mode.again(state.round))


def answer(session: Session, *, abandon: bool) -> None:
    if isinstance(question := session.state.activity, Asking):
        session.state.activity = question.if_yes if abandon else question.if_no


def deal(session: Session, kind: Kind) -> None:
    """A classic game of a kind that New game will deal from now on."""
    classic, settings = session.modes.classic, session.store.settings
    session.enter(classic)
    session.replace_round(classic.deal(kind), then=lambda: settings.update(lambda old: old.dealing(kind)))


def enter(session: Session, mode: Mode) -> None:
    """Back to a mode's game in progress. If that is today's, and already on screen, away from it."""
    elsewhere = session.state.mode is not mode
    session.enter(mode)
    game = session.state.game
    if game.day == session.platform.today() and not (elsewhere and game.begun and not game.over):
        new_game(session)


def today(session: Session) -> None:
    """To today's game. If it has just ended, to its result."""
    if session.modes.classic.holds(session.platform.today()):
        session.enter(session.modes.classic)
    else:
        daily(session, session.platform.today())


def level(session: Session, number: int) -> None:
    session.enter(session.modes.arcade)
    session.replace_round(session.modes.arcade.practice(number))


def puzzle(session: Session, number: int, *, resume: bool = False) -> None:
    session.enter(session.modes.puzzles)
    current = session.state.round
    if current.puzzle != number or (current.game.over and not resume):
        session.replace_round(session.modes.puzzles.numbered(number))


def mistake(session: Session, code: str) -> None:
    for board in session.store.mistakes.value:
        if board.code() == code:
            session.enter(session.modes.puzzles)
            session.replace_round(session.modes.puzzles.mistake(board))


def daily(session: Session, day: datetime.date) -> None:
    _open(session, links.DayLink(day, None))


def follow(session: Session, fragment: str) -> None:
    try:
        link = links.read(fragment, session.platform.today())
    except ValueError as error:
        session.link_fault = faults.broken_link(error)
        return
    match link:
        case links.BoardLink() | links.DayLink():
            _open(session, link)
        case links.ArcadeLink():
            session.enter(session.modes.arcade)
        case links.PuzzleLink(None):
            session.enter(session.modes.puzzles)
        case links.PuzzleLink(int(number)):
            puzzle(session, number, resume=True)


def turn_the_day(session: Session) -> None:
    """Today's game, left untouched overnight, becomes the new day's."""
    state = session.state
    if session.modes.classic.stale(state.round) and isinstance(state.activity, Playing) and not state.picked:
        daily(session, session.platform.today())


def _open(session: Session, link: links.BoardLink | links.DayLink) -> None:
    state = session.state
    elsewhere = state.mode is not session.modes.classic
    session.enter(session.modes.classic)
    game = state.game
    same = game.day == link.day if isinstance(link, links.DayLink) else (game.first, game.style) == link[:2]
    if game.over or not same:
        session.replace_round(session.modes.classic.linked(link))
        return
    answer(session, abandon=False)
    if link.challenge:
        state.keep(replace(state.round, challenge=link.challenge))
    if game.begun and not elsewhere:
        state.events.append(Told(_("This is the game that you are playing.")))
