"""The player's choices."""

from dataclasses import dataclass, replace
from typing import Any

from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.records.kinds import Kind
from mahjong_connect.slides import SLIDES

STILL = "still"
# Every other setting but the language and the name is on or off.
CHOICES = {
    "size": tuple(SIZES),
    "style": STYLES,
    "slide": (STILL, *SLIDES),
    "theme": ("system", "light", "dark"),
    "tiles": ("traditional", "bold", "animals", "food"),
}
# These describe one browser, so an import leaves them alone.
LOCAL = ("language", "name_asked", "offer_language", "offer_link", "offer_tiles", "welcome")


@dataclass(frozen=True)
class Settings:
    """The defaults suit a player from release 1, who is no newcomer and has played in English."""

    size: str = "medium"
    style: str = "classic"
    slide: str = STILL
    theme: str = "system"
    tiles: str = "traditional"
    corners: bool = True
    sound: bool = True
    clock: bool = True
    twins: bool = False
    takeover: bool = False
    letters: bool = True
    verdict: bool = False
    name: str = ""
    name_asked: bool = False
    language: str | None = "en"  # None follows the browser
    offer_language: bool = True
    offer_link: bool = True
    offer_tiles: bool = False
    welcome: bool = False

    @property
    def kind(self) -> Kind:
        return Kind(self.size, self.style, None if self.slide == STILL else self.slide)

    def changed(self, **changes: Any) -> "Settings":
        return replace(self, **changes)

    def importing(self, other: "Settings") -> "Settings":
        return replace(other, name=other.name or self.name, **{name: getattr(self, name) for name in LOCAL})


NEWCOMER = Settings(language=None, offer_language=False, offer_tiles=True, welcome=True)
