"""Watch a browser for what must never happen, and bring its pages to known states."""

import re

from playwright.sync_api import BrowserContext, ConsoleMessage, Page, Request, WebError, expect

# Generous, for busy machines. It costs nothing while tests pass.
PATIENCE_MS = 60_000
TILES = "[role=gridcell][data-face]"


class Problems:
    """Collects console errors, uncaught exceptions and requests to other origins."""

    def __init__(self, origin: str) -> None:
        self._origin = origin
        self._seen: list[str] = []
        self._expected: list[str] = []

    def expect(self, pattern: str) -> None:
        """Excuse the problems that match a regular expression. A console error ends in its URL."""
        self._expected.append(pattern)

    def unexpected(self) -> list[str]:
        return [seen for seen in self._seen if not any(re.search(excuse, seen) for excuse in self._expected)]

    def watch(self, context: BrowserContext) -> None:
        context.on("console", self._on_console)
        context.on("weberror", self._on_exception)
        context.on("request", self._on_request)

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._seen.append(f"console error: {message.text} {message.location['url']}")

    def _on_exception(self, error: WebError) -> None:
        self._seen.append(f"page error: {error.error.message}")

    def _on_request(self, request: Request) -> None:
        url = request.url.removeprefix("blob:")
        if not url.startswith((f"{self._origin}/", "data:")):
            self._seen.append(f"request to another origin: {request.url}")


def wait_until_ready(page: Page) -> None:
    """Wait until Python takes input. If the load fails instead, say how."""
    root = page.wait_for_selector("html[data-ready], html[data-load-failed]", state="attached")
    if root and root.get_attribute("data-ready") is None:
        shown = [page.inner_text(f"#loading-{part}") for part in ("text", "details")]
        raise AssertionError("The game did not start: {}\n{}".format(*shown))


def open_game(page: Page, address: str = "") -> Page:
    """Go to the game, or to an address relative to it such as "#daily", and wait until it is ready."""
    page.goto(address or "./")
    wait_until_ready(page)
    return page


def reload_game(page: Page) -> None:
    page.reload()
    wait_until_ready(page)


def wait_until_offline_ready(page: Page) -> None:
    page.wait_for_selector("html[data-offline-ready]", state="attached")


def clear_http_cache(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Network.clearBrowserCache")
    session.detach()


def cached_files(page: Page) -> dict[str, list[str]]:
    """The URLs in each cache of the page's origin."""
    return page.evaluate(
        """async () => {
            const files = {};
            for (const name of await caches.keys()) {
                files[name] = (await (await caches.open(name)).keys()).map((request) => request.url).sort();
            }
            return files;
        }"""
    )


def evict(page: Page, ending: str = "") -> None:
    """Delete the origin's caches, or only their files with this ending."""
    page.evaluate(
        """async (ending) => {
            for (const name of await caches.keys()) {
                const cache = await caches.open(name);
                for (const file of await cache.keys()) {
                    if (file.url.endsWith(ending)) await cache.delete(file);
                }
                if (!ending) await caches.delete(name);
            }
        }""",
        ending,
    )


def faces(page: Page) -> list[str]:
    """The tiles on the board, each as "row,col face"."""
    return page.locator(TILES).evaluate_all(
        "cells => cells.map(({ dataset }) => `${dataset.row},${dataset.col} ${dataset.face}`).sort()"
    )


def take_hinted_pair(page: Page) -> None:
    """Make one move, by asking for a hint and clicking its two tiles."""
    left = page.locator(TILES).count()
    page.get_by_role("button", name=re.compile("^Hint")).click()
    hinted = page.locator("[role=gridcell][data-hint]")
    expect(hinted).to_have_count(2)
    for cell in hinted.element_handles():
        cell.click()
    expect(page.locator(TILES)).to_have_count(left - 2)
