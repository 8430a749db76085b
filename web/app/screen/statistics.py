"""The statistics panel, to which each section brings its own part."""

from app.model import Context, Scene, Viewpoint
from app.modes import SECTIONS
from app.text import language


def panel(now: Context, view: Viewpoint, *, details: bool = False) -> Scene:
    """The plain numbers, or else the charts and lists. Those are slow to make, so they come after the tap."""
    scene = Scene(view)
    for section in SECTIONS:
        (section.details if details else section.figures)(now, scene)
    return scene


def subject(now: Context, view: Viewpoint) -> object:
    """Changes whenever the figures may have."""
    return now.records, now.today, now.browsing, now.game.id, now.settings.kind, view, language.formats
