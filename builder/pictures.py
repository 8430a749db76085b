"""Photograph the built game for the README: python -m builder.pictures SITE."""

import base64
import datetime
import sys
import threading
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from mahjong_connect import Board, Cell, daily, review
from mahjong_connect.dealing.rng import Rng
from mahjong_connect_server.server import SiteServer

from . import chromium
from .project import ROOT
from .tools import say

PICTURE = ROOT / "docs" / "screenshot.jpg"
_NOON = datetime.datetime(2026, 12, 25, 12, tzinfo=datetime.UTC)
_FRAME = """<!doctype html>
<body style="display: flex; gap: 24px; width: max-content; margin: 0; padding: 24px; background: #0a211d">
<style>img {{ height: 560px; border-radius: 16px; outline: 1px solid #fff3 }}</style>{}
"""


def take(site: Path) -> None:
    with SiteServer(site, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium.find())
        shots = [_a_move(browser, server.url), _a_review(browser, server.url)]
        images = (f"<img src='data:image/png;base64,{base64.b64encode(shot).decode()}'>" for shot in shots)
        page = browser.new_page(viewport={"width": 1400, "height": 700}, device_scale_factor=1.5)
        page.set_content(_FRAME.format("".join(images)))
        page.locator("body").screenshot(path=PICTURE, quality=80)
        server.shutdown()
    say(f"Wrote {PICTURE}")


def _a_move(browser: Browser, url: str) -> bytes:
    page = _open(browser, url, 1100, 720, dark=True)
    dealt = daily(_NOON.date())
    board = dealt.board
    for pair in dealt.solution[:11]:
        _tap(page, pair)
        board = board.play(*pair)
    page.wait_for_function("() => !document.querySelector('.flash')")
    # Held still, so that the route and its two tiles can be seen.
    page.evaluate("""() => document.addEventListener("click", () => {
        for (const animation of document.getAnimations()) animation.pause();
    })""")
    _tap(page, max(board.pairs(), key=lambda pair: len(board.route(*pair) or ())))
    return page.screenshot()


def _a_review(browser: Browser, url: str) -> bytes:
    page = _open(browser, url, 390, 780, dark=False)
    for pair in _instructive_loss(daily(_NOON.date()).board):
        _tap(page, pair)
    page.get_by_role("button", name="Where did I go wrong?").click()
    page.wait_for_selector("#review")
    return page.screenshot(animations="disabled")


def _instructive_loss(start: Board) -> list[tuple[Cell, Cell]]:
    """A random game that sticks."""
    rng = Rng("picture")
    while True:
        board, moves = start, []
        while pairs := board.pairs():
            moves.append(pairs[rng.below(len(pairs))])
            board = board.play(*moves[-1])
        if board.tiles and (review(start, moves).spoiled_by or 0) > 10:
            return moves


def _open(browser: Browser, url: str, width: int, height: int, *, dark: bool) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=2,
        color_scheme="dark" if dark else "light",
    )
    page.clock.set_fixed_time(_NOON)
    page.goto(f"{url}#daily")
    page.wait_for_selector("html[data-ready]")
    return page


def _tap(page: Page, cells: Iterable[Cell]) -> None:
    for row, col in cells:
        page.dispatch_event(f"[data-row='{row}'][data-col='{col}']", "click")


if __name__ == "__main__":
    take(Path(sys.argv[1]))
