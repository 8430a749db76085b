"""Today's game, friends' results, the week, the calendar and the countdown."""

import datetime
import re
from urllib.parse import quote

from playwright.sync_api import expect

from app.model.records import Records
from app.modes.days import DAYS
from mahjong_connect import daily
from mahjong_connect.records.days import Days
from mahjong_connect.records.score import write_pace
from tests.browser.player import (
    NEW_RECORD,
    PHONE,
    button,
    expect_board,
    expect_figures,
    finish_animations,
    paste_link,
    press,
    set_hidden,
    stat,
    take_a_pair,
    win,
)
from tests.browser.scenes import open_at

MARKUP = "<img src=x>"


def board_of(day):
    return daily(datetime.date.fromisoformat(day)).board


def calendar_day(page, day):
    return button(page.locator("#calendar"), f"{day},")


def expect_outcome(page, day, outcome):
    expect(calendar_day(page, day)).to_have_accessible_name(re.compile(f" · {outcome}$"))


def played(months):
    return Records({DAYS: Days(months)})


def test_a_family_races_names_its_rows_and_fits_a_phone(new_context):
    # It is still October in Los Angeles, which leaves daylight saving at 09:00 UTC.
    phone = PHONE | {"viewport": {"width": 390, "height": 844}, "timezone_id": "America/Los_Angeles"}
    page = open_at(new_context(**phone).new_page(), "2026-11-01T06:30")
    card, dialog = page.locator("#ending"), page.get_by_role("dialog")
    pace = write_pace([5000 * pairs for pairs in range(1, 57)])
    for seconds, name in ((100, ""), (277, "Kim"), (278, "\ufdfd" * 20), (279, ""), (280, MARKUP)):
        result = f"name={quote(name)}&pace={pace}&time={seconds}&left=0&hints=0&shuffles=0"
        paste_link(page, f"#daily=2026-11-01&{result}")
    expect(page.locator("#countdown")).to_contain_text(re.compile(r"17 h 30 min.*4:00\sPM"))
    take_a_pair(page)
    page.clock.fast_forward("02:21")
    expect(page.get_by_role("progressbar", name=MARKUP)).to_have_attribute("value", "0.500")

    win(page)
    finish_animations(page)
    expect(stat(page, "place")).to_have_text("2")
    expect(card.get_by_role("row")).to_have_count(6)
    for part in (*card.get_by_role("row").all(), *card.get_by_role("button").all()):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert len({row.bounding_box()["height"] for row in card.get_by_role("row").all()}) == 1
    expect(page.locator("img[src=x]")).to_have_count(0)

    press(card, "This week")
    press(dialog, "Your friend")
    page.keyboard.type("Nan\n")
    expect(dialog.get_by_role("rowheader").first).to_have_text("Nan")
    page.evaluate("() => { navigator.share = async ({ url }) => { window.sent = url } }")
    press(dialog, "Share")
    page.keyboard.type("Zoë")
    button(dialog, "Share").dispatch_event("click")  # as on an iPhone, the field keeps the focus
    assert "&name=Zo%C3%AB&" in page.wait_for_function("() => window.sent").json_value()


def test_a_tab_left_open_overnight_moves_on_to_the_new_day(new_context):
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
    expect_figures(page, *NEW_RECORD)


def test_the_calendar_shows_each_day_and_opens_a_past_one_in_view(page):
    records = played({"2026-05": "." * 28 + "www", "2026-06": "cl.wc" + "." * 25})
    open_at(page, "2026-06-06T12:00", address="#daily", records=records)
    outcomes = ("Won without help", "Lost", "Not played", "Won with help", "Won without help", "Not played")
    for number, outcome in enumerate(outcomes, start=1):
        expect_outcome(page, f"June {number}", outcome)
    expect(page.locator("#calendar").get_by_role("button")).to_have_count(6)
    expect(button(page, "Next month")).to_be_disabled()

    button(page, "Previous month").click()
    calendar_day(page, "May 28").press("Enter")
    expect_board(page, board_of("2026-05-28"))
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(":focus")).to_be_in_viewport()
    win(page)
    expect_outcome(page, "May 28", "Played late")
    expect(stat(page, "best-daily-streak")).to_have_text("4")
