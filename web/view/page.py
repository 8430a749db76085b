"""Runs a command, draws the difference, and keeps background work and the clock going."""

from app.controller import Command, Controller
from app.events import Event, Happened, Told
from app.words import names
from app.words import play as words
from app.words.names import Viewpoint

from . import browser, device, scene
from .board import BoardView
from .dialogs import Dialogs
from .effects import Effects
from .hud import Hud
from .preview import StoredPreview
from .sound import Sound
from .statistics import Statistics


class Page:
    def __init__(self, controller: Controller, early_markup: str | None) -> None:
        self._controller, self._table = controller, controller.table
        self.board = BoardView(early_markup)
        self.hud = Hud(self.board)
        self.statistics = Statistics(self._table)
        self.dialogs = Dialogs(controller)
        self._effects = Effects(self.board)
        self._sound = Sound()
        self._preview = StoredPreview(self._table)
        self._remark: str | None = None
        self._worker = browser.Soon(self._work)
        self._second = browser.Timer(self._tick)
        self._minute = browser.Timer(self.pass_time)

    def act(self, command: Command) -> None:
        self._controller.run(command)
        self.draw()

    def act_regardless(self, command: Command) -> None:
        self._controller.run_regardless(command)
        self.draw()

    def tell(self, text: str) -> None:
        self._table.events.append(Told(text))
        self.draw()

    def draw(self) -> None:
        table, events = self._table, self._controller.take_events()
        view = Viewpoint(table.settings.tiles, bool(browser.portrait.matches))
        if events:
            self._remark = words.shown(events[-1], view)
        now = scene.live(self._controller, view, self._remark)
        self.dialogs.draw()
        self.board.draw(table, view, _entrance(events))
        self._effects.draw(events, table.review)
        self.hud.draw(now, table)
        self.statistics.draw()
        self._preview.refresh(view)
        if events:
            self._voice(events, now, view)
        self._set_alarm()
        if self._controller.busy:
            self._worker.ask()

    def first_draw(self) -> None:
        self.draw()
        browser.Soon(self.pass_time).ask()  # the browser takes a while to format its first local time
        if self._table.settings.sound:
            self._sound.warm_up()

    def pass_time(self) -> None:
        """Catch up with the calendar, and again each minute while the page is in view."""
        self._minute.set(self.statistics.count_down() if self._table.visible else None)
        if self._table.visible:
            self._controller.run(self._controller.lobby.turn_the_day)
        self.draw()

    def _voice(self, events: list[Event], now: scene.Scene, view: Viewpoint) -> None:
        table, last = self._table, events[-1]
        lines = [words.spoken(event, table.game, view) for event in events]
        if table.review:
            lines.append(words.spoken_review(table.review, view))
        elif last in (Happened("won"), Happened("lost")):
            lines += [now.texts[name] for name in ("ending", "summary", "feats", "comparison")]
        elif now.flags["verdict"] == "dead":
            lines.append(f"{now.texts['verdict']}.")
        self.hud.announce(" ".join(filter(None, lines)))
        if table.settings.sound:
            self._sound.play(last)
        if last == Happened("won"):
            device.ask_to_keep_storage()

    def _work(self) -> None:
        table = self._table
        if not table.visible:
            return
        outlook = table.game.outlook
        if self._controller.work():
            self.draw()
            if table.settings.verdict and outlook != table.game.outlook == "dead":
                self.hud.announce(f"{words.VERDICTS['dead']}.")
        elif self._controller.busy:
            self._worker.ask()

    def _tick(self) -> None:
        self.hud.show_clock(names.duration(self._table.clock.millis))
        self._set_alarm()

    def _set_alarm(self) -> None:
        clock = self._table.clock
        self._second.set(1001 - clock.millis % 1000 if clock.running else None)


def _entrance(events: list[Event]) -> str | None:
    happenings = [event.what for event in events if isinstance(event, Happened)]
    return next((what for what in reversed(happenings) if what in ("dealt", "shuffled")), None)
