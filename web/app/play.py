"""What the player can do within one game."""

from dataclasses import replace

from mahjong_connect import Cell, Deal, Review
from mahjong_connect.board import terrain
from mahjong_connect.solving.review import review_steps

from .backstage import Backstage
from .events import Blocked, Detoured, Happened, Hinted, Mismatched, Picked, Removed, Told
from .jobs import Job, Wait
from .lesson import lesson
from .table import Table
from .words import play as words


class Play:
    def __init__(self, table: Table, backstage: Backstage) -> None:
        self._table, self._backstage = table, backstage

    def pick(self, cell: Cell) -> None:
        table, board, held = self._table, self._table.game.board, self._table.picked
        if cell not in board.tiles or table.game.over or table.paused or table.review:
            return
        face = board.tiles[cell]
        if cell == held:
            self.put_back()
        elif held is None or (board.tiles[held] != face and table.settings.takeover):
            table.picked = cell
            table.events.append(Picked(cell, face))
            self._start_clock()
        elif board.tiles[held] != face:
            table.events.append(Mismatched(cell, face, board.tiles[held]))
        elif route := board.route(held, cell):
            table.advance(table.game.play(held, cell), Removed(face, route))
        elif line := terrain(board).detour(held, cell):
            table.events.append(Detoured(line))
        else:
            table.events.append(Blocked(*terrain(board).nearest_blocked(held, cell)))

    def put_back(self) -> None:
        self._table.review = None
        if self._table.picked:
            self._table.picked = None
            self._table.events.append(Happened("put back"))

    def hint(self) -> None:
        table = self._table
        if table.paused or table.game.over:
            return
        table.review = None
        if table.game.phase == "stuck":
            table.events.append(Happened("stuck"))
            return
        self._start_clock()
        if self._backstage.searching:
            table.wait = Wait("hint", self._backstage.search(), lambda _: self._ring())
        else:
            self._ring()

    def shuffle(self) -> None:
        table = self._table
        if table.paused or table.game.over:
            return
        if table.game.can_shuffle:
            self._start_clock()
            table.wait = Wait("shuffle", self._backstage.shuffle(), self._lay_out)
        else:
            table.events.append(Told(words.NO_SHUFFLES))

    def undo(self) -> None:
        table, game = self._table, self._table.game
        if table.paused or game.phase == "won":
            return
        if game.can_undo:
            table.advance(game.rewind(len(game.moves) - 1), Happened("undone"))
        else:
            table.events.append(Told(words.NO_UNDO_OF_SHUFFLE if game.shuffles else words.NO_UNDO))

    def redo(self) -> None:
        table, game = self._table, self._table.game
        if table.paused or game.over:
            return
        if game.undone and (route := game.board.route(*game.undone[0])):
            table.advance(game.play(*game.undone[0]), Removed(game.board.tiles[route[0]], route))
        else:
            table.events.append(Told(words.NO_REDO))

    def pause(self) -> None:
        table = self._table
        if not table.game.over:
            table.paused, table.review, table.wait = not table.paused, None, None
            table.events.append(Happened("paused" if table.paused else "resumed"))
            table.save()

    def review(self) -> None:
        game = self._table.game
        if game.outlook == "dead" and not self._table.paused:
            job = Job(review_steps(game.start, game.moves, guide=game.solution or ()))
            self._table.wait = Wait("review", job, self._show_review)

    def play_on(self) -> None:
        """Go back to just before the fatal move."""
        table = self._table
        if review := table.review:
            game = table.game.rewind(review.move)
            table.advance(replace(game, solution=game.moves + review.solution), Happened("undone"))

    def _start_clock(self) -> None:
        if not self._table.clock.started:
            self._table.clock.set(0)
            self._table.save()

    def _ring(self) -> None:
        table = self._table
        table.game = table.game.hint()
        if pair := table.game.hinted:
            if table.picked not in pair:
                table.picked = None  # or it would refuse the very tiles that were hinted
            table.events.append(Hinted(pair))
        table.save()

    def _lay_out(self, dealt: Deal) -> None:
        self._table.advance(self._table.game.shuffled(dealt), Happened("shuffled"))

    def _show_review(self, review: Review) -> None:
        table = self._table
        table.review, table.picked = lesson(table.game, review), None
        if table.review:
            table.events.append(Happened("reviewed"))
        else:
            table.events.append(Told(words.NEVER_CLEARABLE if review.status == "dead" else words.NO_VERDICT))
