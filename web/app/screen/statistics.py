"""The statistics panel, to which each mode brings its own section."""

from typing import TYPE_CHECKING

from app import language

from .scene import Scene
from .viewpoint import Viewpoint

if TYPE_CHECKING:
    from app.session import Session


def add_numbers(session: "Session", scene: Scene) -> None:
    """The plain numbers, which are right the moment that a game ends."""
    inputs = _inputs(session, scene.view)
    if not session.statistics_cache or session.statistics_cache[0] != inputs:
        part = Scene(scene.view)
        for mode in session.modes.values():
            mode.describe_statistics(part)
        session.statistics_cache = inputs, part
    part = session.statistics_cache[1]
    scene.html |= part.html
    scene.texts |= part.texts
    scene.flags |= part.flags


def details(session: "Session", view: Viewpoint) -> Scene:
    """Charts, lists and the calendar. These are slow to make, so the view asks for them after a tap."""
    scene = Scene(view)
    session.store.history.refresh()
    for mode in session.modes.values():
        mode.describe_details(scene)
    return scene


def details_subject(session: "Session", view: Viewpoint) -> object:
    """Changes whenever the details may have."""
    return _inputs(session, view), session.store.history.value, session.platform.now() // 60_000


def _inputs(session: "Session", view: Viewpoint) -> object:
    choices = [mode.statistics_choice for mode in session.modes.values()]
    return session.store.records.value, session.today, view, language.formats, session.game.id, choices
