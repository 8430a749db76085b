"""Today's game, the calendar and the countdown."""

import datetime
import re

from mahjong_connect.records.totals import Records
from playwright.sync_api import expect

from mahjong_connect import daily
from mahjong_connect.records.days import Days
from tests.browser.harness import reload_game
from tests.browser.player import (
    NEW_RECORD,
    abandon,
    ask_for_hint,
    button,
    choose,
    expect_board,
    expect_figures,
    expect_tiles,
    press,
    read_board,
    set_hidden,
    share,
    shuffle,
    stat,
    tab_button,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import NOON, open_at


def board_of(day):
    return daily(datetime.date.fromisoformat(day)).board


def calendar_day(page, day):
    return button(page.locator("#calendar"), f"{day},")


def expect_outcome(page, day, outcome):
    expect(calendar_day(page, day)).to_have_accessible_name(re.compile(f", {outcome}$"))


def june(marks):
    return Records(days=Days({"2026-06": marks.ljust(30, ".")}))


def test_todays_result_counts_once_and_can_be_seen_and_shared_all_day(page, server):
    open_at(page, NOON, records=june("w" * 14), size="large", style="relaxed")
    card, result = page.locator("#ending"), page.get_by_role("dialog")

    choose(page, "Today")
    expect_board(page, board_of("2026-06-15"))
    ask_for_hint(page)
    page.clock.fast_forward("03:20")
    win(page)
    expect(page.locator("#record-name")).to_have_text("Medium")
    expect_outcome(page, "June 15", "won")
    expect(card).to_contain_text(re.compile("Streak: 15 days.*Next board in 11 h 57 min"))
    expect(stat(page, "traps")).to_be_visible()

    shared = share(card, "Share result")
    *lines, link = shared.splitlines()
    assert link == f"{server.url}#daily=2026-06-15&time=200&left=0&hints=1&shuffles=0"
    for fact in ("2026-06-15", "3:20", "1 hint", "15 days"):
        assert fact in "\n".join(lines)
    assert shared.count("🟩") == int(stat(page, "traps").inner_text())
    assert not re.search(r"row \d|Dots|Bamboo|board=", shared)

    press(card, "Play a Classic game")
    expect_tiles(page, 144)
    page.clock.fast_forward("08:00:00")
    reload_game(page)
    for way_there in (tab_button(page, "Today"), calendar_day(page, "June 15")):
        way_there.click()
        expect(result).to_contain_text("Cleared in 3:20")
        assert share(result, "Share result") == shared
        press(result, "Close")

    tab_button(page, "Today").click()
    press(result, "Practise this board")
    expect(text(page, "title")).to_contain_text("Practice")
    win(page)
    expect_figures(page, "1", "1", "100%", "1", "1", "3:20")
    expect_outcome(page, "June 15", "won")


def test_a_shared_result_opens_todays_game_counted_with_the_time_to_beat(page):
    open_at(page, NOON, address="#daily=2026-06-15&time=200&left=0&hints=1&undos=2&shuffles=0")
    expect(text(page, "title")).to_have_text("Today’s game · Time to beat: 3:20")

    win(page)

    expect(text(page, "comparison")).to_contain_text(re.compile("1 hint.*2 undos.*3:20 faster"))
    expect_figures(page, "1", "1")
    expect_outcome(page, "June 15", "won clean")


def test_an_abandoned_daily_game_is_lost_and_ends_the_streak(page):
    open_at(page, NOON, address="#daily", records=june("." * 12 + "ww"))
    expect(stat(page, "daily-streak")).to_have_text("2")
    take_a_pair(page)
    begun = read_board(page)

    choose(page, "Today")
    expect_board(page, begun)
    button(page, "New game").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your streak of 2 days will end")
    abandon(page)

    expect_outcome(page, "June 15", "lost")
    expect(stat(page, "daily-streak")).to_have_text("0")
    expect(stat(page, "best-daily-streak")).to_have_text("2")
    expect_figures(page, "1", "0")


def test_auckland_and_los_angeles_play_the_same_boards_and_see_their_own_change_over(new_context):
    # Los Angeles leaves daylight saving at 09:00 UTC on this day, and Auckland is soon on the next.
    shuffled = set()
    for zone, change_over in (("Pacific/Auckland", r"1:00\sPM"), ("America/Los_Angeles", r"4:00\sPM")):
        page = open_at(new_context(timezone_id=zone).new_page(), "2026-11-01T06:30", address="#daily")
        expect_board(page, board_of("2026-11-01"))
        expect(page.locator("#countdown")).to_contain_text(re.compile(f"17 h 30 min.*{change_over}"))

        page.clock.fast_forward("06:01:00")
        button(page, "Menu").click()
        expect(button(page, "Today’s game")).to_contain_text(re.compile(f"11 h 29 min.*{change_over}"))
        page.keyboard.press("Escape")
        expect_board(page, board_of("2026-11-01"))

        take_a_pair(page)
        shuffled.add(shuffle(page))
        page.close()
    assert len(shuffled) == 1


def test_a_tab_left_open_overnight_moves_on_to_the_new_day_unless_its_game_is_begun(page):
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

    take_a_pair(page)
    page.clock.fast_forward("24:00:00")
    win(page)
    expect_outcome(page, "July 2", "won clean")
    expect_outcome(page, "July 3", "not played yet")


def test_the_calendar_shows_each_outcome_and_opens_past_days_as_practice(page):
    days = Days({"2026-05": "." * 28 + "www", "2026-06": "cl.wc" + "." * 25})
    open_at(page, "2026-06-06T12:00", records=Records(days=days))

    outcomes = ("won clean", "lost", "missed", "won", "won clean", "not played yet")
    for number, outcome in enumerate(outcomes, start=1):
        expect_outcome(page, f"June {number}", outcome)
    expect(page.locator("#calendar").get_by_role("button")).to_have_count(6)
    expect(stat(page, "daily-streak")).to_have_text("2")
    expect(stat(page, "best-daily-streak")).to_have_text("4")
    expect(button(page, "Next month")).to_be_disabled()

    button(page, "Previous month").click()
    expect_outcome(page, "May 31", "won")
    calendar_day(page, "May 28").press("Enter")
    expect_board(page, board_of("2026-05-28"))
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(":focus")).to_be_in_viewport()
    expect(text(page, "title")).to_have_text("Practice · Daily, May 28")
    win(page)
    expect_outcome(page, "May 28", "missed")
    expect_figures(page, *NEW_RECORD)
    button(page, "Next month").click()
    expect(page.locator("#month")).to_have_text("June 2026")
