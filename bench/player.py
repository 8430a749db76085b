"""Plays the game in a tab, with real mouse events, and follows it with the engine."""

import json
import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from app.saves.slot import PREFIX
from playwright.sync_api import Browser, CDPSession, Page

from app.saves import settings as settings_format
from app.saves.fields import VERSION
from app.settings import Settings
from mahjong_connect import Board, Cell, Pair

from .lab import PROBES, VIEWPORT, Lab, probed_page

LARGE = Settings(size="large")


def cell(place: Cell) -> str:
    return f"[role=gridcell][data-row='{place[0]}'][data-col='{place[1]}']"


def button(command: str) -> str:
    return f".toolbar [data-command={command}]"


ABANDON = "#abandon [data-command=abandon]"


@contextmanager
def playing(
    lab: Lab,
    browser: Browser,
    *,
    settings: Settings = LARGE,
    stored: Mapping[str, Mapping[str, object]] | None = None,
    slowdown: int = 1,
    with_python: bool = False,
) -> Iterator["Player"]:
    """The game in a fresh profile. `stored` are saved documents by name; `with_python` opens up Pyodide."""
    documents = {"settings": settings_format.write(settings), **(stored or {})}
    storage: Any = [
        {"name": PREFIX + name, "value": json.dumps({"version": VERSION, **document}, separators=(",", ":"))}
        for name, document in documents.items()
    ]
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
        player.survey()
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield player


class Player:
    def __init__(self, page: Page, session: CDPSession) -> None:
        self.page, self.session = page, session
        self.chance = random.Random(0)
        self._places: dict[str, list[float]] = {}

    def saved(self) -> tuple[Board, list[Pair]]:
        """The position, and what is left of the solution that the game holds."""
        game = json.loads(self.page.evaluate("probe.savedGame()"))
        moves, solution = ([((a, b), (c, d)) for a, b, c, d in game[name]] for name in ("moves", "solution"))
        board = Board.from_code(game["start"])
        for move in moves:
            board = board.play(*move)
        return board, [pair for pair in solution if pair not in moves]

    def click(self, selector: str) -> None:
        """Places are remembered: asking would force a layout, and delay a click meant to follow at once."""
        if selector not in self._places:
            self.locate(selector)
        x, y = self._places[selector]
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self.session.send("Input.dispatchMouseEvent", event)

    def locate(self, *selectors: str) -> None:
        places = self.page.evaluate("selectors => selectors.map(probe.centre)", list(selectors))
        self._places.update(zip(selectors, places, strict=True))

    def take(self, pair: Pair) -> None:
        for place in pair:
            self.click(cell(place))

    def random_move(self, board: Board) -> tuple[Pair, Board] | None:
        """A uniformly random legal pair and the board after it, unless that board is stuck or empty."""
        pair = self.chance.choice(board.pairs())
        after = board.play(*pair)
        return (pair, after) if after.pairs() else None

    def ask_for_new_game(self) -> str:
        """Go up to the last click that a new game needs, and say what to click."""
        self.settle()
        if self.page.get_attribute("html", "data-phase") in ("won", "lost"):
            return button("new-game")
        game = json.loads(self.page.evaluate("probe.savedGame()"))
        if not any(game[name] for name in ("moves", "hints", "undos", "shuffles")):
            return button("new-game")
        self.click(button("new-game"))
        self.settle()
        return ABANDON

    def new_game(self) -> None:
        self.click(self.ask_for_new_game())
        self.settle()

    def settle(self) -> None:
        self.page.evaluate("probe.settle()")

    def survey(self) -> None:
        """Find every cell and button while all is still."""
        board, _ = self.saved()
        self.locate(*map(cell, board.tiles), *map(button, ("new-game", "hint", "shuffle")))
