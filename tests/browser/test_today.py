"""Today's game, friends' results, the week, the calendar and the countdown."""

import datetime
import re
from urllib.parse import quote

from playwright.sync_api import expect

from app.model.records import Records
from app.modes.today.rules import DAYS
from mahjong_connect import daily
from mahjong_connect.records.days import Days
from mahjong_connect.records.score import write_pace
from tests.browser.player import (
    NEW_RECORD,
    abandon,
    button,
    choose,
    expect_board,
    expect_figures,
    paste_link,
    press,
    read_board,
    set_hidden,
    stat,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import EASY, open_at

MARKUP = "<img src=x>"


def board_of(day):
    return daily(datetime.date.fromisoformat(day)).board


def calendar_day(page, day):
    return button(page.locator("#calendar"), f"{day},")


def expect_outcome(page, day, outcome):
    expect(calendar_day(page, day)).to_have_accessible_name(re.compile(f" · {outcome}$"))


def played(months):
    return Records({DAYS: Days(months)})


def test_a_friends_link_is_raced_and_compared_and_their_name_stays_text(new_context):
    # It is still October in Los Angeles, which leaves daylight saving at 09:00 UTC.
    page = new_context(timezone_id="America/Los_Angeles").new_page()
    pace = write_pace([5000 * pairs for pairs in range(1, 57)])
    result = f"&name={quote(MARKUP)}&pace={pace}&time=280&left=0&hints=0&shuffles=0"
    open_at(page, "2026-11-01T06:30", address=f"#daily=2026-11-01{result}")
    card, rival = page.locator("#ending"), text(page, "rival")
    expect_board(page, board_of("2026-11-01"))
    expect(page.locator("#countdown")).to_contain_text(re.compile(r"17 h 30 min.*4:00\sPM"))
    expect(text(page, "title")).to_have_text("Today’s game")
    expect(rival).to_have_text(f"{MARKUP} · Time: 4:40 · Without help")

    take_a_pair(page)
    page.clock.fast_forward("02:21")
    expect(rival).to_have_text(f"{MARKUP} · 56 tiles left")
    for name, share_done in ((MARKUP, "0.500"), ("You", "0.018")):
        expect(page.get_by_role("progressbar", name=name)).to_have_attribute("value", share_done)
    win(page)
    expect(card.locator(".comparison")).to_contain_text(re.compile(f"{MARKUP}.*4:40.*You were faster"))
    expect_figures(page, "1", "1")
    expect_outcome(page, "November 1", "Won without help")

    press(card, "This week")
    week = page.get_by_role("dialog").get_by_role("table")
    expect(week.get_by_role("rowheader")).to_have_text(["You", MARKUP])
    expect(week.locator("tbody td:last-child")).to_contain_text(["2:21", "4:40"])
    expect(page.locator("img")).to_have_count(0)
    page.keyboard.press("Escape")

    page.clock.fast_forward("06:00:00")
    press(page, "Menu")
    expect(button(page, "Today’s game")).to_contain_text(re.compile(r"11 h 28 min.*4:00\sPM"))
    page.keyboard.press("Escape")

    paste_link(page, f"#board={EASY.code()}&name=Mei&pace=b4d&time=9&left=0&hints=1&undos=2&shuffles=0")
    expect(rival).to_have_text("Mei · Time: 0:09 · 1 hint · 2 undos")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    win(page)
    expect(card.locator(".comparison")).to_contain_text("You used less help")


def test_a_tab_left_open_overnight_moves_on_to_the_new_day_unless_its_game_is_begun(new_context):
    # In Auckland it has been July for half a day.
    page = new_context(timezone_id="Pacific/Auckland").new_page()
    open_at(page, "2026-06-30T23:59", address="#daily")
    expect_board(page, board_of("2026-06-30"))
    expect(page.locator("#countdown")).to_contain_text(re.compile(r"in 1 min, at 12:00\sPM"))

    page.clock.fast_forward("02:00")
    expect_board(page, board_of("2026-07-01"))
    expect(page.locator("#month")).to_have_text("July 2026")

    set_hidden(page, hidden=True)
    page.clock.fast_forward("24:00:00")
    set_hidden(page, hidden=False)
    expect_board(page, board_of("2026-07-02"))
    expect(text(page, "title")).to_have_text("Today’s game")
    expect_figures(page, *NEW_RECORD)

    take_a_pair(page)
    page.clock.fast_forward("24:00:00")
    win(page)
    expect_outcome(page, "July 2", "Won without help")
    expect_outcome(page, "July 3", "Not played")
    press(page, "Play today’s game")
    expect_board(page, board_of("2026-07-03"))


def test_the_calendar_opens_past_days_as_practice_and_shows_an_abandoned_day_as_lost(page):
    records = played({"2026-05": "." * 28 + "www", "2026-06": "cl.wc" + "." * 25})
    open_at(page, "2026-06-06T12:00", address="#daily", records=records)
    outcomes = ("Won without help", "Lost", "Not played", "Won with help", "Won without help", "Not played")
    for number, outcome in enumerate(outcomes, start=1):
        expect_outcome(page, f"June {number}", outcome)
    expect(page.locator("#calendar").get_by_role("button")).to_have_count(6)
    expect(stat(page, "daily-streak")).to_have_text("2")
    expect(button(page, "Next month")).to_be_disabled()
    take_a_pair(page)
    begun = read_board(page)

    button(page, "Previous month").click()
    expect_outcome(page, "May 31", "Won with help")
    calendar_day(page, "May 28").press("Enter")
    expect_board(page, board_of("2026-05-28"))
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(":focus")).to_be_in_viewport()
    expect(text(page, "title")).to_have_text("Practice · May 28, 2026")
    win(page)
    expect_outcome(page, "May 28", "Not played")
    expect_figures(page, *NEW_RECORD)

    choose(page, "Today")
    expect_board(page, begun)
    choose(page, "Try this board again")
    expect(page.get_by_role("dialog")).to_contain_text("Your streak of 2 days will end")
    abandon(page)
    button(page, "Next month").click()
    expect(page.locator("#month")).to_have_text("June 2026")
    expect_outcome(page, "June 6", "Lost")
    expect(stat(page, "daily-streak")).to_have_text("0")
    expect(stat(page, "best-daily-streak")).to_have_text("4")
    expect_figures(page, "1", "0")
