"""axe-core finds nothing, on any screen and in either theme."""

import pytest
from playwright.sync_api import expect

from builder.project import ROOT
from tests.browser.harness import PATIENCE_MS, TILES
from tests.browser.player import PHONE, finish_animations
from tests.browser.tour import open_as_regular, unlike_screens

AXE = ROOT / "node_modules/axe-core/axe.min.js"
AUDIT = """async (exclude) => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const options = { runOnly, resultTypes: ["violations"], preload: false };
    // The tour's clock stands still, and axe waits for timers that have no delay.
    const { setTimeout } = window;
    window.setTimeout = (next, delay) => (delay ? setTimeout(next, delay) : queueMicrotask(next));
    const { violations } = await axe.run({ exclude }, options);
    window.setTimeout = setTimeout;
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
# The map's chapters are alike but for their colours, which test_styles.py measures.
LATER_CHAPTERS = ".chapter:nth-of-type(n + 3)"
# So are the board's rows, but for their marks.
PLAIN_ROWS = "[role=row]:not(:first-child, :has([aria-selected=true], [data-hint], [data-stone]))"


def audit(page, screen):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())  # a script tag would need the CSP turned off
    finish_animations(page)
    # The panels below the board are slow to audit, and look the same on every screen.
    exclude = [] if screen == "panels" else [".more", LATER_CHAPTERS, PLAIN_ROWS]
    # A long dialog scrolls under its buttons. axe takes what is half hidden there for too small.
    scrolls = page.evaluate(
        "[...document.querySelectorAll('dialog')].some((one) => one.scrollHeight > one.clientHeight)"
    )
    faults = page.evaluate(AUDIT, exclude)
    return [f"{screen}: {fault}" for fault in faults if not (scrolls and "partially obscured" in fault)]


@pytest.mark.parametrize(("window", "theme"), [(PHONE, "light"), ({}, "dark")], ids=["phone", "desktop"])
def test_axe_finds_nothing_on_any_screen(new_context, window, theme):
    page = new_context(**window, color_scheme=theme).new_page()
    open_as_regular(page, verdict=True, twins=True)

    faults = [fault for screen in unlike_screens(page) for fault in audit(page, screen)]

    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_while_python_loads_or_when_it_cannot(new_context, server, theme):
    page = new_context(**PHONE, color_scheme=theme).new_page()

    server.spoil("*.wasm", "stall")
    page.goto("./")
    expect(page.locator(TILES).first).to_be_visible()
    faults = audit(page, "a board before Python")
    page.goto("./?link#daily")
    faults += audit(page, "the progress bar")

    server.spoil("*.wasm", "garbled")
    page.reload()
    expect(page.locator("#loading-details")).to_be_visible(timeout=PATIENCE_MS)
    faults += audit(page, "a failed start")

    assert not faults, "\n".join(faults)
