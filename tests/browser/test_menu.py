"""The tabs, the three-dot menu, and the notices that commands leave."""

import re

from playwright.sync_api import expect

from app.model.records import Records
from app.modes.days import DAYS
from mahjong_connect.records.days import Days
from tests.browser.hands import Fingers, centre
from tests.browser.player import (
    PHONE,
    abandon,
    button,
    cell,
    choose,
    expect_tiles,
    finish_animations,
    picked,
    press,
    read_board,
    tab_button,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import NOON, dealt_game, open_at, open_saved
from tests.browser.storage import export

TABS = ("Classic", "Today", "Journey", "Puzzles")
SHAPE_OF_THE_MARK = """(tab) => [tab, ...tab.children].flatMap((part) =>
    ["::before", "::after"].map((mark) => getComputedStyle(part, mark).borderRadius))"""


def expect_tab(page, name):
    expect(page.get_by_role("navigation").locator("[aria-current=true]")).to_contain_text([name])


def expect_marked(menu, *names):
    marked = menu.get_by_role("button", pressed=True)
    expect(marked).to_have_count(len(names))
    for choice, name in zip(marked.all(), names, strict=True):
        expect(choice).to_have_accessible_name(name)


def test_the_tabs_fit_a_phone_and_todays_shows_that_it_is_waiting(new_context):
    records = Records({DAYS: Days({"2026-06": "." * 12 + "ww" + "." * 16})})
    page = open_at(new_context(**PHONE).new_page(), NOON, dealt_game("large", left=70), records=records)
    box = cell(page, (0, 0)).bounding_box()
    assert min(box["width"], box["height"]) >= 30
    today = tab_button(page, "Today")
    waiting = today.evaluate(SHAPE_OF_THE_MARK)
    for name in TABS:
        expect(tab_button(page, name)).to_be_in_viewport(ratio=1)

    today.tap()
    expect_tab(page, "Today")
    win(page)
    expect(text(page, "facts")).to_contain_text("3 days in a row")
    assert today.evaluate(SHAPE_OF_THE_MARK) != waiting


def test_the_menu_is_short_deals_a_size_at_once_and_closes_by_a_tap_outside(new_context):
    page = open_saved(new_context(has_touch=True).new_page(), dealt_game(left=25))
    fingers, menu, choices = Fingers(page), page.locator("#menu"), page.locator("#choices")
    tile = min(read_board(page).tiles, key=lambda at: at[1])

    for outside in (cell(page, tile), button(page, "Shuffle")):
        place = centre(outside)
        fingers.tap(*[centre(button(page, "Menu"))] * 2)
        expect(menu).to_be_visible()
        menu.evaluate("menu => { menu.style.translate = '100vw' }")  # wherever it lies, the tap is outside
        fingers.tap(place, place)
        expect(menu).to_be_hidden()
        menu.evaluate("menu => { menu.style.translate = '' }")
    expect(picked(page)).to_have_count(0)
    expect(text(page, "shuffles")).to_have_text("3 left")
    fingers.tap(centre(cell(page, tile)))
    expect(picked(page)).to_have_count(1)

    press(page, "Menu")
    assert menu.locator("button:visible").count() <= 12
    expect_marked(menu, "Small")
    press(menu, "Small")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_tiles(page, 50)

    choose(page, "Large")
    abandon(page)
    choose(page, "Hard")
    expect_tiles(page, 144)
    expect(text(page, "title")).to_have_text("Large · Hard")
    press(page, "Menu")
    expect_marked(menu, "Large")
    press(menu, "Difficulty and sliding")
    expect_marked(choices, "Large", "Hard", "No sliding")
    assert all(choices.locator("[data-command=slide]").all_inner_texts())


def test_a_notice_is_seen_and_goes_with_the_next_thing_that_the_player_does(page):
    page.add_init_script("delete Navigator.prototype.share")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_saved(page, dealt_game())
    notice = text(page, "notice").filter(visible=True, has_text=re.compile("."))

    choose(page, "Challenge a friend")
    expect(notice).to_contain_text("Copied.")
    assert dealt_game().board.code() in page.evaluate("navigator.clipboard.readText()")
    take_a_pair(page)
    expect(notice).to_have_count(0)

    for _ in range(2):
        finish_animations(page)
        expect(page.locator(".toast")).to_have_text("")
        export(page)
        expect(notice).to_contain_text(re.compile(r"mahjong-connect-.*\.json in your downloads"))
        expect(notice).to_be_in_viewport()
    press(page, "Reset")
    expect(notice).to_have_count(0)
