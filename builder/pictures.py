"""Photograph the built game for the README: python -m builder.pictures SITE."""

import base64
import datetime
import sys
import threading
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from mahjong_connect import Cell, daily, solve
from mahjong_connect.journey import level
from mahjong_connect_server.server import SiteServer

from . import chromium
from .project import ROOT
from .tools import say

PICTURE = ROOT / "docs" / "screenshot.jpg"
_NOON = datetime.datetime(2026, 12, 25, 12, tzinfo=datetime.UTC)
_WINTER_LEVEL, _LEVELS_CLEARED = 311, 8
_FRAME = """<!doctype html>
<body style="display: flex; gap: 24px; width: max-content; margin: 0; padding: 24px; background: #0a211d">
<style>img {{ height: 560px; border-radius: 16px; outline: 1px solid #fff3 }}</style>{}
"""


def take(site: Path) -> None:
    with SiteServer(site, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium.find())
        shots = [scene(browser, server.url) for scene in (_a_move, _a_level, _the_map)]
        images = (f"<img src='data:image/png;base64,{base64.b64encode(shot).decode()}'>" for shot in shots)
        page = browser.new_page(viewport={"width": 1600, "height": 700}, device_scale_factor=1.5)
        page.set_content(_FRAME.format("".join(images)))
        page.locator("body").screenshot(path=PICTURE, quality=80)
        server.shutdown()
    say(f"Wrote {PICTURE}")


def _a_move(browser: Browser, url: str) -> bytes:
    page = _open(browser, f"{url}#daily", 1100, 720, dark=True)
    page.dispatch_event("[data-value='tiles=traditional']", "click")
    dealt = daily(_NOON.date())
    board = dealt.board
    for pair in dealt.solution[:11]:
        _tap(page, pair)
        page.clock.fast_forward(4000)
        board = board.play(*pair)
    page.wait_for_function("() => !document.querySelector('.flash')")
    # Held still, so that the route and its two tiles can be seen.
    page.evaluate("""() => document.addEventListener("click", () => {
        for (const animation of document.getAnimations()) animation.pause();
    })""")
    _tap(page, max(board.pairs(), key=lambda pair: len(board.route(*pair) or ())))
    return page.screenshot()


def _a_level(browser: Browser, url: str) -> bytes:
    page = _open(browser, f"{url}#level={_WINTER_LEVEL}", 390, 780, dark=True)
    page.dispatch_event("[data-value='tiles=animals']", "click")
    page.wait_for_selector("#tile-offer", state="hidden")
    page.wait_for_load_state("networkidle")
    page.reload()  # a returning player has their set from the first frame
    page.wait_for_selector("html[data-ready]")
    return page.screenshot(animations="disabled")


def _the_map(browser: Browser, url: str) -> bytes:
    page = _open(browser, f"{url}#level=1", 390, 780, dark=False)
    for number in range(1, _LEVELS_CLEARED + 1):
        page.wait_for_url(f"**#level={number}")
        for pair in solve(level(number).board).solution or ():
            _tap(page, pair)
        page.dispatch_event("#ending [data-command=next-level]", "click")
    page.dispatch_event("[data-command=list]", "click")
    page.wait_for_selector("#map .chapter:nth-of-type(2) [data-command=level]", state="attached")
    return page.screenshot(animations="disabled")


def _open(browser: Browser, url: str, width: int, height: int, *, dark: bool) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=2,
        color_scheme="dark" if dark else "light",
    )
    page.clock.install(time=_NOON)
    page.goto(url)
    page.wait_for_selector("html[data-ready]")
    return page


def _tap(page: Page, cells: Iterable[Cell]) -> None:
    for row, col in cells:
        page.dispatch_event(f"[data-row='{row}'][data-col='{col}']", "click")


if __name__ == "__main__":
    take(Path(sys.argv[1]))
