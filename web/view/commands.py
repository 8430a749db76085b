"""What each `data-command` and each key does."""

import datetime
from collections.abc import Callable
from functools import partial

from app.controller import Controller

from . import browser, cursor, device, dialogs
from .browser import element, window
from .page import Page
from .transfer import Transfer


class Commands:
    def __init__(self, controller: Controller, page: Page) -> None:
        self._controller, self._table, self._page = controller, controller.table, page
        self.transfer = transfer = Transfer(controller, page)
        play, lobby, table = controller.play, controller.lobby, controller.table
        # These two tables go through the controller, which keeps order and keeps up with other tabs.
        self._on_game: dict[str, Callable[[str], object]] = {
            "put-back": lambda _: play.put_back(),
            "hint": lambda _: play.hint(),
            "shuffle": lambda _: play.shuffle(),
            "undo": lambda _: play.undo(),
            "redo": lambda _: play.redo(),
            "pause": lambda _: play.pause(),
            "review": lambda _: play.review(),
            "play-on": lambda _: play.play_on(),
            "new-game": lambda _: lobby.new_game(),
            "size": lambda size: lobby.new_game(size=size),
            "style": lambda style: lobby.new_game(style=style),
            "daily": self._daily,
            "retry": lambda _: lobby.retry(),
            "abandon": lambda _: lobby.answer(abandon=True),
            "keep-playing": lambda _: lobby.answer(abandon=False),
        }
        self._beside_game: dict[str, Callable[[str], object]] = {
            "mute": lambda _: table.change_setting("sound", not table.settings.sound),
            "confirm-import": lambda _: transfer.confirm_import(),
            "confirm-reset": lambda _: controller.reset_records(),
            "close": lambda _: None,  # any button closes its dialog
            "dismiss": lambda _: table.dismiss_warnings(),
            "month": lambda forward: page.statistics.turn_month(int(forward)),
        }
        # These need the player's gesture, so they never wait.
        self._at_once: dict[str, Callable[[str], object]] = {
            "full-screen": lambda _: device.toggle_full_screen(),
            "leave-board": lambda _: device.leave_full_screen(),
            "show": lambda dialog: dialogs.show(f"#{dialog}"),
            "share-result": lambda _: browser.spawn(transfer.share_result()),
            "share-board": lambda _: browser.spawn(transfer.share_board()),
            "export": lambda _: transfer.export(),
            "import": lambda _: element("#import-file").click(),
            "copy-fault": lambda _: browser.spawn(transfer.copy_fault()),
            "reload": lambda _: window.location.reload(),
        }

    def run(self, name: str, value: str = "") -> None:
        page = self._page
        if name in self._on_game:
            page.act(partial(self._on_game[name], value))
        elif name in self._beside_game:
            page.act_regardless(partial(self._beside_game[name], value))
        elif name in self._at_once:
            self._at_once[name](value)
        elif not self._table.paused and self._table.game.phase != "won":
            self._steer(name)

    def _steer(self, name: str) -> None:
        page = self._page
        if name in cursor.STEPS:
            cursor.step(page, name)
        elif name == "next-twin":
            cursor.next_twin(page)
        elif name == "look-around":
            cursor.look_around(page)
        elif name == "pick":
            page.board.focus()
            page.act(partial(self._controller.play.pick, page.board.cursor))

    def _daily(self, day: str) -> None:
        if day:  # from the calendar, far below the board
            self._page.board.focus()
        self._controller.lobby.daily(datetime.date.fromisoformat(day) if day else self._table.world.today())
        window.scrollTo(0, 0)
