"""Everything that is kept between visits."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar

from app.model import Records
from app.model.answers import Change
from app.model.game import ModeGame
from app.model.history import History
from app.model.mistakes import Mistakes, solving
from app.model.platform import Platform, StorageError
from app.model.records import Part
from app.model.settings import Settings

from . import mending, migrations
from .document import Document
from .format import Format, as_object
from .small_formats import HISTORY, LAST, MISTAKES, SETTINGS

T = TypeVar("T")

_CLASSIC_KEY = {"classic": "game"}


class Store:
    def __init__(
        self,
        platform: Platform,
        records: Format[Records],
        games: Mapping[str, Format[Any]],
        warn: Callable[[str], None],
    ) -> None:
        self._platform, self._warn = platform, cache(warn)  # each warning is given once
        self._counted: dict[str, tuple[str, Records, Records]] = {}  # by mode: an id, before and after
        self.documents: list[Document[Any]] = []
        self.games: dict[str, Document[ModeGame | None]] = {
            mode: self._document(_CLASSIC_KEY.get(mode, mode), form, None) for mode, form in games.items()
        }
        self.settings = self._document("settings", SETTINGS, Settings())
        self.records = self._document("records", records, Records())
        self.last = self._document("last", LAST, "")  # the mode last played
        self.history = self._document("history", HISTORY, ())
        self.mistakes = self._document("mistakes", MISTAKES, ())
        self.refresh()
        self.last.read()
        with suppress(StorageError):
            self._move_old_game()

    def refresh(self) -> None:
        """Take in what other tabs have stored, and offer again all that storage has refused."""
        self.settings.read()
        self.records.read()
        if self.records.take_damage():
            self.records.update(self._remembering_finished)
        for document in self.documents:
            document.retry()

    def copy(self) -> dict[str, str]:
        """The texts that hold the progress, by key. There are none while there is nothing to lose."""
        kept: tuple[Document[Any], ...] = self.records, self.settings, self.history, self.mistakes
        return {document.key: document.written() for document in kept} if self.records.value.parts else {}

    def restore(self, copy: Callable[[], str]) -> bool:
        """If the browser has deleted the statistics. Nothing that is stored is replaced."""
        if self.records.text is not None or not (kept := copy()):
            return False
        texts = as_object(mending.parse(kept)[0])
        for document in self.documents:
            document.read()
            if document.text is None and isinstance(text := texts.get(document.key), str):
                document.take_over(text)
        return bool(self.records.value.parts)

    def game_of(self, mode: str) -> ModeGame | None:
        game = self.games[mode].read()
        return game and self.as_it_counts(game)

    def all_games(self) -> Iterator[ModeGame]:
        return filter(None, map(self.game_of, self.games))

    def read_history(self) -> History:
        return self.history.read()

    def read_mistakes(self) -> Mistakes:
        return self.mistakes.read()

    def as_it_counts(self, game: ModeGame) -> ModeGame:
        again = not game.practice and game.counted_before(self.records.value)
        return replace(game, practice=True) if again else game

    def save_game(self, game: ModeGame, *, starts: bool) -> None:
        """The game goes first: after a crash between the writes, the next start counts it."""
        if self.games[game.mode].save(game):
            if starts:
                self.records.update(game.with_start)
            self.count(game)
            self.last.update(lambda _old: game.mode)

    def change(self, change: Change) -> bool:
        """False if storage has refused some of it."""
        documents: tuple[Document[Any], ...] = self.records, self.settings, self.history, self.mistakes
        for document, update in zip(documents, change[:-1], strict=True):
            if update:
                document.update(update)
        return all(document.stored for document in documents)

    def count(self, game: ModeGame, *, abandoned: bool = False) -> None:
        """Add a game's result to the statistics, if that is due and has not been done."""

        if game.counts(abandoned=abandoned) and not (before := self.records.read()).has(game.id):
            self.records.update(partial(game.counted_in, abandoned=abandoned))
            self._counted[game.mode] = game.id, before, self.records.value
            if game.practice and not game.timed:  # such as another try at a mistake
                self.mistakes.update(lambda kept: solving(kept, game.first))

    def before(self, game: ModeGame, part: Part[T]) -> T:
        now = self.records.value
        game_id, before, after = self._counted.get(game.mode, ("", now, now))
        return (before if game_id == game.id and after.of(part) == now.of(part) else now).of(part)

    def _remembering_finished(self, records: Records) -> Records:
        """The ids of counted games may be what was damaged, and no game must count again."""
        for game in self.all_games():
            if game.counts(abandoned=False) and not records.has(game.id):
                records = records.remembering(game.mode, game.id)
        return records

    def _move_old_game(self) -> None:
        """Formats 1 and 2 kept some games of other modes under Classic's key."""
        old = self.games["classic"]
        text = self._platform.read(old.key) or ""
        if not (mode := migrations.place_of(as_object(mending.parse(text)[0]))):
            return
        if not ((there := self.games[mode].read()) and there.begun):
            self.last.update(lambda _old: mode)
            self.games[mode].take_over(text)
        if self.games[mode].stored:
            old.text = text
            old.save(None)
        else:
            old.leave_alone(text)

    def _document(self, name: str, form: Format[T], default: T) -> Document[T]:
        self.documents.append(Document(name, form, default, self._platform, self._warn))
        return self.documents[-1]
