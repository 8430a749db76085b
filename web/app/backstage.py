"""Work done between taps, so that its result is there when the player asks."""

from typing import Any

from mahjong_connect import Board, Deal, Verdict
from mahjong_connect.dealing.dealer import deal_steps
from mahjong_connect.records import Kind
from mahjong_connect.solving.solver import solve_steps
from mahjong_connect.work import Work

from .jobs import Job
from .table import Table

_CROWDED = 112  # tiles
_DEALS_AHEAD = 2  # a player who dislikes a board asks again at once


class Backstage:
    """Each job is kept with what it is for, and dropped as soon as that changes."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._search: tuple[tuple[str, Board], Job[Verdict]] | None = None
        self._shuffle: tuple[tuple[str, int, Board], Job[Deal]] | None = None
        self._deals: tuple[Kind, list[Job[Deal]]] | None = None

    def clear(self) -> None:
        self._search = self._shuffle = self._deals = None

    @property
    def searching(self) -> bool:
        return self._table.game.outlook == "unknown" and not self.search().done

    def next_job(self) -> Job[Any] | None:
        game = self._table.game
        if self.searching:
            return self.search()
        # Only a crowded board is slow to shuffle, and a tricky one too slow to prepare after every move.
        crowded = len(game.board.tiles) > _CROWDED and game.style != "tricky"
        if game.can_shuffle and (crowded or game.phase == "stuck") and not self.shuffle().done:
            return self.shuffle()
        return next((deal for deal in self._dealing(self._table.settings.kind) if not deal.done), None)

    def search(self) -> Job[Verdict]:
        game = self._table.game
        # Undo and redo can return to a board whose verdict the game has since let go.
        forgotten = self._search and self._search[1].done and self._search[1].result.status != "unknown"
        if not self._search or self._search[0] != (game.id, game.board) or forgotten:
            self._search = (game.id, game.board), Job(self._searching())
        return self._search[1]

    def shuffle(self) -> Job[Deal]:
        game = self._table.game
        purpose = (game.id, game.shuffles, game.board)
        if not self._shuffle or self._shuffle[0] != purpose:
            self._shuffle = purpose, Job(game.next_shuffle())
        return self._shuffle[1]

    def take_deal(self, kind: Kind) -> Job[Deal]:
        return self._dealing(kind).pop(0)

    def _dealing(self, kind: Kind) -> list[Job[Deal]]:
        if not self._deals or self._deals[0] != kind:
            self._deals = kind, []
        (size, style), jobs = self._deals
        while len(jobs) < _DEALS_AHEAD:
            jobs.append(Job(deal_steps(size, self._table.world.entropy(), style)))
        return jobs

    def _searching(self) -> Work[Verdict]:
        game = self._table.game
        verdict = yield from solve_steps(game.board, guide=game.solution or ())
        self._table.game = self._table.game.learn(verdict)
        return verdict
