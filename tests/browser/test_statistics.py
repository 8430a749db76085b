"""The chart of winning times."""

from playwright.sync_api import expect

from app.model.records import Records
from app.modes.kinds import KINDS
from mahjong_connect.records.kinds import Kinds, Record
from mahjong_connect.records.tally import Tally
from tests.browser.player import (
    cell,
    settle,
    stat,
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


def test_the_chart_draws_the_latest_wins_to_scale_and_marks_the_best(page):
    record = Record(Tally({"a": (9, 5)}), 1, 3, 60_000, 90_000, recent_millis=(90_000, 60_000))
    open_at(page, NOON, size="small", records=Records({KINDS: Kinds({SMALL: record})}))
    chart = page.locator("#statistics .chart").get_by_role("img")

    win_in(page, 120)
    expect(chart).to_have_accessible_name("1:30, 1:00, and 2:00")
    expect(chart.locator("text")).to_contain_text(["0:00", "1:00", "2:00"])
    first, best, latest = (bar.bounding_box() for bar in chart.locator("rect").all())
    assert first["x"] < best["x"] < latest["x"]
    assert latest["height"] > first["height"] > best["height"]
    assert chart.locator(".best").bounding_box() == best
    expect(stat(page, "average")).to_have_text("1:30")
