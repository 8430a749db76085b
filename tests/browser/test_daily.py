"""Today's game, the calendar and the countdown."""

import datetime
import re

import pytest
from mahjong_connect.days import Days
from playwright.sync_api import expect

from mahjong_connect import daily
from mahjong_connect.records import Records
from tests.browser.harness import reload_game
from tests.browser.player import (
    NEW_RECORD,
    NOON,
    abandon,
    button,
    choose,
    dealt_game,
    expect_board,
    expect_figures,
    open_at,
    paste_link,
    read_board,
    set_hidden,
    shuffle,
    stat,
    take_a_pair,
    text,
    win,
)


def board_of(day):
    return daily(datetime.date.fromisoformat(day)).board


def calendar_day(page, day):
    return button(page.locator("#calendar"), day)


def expect_outcome(page, day, outcome):
    expect(calendar_day(page, day)).to_have_accessible_name(re.compile(f", {outcome}$"))


def test_todays_game_counts_once_in_mediums_record_and_then_is_practice(page):
    open_at(page, NOON, size="large", style="relaxed")

    choose(page, "Today")
    expect_board(page, board_of("2026-06-15"))
    expect(text(page, "title")).to_have_text(re.compile("^Today"))
    win(page)
    expect(page.locator("#record-name")).to_have_text("Medium")
    expect_figures(page, "1", "1")
    expect_outcome(page, "15 June", "won clean")

    choose(page, "Today")
    expect(text(page, "title")).to_contain_text("Practice")
    take_a_pair(page)
    button(page, "New game").click()
    expect(page.get_by_role("dialog")).to_contain_text("no record changes")
    abandon(page)
    assert len(read_board(page).tiles) == 144

    reload_game(page)
    choose(page, "Today")
    expect_figures(page, "1", "1", "100%", "1")
    expect_outcome(page, "15 June", "won clean")


def test_an_abandoned_daily_game_is_lost_and_ends_the_streak(page):
    open_at(page, NOON, address="#daily", records=Records(days=Days({"2026-06": "." * 12 + "ww" + "." * 16})))
    expect(stat(page, "daily-streak")).to_have_text("2")
    take_a_pair(page)
    begun = read_board(page)

    choose(page, "Today")
    expect_board(page, begun)
    button(page, "New game").click()
    abandon(page)

    expect_outcome(page, "15 June", "lost")
    expect(stat(page, "daily-streak")).to_have_text("0")
    expect(stat(page, "best-daily-streak")).to_have_text("2")
    expect_figures(page, "1", "0")


def test_a_game_won_after_midnight_is_credited_to_the_day_it_was_dealt(page):
    open_at(page, "2026-06-15T23:58", address="#daily")
    take_a_pair(page)

    page.clock.fast_forward("05:00")
    win(page)

    expect_figures(page, "1", "1", "100%", "1", "1", "5:00")
    expect_outcome(page, "15 June", "won clean")
    expect_outcome(page, "16 June", "not played yet")
    choose(page, "Today")
    expect_board(page, board_of("2026-06-16"))
    win(page)
    expect(stat(page, "daily-streak")).to_have_text("2")


def test_auckland_and_los_angeles_play_the_same_boards_and_see_their_own_change_over(new_context):
    # Los Angeles leaves daylight saving at 09:00 UTC on this day, and Auckland is soon on the next.
    shuffled = set()
    for zone, change_over in (("Pacific/Auckland", r"1:00\sPM"), ("America/Los_Angeles", r"4:00\sPM")):
        page = open_at(new_context(timezone_id=zone).new_page(), "2026-11-01T06:30", address="#daily")
        expect_board(page, board_of("2026-11-01"))
        expect(page.locator("#countdown")).to_contain_text(re.compile(f"17 h 30 min.*{change_over}"))

        page.clock.fast_forward("06:01:00")
        button(page, "Menu").click()
        expect(button(page, "Today")).to_contain_text(re.compile(f"11 h 29 min.*{change_over}"))
        page.keyboard.press("Escape")
        expect_board(page, board_of("2026-11-01"))

        take_a_pair(page)
        shuffled.add(shuffle(page))
        page.close()
    assert len(shuffled) == 1


def test_a_tab_left_open_overnight_moves_on_to_the_new_day(page):
    open_at(page, "2026-06-30T23:59", address="#daily")
    expect(page.locator("#countdown")).to_contain_text("in 1 min")

    page.clock.fast_forward("02:00")
    expect_board(page, board_of("2026-07-01"))
    expect(page.locator("#month")).to_have_text("July 2026")

    set_hidden(page, hidden=True)
    page.clock.fast_forward("24:00:00")
    set_hidden(page, hidden=False)
    expect_board(page, board_of("2026-07-02"))
    expect(text(page, "title")).to_have_text(re.compile("^Today"))
    expect_figures(page, *NEW_RECORD)


def test_the_calendar_shows_each_outcome_and_opens_past_days_as_practice(page):
    days = Days({"2026-05": "." * 28 + "www", "2026-06": "cl.wc" + "." * 25})
    open_at(page, "2026-06-06T12:00", records=Records(days=days))

    outcomes = ("won clean", "lost", "missed", "won", "won clean", "not played yet")
    for number, outcome in enumerate(outcomes, start=1):
        expect_outcome(page, f"{number} June", outcome)
    expect(page.locator("#calendar").get_by_role("button")).to_have_count(6)
    expect(stat(page, "daily-streak")).to_have_text("2")
    expect(stat(page, "best-daily-streak")).to_have_text("4")
    expect(button(page, "Next month")).to_be_disabled()

    button(page, "Previous month").click()
    expect_outcome(page, "31 May", "won")
    calendar_day(page, "28 May").press("Enter")
    expect_board(page, board_of("2026-05-28"))
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
    expect(text(page, "title")).to_contain_text("Practice")
    win(page)
    expect_outcome(page, "28 May", "missed")
    expect_figures(page, *NEW_RECORD)
    button(page, "Next month").click()
    expect(page.locator("#month")).to_have_text("June 2026")


def test_a_day_chosen_by_keyboard_takes_the_focus_to_its_board(page):
    open_at(page, NOON)

    calendar_day(page, "14 June").press("Enter")

    expect_board(page, board_of("2026-06-14"))
    expect(page.locator(":focus")).to_be_in_viewport()


@pytest.mark.parametrize("on_arrival", [True, False], ids=["opened", "pasted"])
def test_a_link_to_a_past_day_deals_what_cpython_deals(page, on_arrival):
    open_at(page, "2027-01-10T12:00", address="#daily=2026-12-25" if on_arrival else "")
    if not on_arrival:
        paste_link(page, "#daily=2026-12-25")

    expect_board(page, board_of("2026-12-25"))
    expect(text(page, "title")).to_contain_text(re.compile("Practice.*25 Dec"))


def test_a_future_or_impossible_date_is_refused_by_cause(page):
    game = dealt_game(left=20)
    open_at(page, NOON, game)

    for day, cause in (("2026-06-16", "future"), ("2026-02-30", "no such date"), ("soon", "not a date")):
        paste_link(page, f"#daily={day}")
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect_board(page, game.board)
        button(page, "Dismiss").click()
        expect(page.get_by_role("alert")).to_have_text("")
