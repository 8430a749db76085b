"""Things that leave or enter the page: shared results, a fault's details, and the export file."""

from app import commands
from app.language import _
from app.saves import backup
from app.saves.backup import Backup
from app.session import Session
from app.words import statistics

from . import device, dialogs
from .browser import element, js
from .markup import joined, tag
from .page import Page


class Transfer:
    def __init__(self, session: Session, page: Page) -> None:
        self._session, self._page = session, page
        self._offered: Backup | None = None

    async def share(self, words: str, fragment: str) -> None:
        text = f"{words}\n{device.address()}{fragment}"
        if await device.share(text):
            return
        if await device.copy(text):
            element("#result-copied").textContent = _("Copied. Paste it anywhere.") * element("#result").open
            self._page.tell(_("Copied. Paste it anywhere."))
        else:
            dialogs.show_for_copying(text)
            self._page.check_in_view()

    async def copy_fault(self) -> None:
        details = element("#fault-details")
        details.select()  # shows what is copied, and lets the player do it if the browser will not
        element("#fault-copied").textContent = (
            _("Copied. Paste it anywhere.")
            if await device.copy(details.value)
            else _("This browser would not copy the details. They are selected for you to copy.")
        )

    def export(self) -> None:
        device.download(f"mahjong-connect-{self._session.platform.today()}.json", backup.write(self._here()))

    async def offer_import(self) -> None:
        data = await device.read_chosen_file(element("#import-file"), backup.LARGEST_FILE + 1)
        here, self._offered, doubtful = self._here(), None, False
        try:
            if data is None:
                raise ValueError(_("That file could not be read."))
            offered = backup.read(data)
            merged = Backup(here.records.merged(offered.records), here.settings.importing(offered.settings))
            backup.check_room(merged)
        except ValueError as error:
            lines = [str(error), _("Nothing was changed.")]
        else:
            lines = statistics.import_plan(here, merged, self._page.view)
            self._offered, doubtful = offered if lines else None, bool(here.records.doubtful(offered.records))
        element("#import-plan").innerHTML = joined(
            tag("li", line) for line in lines or [_("Everything in this file is here already.")]
        )
        element("#import-doubt").hidden, element("#import-add").checked = not doubtful, True
        element("[data-command=confirm-import]").hidden = self._offered is None
        dialogs.show("#import")
        self._page.check_in_view()

    def confirm_import(self) -> None:
        offered, self._offered = self._offered, None
        if offered:
            kept = commands.restore(self._session, offered, add_doubtful=element("#import-add").checked)
            self._report(
                _("Records and settings imported.")
                if kept
                else _("Imported for this tab only: the browser would not store it. Keep the file.")
            )

    def confirm_reset(self) -> None:
        commands.run(self._session, "confirm-reset")
        stored = self._session.store.records.stored
        self._report(
            _("Records reset.") if stored else _("Reset for this tab only: the browser would not store it.")
        )

    def _here(self) -> Backup:
        self._session.run_anytime()
        return Backup(self._session.store.records.value, self._session.store.settings.value)

    def _report(self, outcome: str) -> None:
        """Beside the buttons that were pressed: the board's status line is far away."""
        element("#records-outcome").textContent = outcome
        element("#records-outcome").scrollIntoView(js({"block": "nearest"}))
