"""Arcade: the points that rise from a pair, and the time bar."""

import re

from playwright.sync_api import expect

from tests.browser.player import announcement, rush_pairs, solution, stop_animations
from tests.browser.scenes import NOON, open_at


def test_points_rise_from_a_pair_and_the_bar_drains_until_the_run_ends(page):
    open_at(page, NOON, address="#arcade")
    card, bar = page.locator("#ending"), page.get_by_role("progressbar", name="Time left")
    stop_animations(page)
    rush_pairs(page, solution(page)[:3])
    expect(announcement(page)).to_contain_text("20 points")
    expect(page.locator("#board .points").filter(has_text="+20")).to_have_count(1)

    for wait, left in ((60, 60), (30, 30), (20, 10), (5, 5)):
        page.clock.fast_forward(wait * 1000)
        expect(announcement(page)).to_have_text(f"{left} seconds left.")
        expect(bar).to_have_attribute("value", f"{left / 120:.3f}")
        expect(page.locator("html")).to_have_attribute("data-urgent", "on" if left <= 10 else "off")
    page.clock.fast_forward(5_001)
    expect(card).to_be_focused()
    expect(announcement(page)).to_contain_text(re.compile("Time is up.*Score: 40 · Level 1 of 13"))
