"""Every way to another game, and the question before one is abandoned."""

import datetime
from collections.abc import Callable
from dataclasses import replace

from mahjong_connect import Board, Deal
from mahjong_connect.days import UNPLAYED
from mahjong_connect.dealing.dealer import daily_steps
from mahjong_connect.dealing.tiles import DAILY_SIZE, DAILY_STYLE
from mahjong_connect.game import Game
from mahjong_connect.records import Kind

from . import links
from .backstage import Backstage
from .events import Told
from .jobs import Job, Wait
from .table import Table
from .words import faults
from .words import play as words
from .world import World


def fresh_game(world: World, board: Board, size: str | None, style: str) -> Game:
    return Game(f"{world.entropy():x}", board, board, board, size, style)


def dealt_game(world: World, dealt: Deal, kind: Kind) -> Game:
    return replace(fresh_game(world, dealt.board, *kind), solution=dealt.solution)


class Lobby:
    def __init__(self, table: Table, backstage: Backstage) -> None:
        self._table, self._backstage = table, backstage
        # What happens if the player agrees to abandon the game.
        self.question: Callable[[], None] | None = None

    def new_game(self, size: str | None = None, style: str | None = None) -> None:
        table = self._table
        kind = (size or table.settings.size, style or table.settings.style)

        def begin(dealt: Deal) -> None:
            table.begin(dealt_game(table.world, dealt, kind))
            table.keep_settings(replace(table.settings, size=kind[0], style=kind[1]))

        def deal() -> None:
            table.wait = Wait("deal", self._backstage.take_deal(kind), begin)

        self._ask(deal)

    def daily(self, day: datetime.date) -> None:
        table = self._table
        if table.game.day == day and not table.game.over:
            table.events.append(Told(words.ALREADY_PLAYING))
            return

        def begin(dealt: Deal) -> None:
            practice = day != table.world.today() or table.records.days.mark(day) != UNPLAYED
            game = dealt_game(table.world, dealt, (DAILY_SIZE, DAILY_STYLE))
            table.begin(replace(game, day=day, practice=practice))

        def deal() -> None:
            table.wait = Wait("deal", Job(daily_steps(day)), begin)

        self._ask(deal)

    def retry(self) -> None:
        table, old = self._table, self._table.game
        if old.begun:
            game = fresh_game(table.world, old.first, old.size, old.style)
            solution = None if old.shuffles else old.solution
            game = replace(game, day=old.day, practice=True, solution=solution)
            self._ask(lambda: table.begin(game, table.challenge))

    def follow(self, fragment: str) -> bool:
        """Open a link. False if the fragment is none of ours."""
        table = self._table
        try:
            link = links.read(fragment, table.world.today())
        except ValueError as error:
            table.link_fault = faults.broken_link(str(error))
            return True
        if isinstance(link, links.BoardLink):
            game = replace(fresh_game(table.world, link.board, None, link.style), practice=True)
            self._ask(lambda: table.begin(game, link.challenge))
        elif link:
            self.daily(link)
        return link is not None

    def turn_the_day(self) -> None:
        """Today's game, left untouched overnight, becomes the new day's."""
        table, today = self._table, self._table.world.today()
        if table.game.expires and table.game.day != today and not (table.picked or table.wait):
            self.daily(today)

    def answer(self, *, abandon: bool) -> None:
        go_on, self.question = self.question, None
        if go_on and abandon:
            go_on()

    def _ask(self, go_on: Callable[[], None]) -> None:
        game = self._table.game
        self.question = go_on if game.begun and not game.over else None
        if not self.question:
            go_on()
