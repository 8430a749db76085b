"""Writes and reads a tab's storage with the game's own code."""

import datetime
from dataclasses import dataclass, field
from typing import Any

from app.model.game import ModeGame
from app.model.history import Finished, History, merged, write_searches
from app.model.records import Records
from app.model.settings import Settings
from app.modes.days import DAYS
from app.modes.journey.rules import STARS
from app.modes.kinds import BY_NAME, KINDS
from app.modes.puzzles.rules import MARKS, PERFECT
from app.runtime.session import Session
from app.saves.document import PREFIX
from mahjong_connect import journey, puzzles
from mahjong_connect.game import Game
from mahjong_connect.pace import LINES, Search
from mahjong_connect.records.days import WON, Days, days_in, month_of
from mahjong_connect.records.friends import KEPT_DAYS, MOST_FRIENDS
from mahjong_connect.records.kinds import RECENT_WINS, Kind, Kinds
from mahjong_connect.records.score import Score


@dataclass
class _Platform:
    items: dict[str, str] = field(default_factory=dict)

    def read(self, key: str) -> str | None:
        return self.items.get(key)

    def write(self, key: str, text: str | None) -> None:
        self.items[key] = text or ""

    def ticks(self) -> int:
        return 0

    now = entropy = ticks


def stored(
    game: ModeGame | None = None, records: Records | None = None, history: History = (), **settings: Any
) -> dict[str, str]:
    """The storage of a player who chose Large, and last played this game."""
    platform = _Platform()
    session = Session(platform)
    platform.items.clear()
    session.store.settings.save(Settings(size="large", **settings))
    session.store.records.save(records or Records())
    session.store.history.save(history)
    if game:
        session.store.games[game.mode].save(game)
        session.store.last.save(game.mode)
    return platform.items


def classic_game(save: str) -> Game:
    session = Session(_Platform({f"{PREFIX}game": save}))
    if session.screen.warnings:
        raise RuntimeError(f"The page's save cannot be read: {save}")
    return session.game


def full_history() -> dict[str, Any]:
    """As much as the game keeps, in the form that `stored` takes."""
    today = datetime.datetime.now(datetime.UTC).date()
    kinds, games = Kinds(), []
    searches = write_searches(Search(2000 + 137 * move, LINES[move % 4], 1 + move % 7) for move in range(72))
    for number, kind in enumerate([*BY_NAME.values()] * RECENT_WINS + [Kind("large", "classic")] * 100):
        score = Score(200_000 + number, left=0, hints=number % 2, shuffles=0, pace="t" * 28)
        kinds = kinds.after("veteran", kind, score)
        games.append(
            Finished(f"{number:016x}", kind.name, 10**12 + number, "won", score.millis, 3000, searches)
        )
    months = {month_of(today - datetime.timedelta(back)) for back in range(31, 3653)}
    days = Days({month: WON * days_in(month) for month in sorted(months)})
    for back in range(KEPT_DAYS, 0, -1):
        days = days.after(day := today - datetime.timedelta(back), score)
        for friend in range(MOST_FRIENDS):
            days = days.with_friend(day, score._replace(millis=1000 * friend, name=f"Friend {friend}"))
    stars = {STARS.part: "3" * journey.COUNT, MARKS.part: PERFECT * puzzles.COUNT}
    records = Records({KINDS: kinds, DAYS: days, **stars}, origin="veteran")
    return {"records": records, "history": merged((), tuple(games))}
