"""The whole scene: the game, the statistics, and what is said or asked on top of them."""

from dataclasses import dataclass, field

from app.model import Context, Scene, Viewpoint
from app.model.answers import Banner, Dialog
from app.text import language
from app.text.markup import joined, tag

from . import game, statistics


@dataclass
class Screen:
    dialog: Dialog | None = None
    notice: str = ""  # what the last command has to say, until the next one
    warnings: list[str] = field(default_factory=list)  # until they are closed
    link_fault: str = ""
    banner: Banner = field(default_factory=Banner)
    _figures: tuple[object, Scene] | None = None  # with their subject

    def scene(self, now: Context, view: Viewpoint, remark: str | None = None) -> Scene:
        scene, subject = game.live(now, view, remark), statistics.subject(now, view)
        if not self._figures or self._figures[0] != subject:
            self._figures = subject, statistics.panel(now, view)
        scene.html |= self._figures[1].html
        scene.texts |= self._figures[1].texts | {"notice": self.notice}
        scene.art |= self._figures[1].art
        scene.flags |= self._figures[1].flags
        if warnings := list(filter(None, [*self.warnings, self.link_fault, self.banner.text])):
            scene.html["warnings"] = joined(tag("p", text) for text in warnings)
        scene.html["banner-button"] = self.banner.button
        scene.flags["warnings"] = "on" if warnings or self.banner.button else "off"
        if self.dialog:
            scene.dialog = self.dialog.name
            scene.values |= {name: value for name, value in vars(now.settings).items() if value is not None}
            scene.values["language"] = language.formats.tag
            self.dialog.describe(now, scene)
        return scene
