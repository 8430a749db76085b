"""Plays the game in a tab, and follows it through its save."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page

from mahjong_connect import Board, Cell, Pair
from mahjong_connect.game import Game
from tests.engine.difficulty import random_game

from . import saves
from .lab import PROBES, VIEWPORT, Lab, probed_page

ABANDON = "#abandon [data-command=abandon]"
REVIEW = ":is(#ending, #offer) [data-command=review]"


def cell(place: Cell) -> str:
    return f"[role=gridcell][data-row='{place[0]}'][data-col='{place[1]}']"


def cells(*pairs: Pair) -> list[str]:
    return [cell(place) for pair in pairs for place in pair]


def button(command: str) -> str:
    return f".toolbar [data-command={command}]"


@contextmanager
def playing(lab: Lab, browser: Browser, *, with_python: bool = False, **saved: Any) -> Iterator["Player"]:
    """A fresh profile that holds what `saves.stored` is given. `with_python` opens up Pyodide."""
    storage: Any = [{"name": name, "value": value} for name, value in saves.stored(**saved).items()]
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


class Player:
    """Input that is timed comes from the real mouse. The rest is clicked from script, which is quicker."""

    def __init__(self, page: Page, session: CDPSession) -> None:
        self.page, self.session = page, session
        self.chance = random.Random(0)
        self._places: dict[str, list[float]] = {}

    @property
    def game(self) -> Game:
        """The Classic game."""
        return saves.classic_game(self.page.evaluate("probe.savedGame()"))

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

    def time(self, selector: str, result: str, *, after: Pair | None = None) -> float:
        """The milliseconds from a click to one of probes/play.js's results. A move may come just before."""
        self.locate(selector)
        self.page.evaluate("parts => probe.watchFor(...parts)", [result, cells(after) if after else []])
        self.click(selector)
        return float(self.page.evaluate("probe.seen"))

    def new_game(self, **choices: str) -> Game:
        """With any size, style or slide chosen in the panel."""
        chosen = (f"#choices [data-command={part}][data-value={value}]" for part, value in choices.items())
        if choices:
            self.script("[data-command=choices]", *chosen, "#choices [data-command=start]", ABANDON)
        self.script(button("new-game"), ABANDON)
        self.settle()
        return self.game

    def random_move(self, board: Board) -> Pair | None:
        """A uniformly random legal pair, unless it would leave the board stuck or empty."""
        pair = self.chance.choice(board.pairs())
        return pair if board.play(*pair).pairs() else None

    def random_ending(self, game: Game, *, won: bool) -> list[Pair]:
        """Random play that ends as wished. If none of many games does, the game's own solution."""
        for _ in range(100):
            moves, positions = random_game(game.board, self.chance)
            if won != bool(positions[-1].tiles):
                return moves
        return list(game.solution or ())

    def pause(self, seconds: float) -> None:
        self.page.wait_for_timeout(1000 * seconds)

    def settle(self) -> None:
        self.page.evaluate("probe.settle()")

    def check_won(self) -> None:
        if self.game.phase != "won":
            raise RuntimeError("Playing the solution did not win the game.")
