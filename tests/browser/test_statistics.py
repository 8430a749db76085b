"""The six figures, the chart, and what the end of a game calls out."""

import re

from playwright.sync_api import expect

from mahjong_connect.records import Record, Records
from tests.browser.harness import reload_game
from tests.browser.player import (
    NEW_RECORD,
    NOON,
    abandon,
    ask_for_hint,
    button,
    cell,
    choose,
    dealt_game,
    expect_figures,
    open_at,
    settle,
    stat,
    take_a_pair,
    text,
    win,
)


def win_in(page, seconds):
    settle(page)
    cell(page, (0, 0)).click()
    page.keyboard.press("Escape")
    page.clock.fast_forward(seconds * 1000)
    win(page)


def give_up(page):
    take_a_pair(page)
    button(page, "New game").click()
    abandon(page)


def expect_record(page, name, *figures):
    expect(page.locator("#record-name")).to_have_text(name)
    expect_figures(page, *figures)


def test_each_size_and_style_keeps_its_own_six_figures_across_a_reload(page):
    open_at(page, NOON, size="small")
    for seconds in (90, 70):
        win_in(page, seconds)
        button(page, "New game").click()
    give_up(page)
    win_in(page, 80)
    choose(page, "Large")
    expect_record(page, "Large", *NEW_RECORD)
    win_in(page, 3725)
    choose(page, "Medium")
    give_up(page)
    choose(page, "Relaxed")
    win_in(page, 45)

    reload_game(page)

    expect_record(page, re.compile("Medium.*Relaxed"), "1", "1", "100%", "1", "1", "0:45")
    choose(page, "Classic")
    expect_record(page, "Medium", "1", "0", "0%", "0", "0", "—")
    choose(page, "Large")
    expect_record(page, "Large", "1", "1", "100%", "1", "1", "1:02:05")
    choose(page, "Small")
    expect_record(page, "Small", "4", "3", "75%", "1", "2", "1:10")
    choose(page, "Tricky")
    expect_record(page, re.compile("Small.*Tricky"), *NEW_RECORD)


def test_a_game_abandoned_for_another_size_is_lost_in_its_own_record(page):
    open_at(page, NOON, dealt_game(left=10))

    choose(page, "Large")
    abandon(page)

    expect_record(page, "Large", *NEW_RECORD)
    choose(page, "Small")
    expect_record(page, "Small", "1", "0")


def test_the_end_card_calls_out_new_bests_and_only_those(page):
    record = Record(played=9, won=5, streak=1, best_streak=3, best_millis=60_000, best_clean_millis=90_000)
    open_at(page, NOON, size="small", records=Records({("small", "classic"): record}))
    card = page.locator("#ending")

    win_in(page, 120)
    expect(card).to_contain_text("2:00")
    expect(card).not_to_contain_text("New best")

    button(card, "Next board").click()
    ask_for_hint(page)
    win_in(page, 50)
    expect(card).to_contain_text("New best time")
    expect(card).not_to_contain_text("streak")
    expect(text(page, "ending")).not_to_contain_text("clean")
    expect(stat(page, "best-time")).to_have_text("0:50")
    expect(stat(page, "best-clean-time")).to_have_text("1:30")

    button(card, "Next board").click()
    win_in(page, 80)
    expect(card).to_contain_text("New best clean time")
    expect(card).to_contain_text("New best streak: 4")
    expect(stat(page, "best-time")).to_have_text("0:50")
    expect(stat(page, "best-clean-time")).to_have_text("1:20")


def test_the_chart_draws_recent_wins_marks_the_best_and_tells_them_in_words(page):
    record = Record(played=2, won=2, best_streak=1, best_millis=60_000, recent_millis=(120_000, 60_000))
    open_at(page, NOON, size="small", records=Records({("small", "classic"): record}))
    chart = page.locator("#chart").get_by_role("img")

    win_in(page, 90)

    expect(chart).to_have_accessible_name(re.compile("2:00, 1:00, 1:30.*Best.*1:00"))
    slow, best, latest = (bar.bounding_box() for bar in chart.locator("rect").all())
    assert slow["x"] < best["x"] < latest["x"]
    assert slow["height"] > latest["height"] > best["height"]
    assert chart.locator(".best").bounding_box() == best
    choose(page, "Large")
    expect(chart).to_have_count(0)
