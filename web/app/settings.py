"""The player's choices."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from mahjong_connect.dealing.tiles import SIZES, STYLES
from mahjong_connect.records import Kind

# Every other setting is on or off.
CHOICES = {
    "size": tuple(SIZES),
    "style": STYLES,
    "theme": ("system", "light", "dark"),
    "tiles": ("traditional", "bold"),
}


@dataclass(frozen=True)
class Settings:
    size: str = "medium"
    style: str = "classic"
    theme: str = "system"
    tiles: str = "traditional"
    corners: bool = True
    sound: bool = True
    twins: bool = False
    takeover: bool = False
    letters: bool = True
    verdict: bool = False

    @property
    def kind(self) -> Kind:
        return self.size, self.style

    def changed(self, name: str, value: str | bool) -> "Settings":
        change: dict[str, Any] = {name: value}
        return replace(self, **change)

    def by_name(self) -> dict[str, str | bool]:
        return asdict(self)
