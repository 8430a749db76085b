"""Everything round the board, as plain data for the view to write into the page."""

from dataclasses import dataclass, field

from .words.names import Viewpoint


@dataclass
class Scene:
    view: Viewpoint
    flags: dict[str, str] = field(default_factory=dict)  # data attributes of <html>, for the stylesheet
    texts: dict[str, str] = field(default_factory=dict)  # by data-text
    stats: dict[str, int] = field(default_factory=dict)  # by data-stat
    shown: set[str] = field(default_factory=set)  # by data-when
    disabled: set[str] = field(default_factory=set)  # by data-needs
    time_bar: float = 0  # how full it is
