"""Visits in which the server holds the runtime back for as long as a test needs."""

from playwright.sync_api import expect

from tests.browser.harness import TILES, clear_http_cache, wait_until_ready
from tests.browser.player import read_board
from tests.browser.storage import leave

# However slow the test, the runtime that it holds back is not to be reported as a stall.
PATIENCE = """{
    const { setTimeout } = window;
    window.setTimeout = (ring, delay, ...rest) => (delay >= 10_000 ? 0 : setTimeout(ring, delay, ...rest));
}"""
COUNT_BOARDS = """{
    window.boardsDrawn = 0;
    new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        boardsDrawn += added.filter((node) => node.matches?.("[role=grid]")).length;
    }).observe(document, { childList: true, subtree: true });
}"""


class SlowStart:
    def __init__(self, page, server):
        self.page, self._server = page, server
        page.add_init_script(COUNT_BOARDS)

    def arrive(self, address="./"):
        """Open the page, and let it get as far as it can without Python."""
        leave(self.page)
        clear_http_cache(self.page)
        self.page.add_init_script(PATIENCE)  # Only now, so that it comes after a test's fake clock.
        self._server.spoil("*.wasm", "stall")
        self.page.goto(address)
        self.page.wait_for_function("() => document.getElementById('loading-bar').value > 0.3")

    def arrive_at_a_board(self, address="./"):
        self.arrive(address)
        expect(self.page.locator(TILES).first).to_be_visible()
        return read_board(self.page)

    def arrive_at_the_progress_bar(self, address="./"):
        self.arrive(address)
        expect(self.page.locator("#loading").get_by_text("Starting…")).to_be_visible()
        expect(self.page.locator(TILES)).to_have_count(0)

    def start_python(self):
        expect(self.page.locator("html[data-ready]")).to_have_count(0)
        self._server.mend()
        wait_until_ready(self.page)

    @property
    def boards_drawn(self):
        """In this visit. A second one is a flicker."""
        return self.page.evaluate("boardsDrawn")
