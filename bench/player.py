"""Plays the game in a tab, and follows it through its save."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from playwright.sync_api import Browser, CDPSession, Page

from mahjong_connect import Cell, Pair
from mahjong_connect.game import Game

from . import saves
from .lab import PROBES, VIEWPORT, Lab, probed_page

ABANDON = "#abandon [data-command=abandon]"


def cell(place: Cell) -> str:
    return f"[role=gridcell][data-row='{place[0]}'][data-col='{place[1]}']"


def cells(*pairs: Pair) -> list[str]:
    return [cell(place) for pair in pairs for place in pair]


def button(command: str) -> str:
    return f".toolbar [data-command={command}]"


@contextmanager
def playing(lab: Lab, browser: Browser, *, with_python: bool = False, **saved: Any) -> Iterator["Player"]:
    """A fresh profile with these games, statistics and settings. `with_python` opens up Pyodide."""
    items = saves.stored(**saved)
    storage: Any = [{"name": name, "value": value} for name, value in items.items()]
    with browser.new_context(
        viewport=VIEWPORT,
        storage_state={"origins": [{"origin": lab.server.origin, "localStorage": storage}]},
        # The worker would refuse to cache a loader that is not the release's.
        service_workers="block" if with_python else "allow",
    ) as context:
        if with_python:
            context.route("**/pyodide.mjs", lambda route: route.fulfill(path=PROBES / "pyodide.mjs"))
        page, session = probed_page(context, "start", "play", "python")
        player = Player(page, session)
        page.goto(lab.server.url, wait_until="commit")
        page.evaluate(f"probe.flagged('{'data-ready' if with_python else 'data-offline-ready'}')")
        if warning := page.text_content("#warnings"):
            raise RuntimeError(f"The game did not accept what was stored for it: {warning}")
        player.settle()
        yield player


class Wait(NamedTuple):
    """Milliseconds from a click's own timestamp."""

    changed: float  # to the result in the DOM
    painted: float  # to the end of its first frame, in which an animation may only be beginning
    game: Game  # as it was saved with the result


class Player:
    """Input that is timed comes from the real mouse. The rest is clicked from script, which is quicker."""

    def __init__(self, page: Page, session: CDPSession) -> None:
        self.page, self.session = page, session
        self.chance = random.Random(0)
        self._places: dict[str, list[float]] = {}

    @property
    def game(self) -> Game:
        return _game_in(self.page.evaluate("probe.savedGame()"))

    def script(self, *selectors: str) -> None:
        self.page.evaluate("selectors => probe.clickAll(selectors)", list(selectors))

    def locate(self, *selectors: str) -> None:
        """Places are found beforehand: asking forces a layout, and would delay the click."""
        places = self.page.evaluate("selectors => selectors.map(probe.centre)", list(selectors))
        self._places.update(zip(selectors, places, strict=True))

    def click(self, selector: str) -> None:
        x, y = self._places[selector]
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self.session.send("Input.dispatchMouseEvent", event)

    def wait_for(self, result: str, selector: str, *, after: Pair | None = None) -> Wait:
        """Click, straight after a move if one is given, and wait for a "board", a "ring" or the "traps"."""
        self.locate(selector)
        self.page.evaluate("parts => probe.watchFor(...parts)", [result, cells(after) if after else []])
        self.click(selector)
        changed, painted, save = self.page.evaluate("probe.seen")
        return Wait(changed, painted, _game_in(save))

    def new_game(self, **choices: str) -> Game:
        """With any size, style or slide chosen in the menu."""
        chosen = (f"[data-command={part}][data-value={value}]" for part, value in choices.items())
        for control in (*chosen, button("new-game")):
            self.script(control, ABANDON)
        self.settle()
        return self.game

    def random_move(self, game: Game) -> Pair | None:
        """A uniformly random legal pair, unless it would leave the board stuck or empty."""
        pair = self.chance.choice(game.board.pairs())
        return pair if game.board.play(*pair).pairs() else None

    def settle(self) -> None:
        self.page.evaluate("probe.settle()")

    def check_won(self) -> None:
        if self.game.phase != "won":
            raise RuntimeError("Playing the solution did not win the game.")


def _game_in(save: str) -> Game:
    return saves.game_in({"mahjong-connect:game": save})
