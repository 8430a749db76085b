"""The chart, the best times, and what the end of a game calls out."""

from playwright.sync_api import expect

from app.model.records import Records
from app.modes.kinds import KINDS
from mahjong_connect.records.kinds import Kinds, Record
from mahjong_connect.records.tally import Tally
from tests.browser.player import (
    ask_for_hint,
    cell,
    choose,
    press,
    settle,
    stat,
    text,
    win,
)
from tests.browser.scenes import NOON, open_at
from tests.browser.storage import SMALL


def win_in(page, seconds):
    settle(page)
    cell(page, (0, 0)).press("Enter")
    page.keyboard.press("Escape")
    page.clock.fast_forward(seconds * 1000)
    win(page)


def test_the_end_card_calls_out_new_bests_and_the_chart_and_the_best_times_follow(page):
    record = Record(Tally({"a": (9, 5)}), 1, 3, 60_000, 90_000, recent_millis=(90_000, 60_000))
    open_at(page, NOON, size="small", records=Records({KINDS: Kinds({SMALL: record})}))
    card, headline = page.locator("#ending"), text(page, "ending")
    chart = page.locator("#statistics .chart").get_by_role("img")

    win_in(page, 120)
    expect(card).to_contain_text("2:00")
    expect(headline).to_have_text("You won!")
    expect(chart).to_have_accessible_name("1:30, 1:00, and 2:00")
    expect(chart.locator("text")).to_contain_text(["0:00", "1:00", "2:00"])
    first, best, latest = (bar.bounding_box() for bar in chart.locator("rect").all())
    assert first["x"] < best["x"] < latest["x"]
    assert latest["height"] > first["height"] > best["height"]
    assert chart.locator(".best").bounding_box() == best
    expect(stat(page, "average")).to_have_text("1:30")

    press(card, "New game")
    ask_for_hint(page)
    win_in(page, 50)
    expect(headline).to_have_text("New best time!")
    expect(stat(page, "best-time")).to_have_text("0:50")
    expect(stat(page, "best-clean-time")).to_have_text("1:30")

    press(card, "New game")
    win_in(page, 80)
    expect(headline).to_have_text("New best time without help!")
    expect(stat(page, "best-time")).to_have_text("0:50")
    expect(stat(page, "best-clean-time")).to_have_text("1:20")

    press(card, "New game")
    win_in(page, 100)
    expect(headline).to_have_text("5 wins in a row!")
    page.get_by_text("Ten best times").press("Enter")
    day = "Jun 15, 2026"
    expect(page.locator(".best-times").get_by_role("listitem")).to_have_text(
        [f"0:50 {day}", "1:00 —", f"1:20 {day}", "1:30 —", f"1:40 {day}", f"2:00 {day}"]
    )
    choose(page, "Large")
    expect(chart).to_have_count(0)
