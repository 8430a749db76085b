"""What every mode can be asked for: another game, its list, something to share, a link."""

from typing import TYPE_CHECKING

from app import links
from app.events import Shared
from app.language import _
from app.words import faults

from .command import NOT_DEALING, command

if TYPE_CHECKING:
    from app.session import Session


@command("new-game", NOT_DEALING, keys=("n",))
def _new_game(session: "Session", _value: str) -> None:
    session.mode.new_game()


@command("next-level", NOT_DEALING)
def _next_level(session: "Session", _value: str) -> None:
    session.mode.next_level(session.game)


@command("retry", NOT_DEALING)
def _retry(session: "Session", _value: str) -> None:
    if session.mode.can_retry(session.game):
        session.mode.retry(session.game)


@command("list")
def _list(session: "Session", name: str) -> None:
    """A mode's boards or results; by default those of the mode on screen."""
    session.modes.get(name, session.mode).show_list()


@command("challenge")
def _challenge(session: "Session", _value: str) -> None:
    session.events.append(Shared(*session.mode.challenge(session.game)))


@command("share")
def _share(session: "Session", _value: str) -> None:
    session.events.append(Shared(*session.mode.share(session.game)))


@command("link")
def _follow(session: "Session", fragment: str) -> None:
    try:
        if len(fragment) > links.LONGEST_LINK:
            raise ValueError(
                # Note: "It" is a link.
                _("It is too long. The limit in characters is {limit}.", limit=links.LONGEST_LINK)
            )
        link = links.read(fragment)
        for mode in session.modes.values():
            if not link.keys().isdisjoint(mode.link_fields):
                session.link_fault = ""
                mode.open_link(link)
                return
    except ValueError as error:
        session.link_fault = faults.broken_link(error)


def is_link(session: "Session", fragment: str) -> bool:
    """Whether it leads to a game, and not to a place in the page."""
    if len(fragment) > links.LONGEST_LINK:
        return True
    link = links.read(fragment)
    return any(field in link for mode in session.modes.values() for field in mode.link_fields)
