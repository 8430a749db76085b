"""The six figures, the chart, and what the end of a game calls out."""

import re

from mahjong_connect.records.totals import Record, Records
from playwright.sync_api import expect

from mahjong_connect.records.tally import Tally
from tests.browser.player import (
    NEW_RECORD,
    abandon,
    ask_for_hint,
    cell,
    choose,
    expect_board,
    expect_figures,
    press,
    read_board,
    settle,
    show_record,
    stat,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import NOON, dealt_game, open_at
from tests.browser.storage import SMALL


def win_in(page, seconds):
    settle(page)
    cell(page, (0, 0)).press("Enter")
    page.keyboard.press("Escape")
    page.clock.fast_forward(seconds * 1000)
    win(page)


def expect_record(page, name, *figures):
    expect(page.locator("#record-name")).to_have_text(name)
    expect_figures(page, *figures)


def test_each_kind_has_its_own_record_which_can_be_seen_without_leaving_the_game(page):
    open_at(page, NOON, dealt_game(left=10))
    choose(page, "Large")
    abandon(page)
    expect_record(page, "Large", *NEW_RECORD)
    win_in(page, 3725)
    choose(page, "Small", "Relaxed", "Down")
    win_in(page, 45)
    expect_record(page, "Small · Relaxed · Down", "1", "1", "100%", "1", "1", "0:45")
    press(page, "Next board")
    take_a_pair(page)
    board = read_board(page)

    show_record(page, "small", "relaxed")
    expect_record(page, "Small · Relaxed", *NEW_RECORD)
    show_record(page, "small")
    expect_record(page, "Small", "1", "0", "0%", "0", "0", "—")
    show_record(page, "large")
    expect_record(page, "Large", "1", "1", "100%", "1", "1", "1:02:05")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_board(page, board)


def test_the_end_card_calls_out_new_bests_and_only_those(page):
    record = Record(
        Tally({"a": (9, 5)}), streak=1, best_streak=3, best_millis=60_000, best_clean_millis=90_000
    )
    open_at(page, NOON, size="small", records=Records({SMALL: record}))
    card = page.locator("#ending")

    win_in(page, 120)
    expect(card).to_contain_text("2:00")
    expect(card).not_to_contain_text("New best")

    press(card, "Next board")
    ask_for_hint(page)
    win_in(page, 50)
    expect(card).to_contain_text("New best time")
    expect(card).not_to_contain_text("streak")
    expect(text(page, "ending")).not_to_contain_text("clean")
    expect(stat(page, "best-time")).to_have_text("0:50")
    expect(stat(page, "best-clean-time")).to_have_text("1:30")

    press(card, "Next board")
    win_in(page, 80)
    expect(card).to_contain_text("New best clean time")
    expect(card).to_contain_text("New best streak: 4")
    expect(stat(page, "best-time")).to_have_text("0:50")
    expect(stat(page, "best-clean-time")).to_have_text("1:20")


def test_the_chart_draws_recent_wins_marks_the_best_and_tells_them_in_words(page):
    record = Record(Tally({"a": (2, 2)}), best_streak=1, best_millis=60_000, recent_millis=(120_000, 60_000))
    open_at(page, NOON, size="small", records=Records({SMALL: record}))
    chart = page.locator("#chart").get_by_role("img")

    win_in(page, 90)

    expect(chart).to_have_accessible_name(re.compile("2:00, 1:00, 1:30.*Best.*1:00"))
    slow, best, latest = (bar.bounding_box() for bar in chart.locator("rect").all())
    assert slow["x"] < best["x"] < latest["x"]
    assert slow["height"] > latest["height"] > best["height"]
    assert chart.locator(".best").bounding_box() == best
    choose(page, "Large")
    expect(chart).to_have_count(0)
