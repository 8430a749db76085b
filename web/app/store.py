"""Everything that is kept between visits."""

from mahjong_connect import Board
from mahjong_connect.records.totals import Records

from .platform import Platform
from .round import Round
from .saves import game, mistakes, records, settings
from .saves.document import Document
from .settings import Settings


class Store:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._warned: set[str] = set()
        self.warnings: list[str] = []  # to show, until they are dismissed
        self.settings = Document("settings", settings.FORMAT, Settings(), platform, self._warn)
        self.records = Document("records", records.FORMAT, Records(), platform, self._warn)
        self.mistakes = Document[tuple[Board, ...]]("mistakes", mistakes.FORMAT, (), platform, self._warn)
        self.refresh()

    def round(self, name: str) -> Document[Round | None]:
        """Where a mode keeps its game."""
        return Document(name, game.FORMAT, None, self._platform, self._warn)

    def refresh(self) -> None:
        """Take in what other tabs have stored, and offer again what storage has refused."""
        for document in (self.settings, self.records):
            document.refresh()
            document.retry()

    def _warn(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self.warnings.append(warning)
