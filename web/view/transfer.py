"""Things that leave or enter the page: shared results, a fault's details, and the export file."""

from app import links
from app.controller import Controller
from app.saves import backup
from app.saves.backup import Backup
from app.words import faults, play, results, statistics

from . import device, dialogs
from .browser import element
from .page import Page


class Transfer:
    def __init__(self, controller: Controller, page: Page) -> None:
        self._controller, self._table, self._page = controller, controller.table, page
        self._offered: Backup | None = None

    async def share_result(self) -> None:
        table, game = self._table, self._table.game
        if game.day is None:
            await self.share_board()
            return
        text = results.shared_day(game, table.clock.millis, table.records.days.streak(game.day))
        await self._share(text, links.to_day(game.day))

    async def share_board(self) -> None:
        game, millis = self._table.game, self._table.clock.millis
        await self._share(results.shared_board(game, millis), links.to_board(game, millis))

    async def copy_fault(self) -> None:
        details = element("#fault-details")
        details.select()  # shows what is copied, and lets the player do it if the browser will not
        copied = await device.copy(details.value)
        element("#fault-copied").textContent = play.COPIED if copied else faults.NOT_COPIED

    def export(self) -> None:
        table = self._table
        text = backup.write(Backup(table.records, table.settings))
        device.download(f"mahjong-connect-{table.world.today()}.json", text)

    async def offer_import(self) -> None:
        data = await device.read_chosen_file(element("#import-file"), backup.LARGEST_FILE + 1)
        table, self._offered = self._table, None
        try:
            if data is None:
                raise ValueError(faults.FILE_UNREADABLE)
            self._offered = offered = backup.read(data)
        except ValueError as error:
            dialogs.show_import([str(error), faults.NOTHING_CHANGED], confirmable=False)
            return
        merged = table.records.merged(offered.records)
        plan = statistics.import_plan(table.records, merged, table.settings, offered.settings)
        dialogs.show_import(plan or [statistics.NOTHING_TO_IMPORT], confirmable=bool(plan))

    def confirm_import(self) -> None:
        if self._offered:
            self._controller.restore(self._offered)

    async def _share(self, words: str, fragment: str) -> None:
        text = f"{words}\n{device.address()}{fragment}"
        if await device.share(text):
            return
        if await device.copy(text):
            self._page.tell(play.COPIED)
        else:
            dialogs.show_for_copying(text)
