"""The front door and the three-dot menu."""

import re

from mahjong_connect.records.totals import Records
from playwright.sync_api import expect

from mahjong_connect.records.days import Days
from tests.browser.player import (
    NEW_RECORD,
    PHONE,
    abandon,
    button,
    cell,
    choose,
    expect_board,
    expect_figures,
    expect_tiles,
    read_board,
    tab_button,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import NOON, dealt_game, open_at

DOORS = ("Classic", "Today", "Arcade", "Puzzles")


def expect_door(page, name):
    expect(page.get_by_role("navigation").locator("[aria-current=true]")).to_contain_text([name])


def expect_marked(menu, *names):
    marked = menu.get_by_role("button", pressed=True)
    expect(marked).to_have_count(len(names))
    for choice, name in zip(marked.all(), names, strict=True):
        expect(choice).to_have_accessible_name(name)


def test_the_doors_lead_to_every_way_to_play_and_a_visit_abandons_nothing(new_context):
    page = open_at(new_context(**PHONE).new_page(), NOON, dealt_game("large", left=70))
    box = cell(page, (0, 0)).bounding_box()
    assert min(box["width"], box["height"]) >= 30
    boards = {"Classic": read_board(page)}

    for name in ("Arcade", "Puzzles"):
        tab_button(page, name).tap()
        take_a_pair(page)
        boards[name] = read_board(page)

    for name, board in boards.items():
        tab_button(page, name).tap()
        expect_door(page, name)
        expect_board(page, board)
        for other in DOORS:
            expect(tab_button(page, other)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_figures(page, *NEW_RECORD)


def test_todays_door_shows_that_the_game_is_waiting_and_the_streak(page):
    open_at(page, NOON, records=Records(days=Days({"2026-06": "." * 12 + "ww" + "." * 16})))
    today = tab_button(page, "Today")
    shape = "(door) => getComputedStyle(door, '::before').borderRadius"
    expect_door(page, "Classic")
    expect(today).to_have_accessible_description(re.compile("not played yet · Streak: 2 days"))
    expect(today).to_have_text(re.compile(r"Today\s*2"))
    waiting = today.evaluate(shape)

    today.click()
    expect_door(page, "Today")
    win(page)

    expect(today).to_have_accessible_description(re.compile("won clean · Streak: 3 days"))
    expect(today).to_have_text(re.compile(r"Today\s*3"))
    assert today.evaluate(shape) != waiting


def test_the_menus_choices_add_up_to_one_deal_and_mark_the_game_on_show(page):
    game = dealt_game(left=20)
    open_at(page, NOON, game)
    menu = page.locator("#menu")

    button(page, "Menu").click()
    expect_marked(menu, "Small", "Classic", "Still")
    button(menu, "Small").click()
    expect(button(menu, "Deal")).to_be_disabled()
    page.keyboard.press("Escape")
    take_a_pair(page)
    expect(page.get_by_role("dialog")).to_have_count(0)

    button(page, "Menu").click()
    button(menu, "Large").click()
    button(menu, "Tricky").click()
    expect_marked(menu, "Large", "Tricky", "Still")
    difficulty = menu.get_by_role("group", name="Difficulty")
    expect(difficulty.locator("small :visible")).to_have_text(["Forgives few mistakes."])
    expect_tiles(page, 38)
    page.keyboard.press("Escape")
    abandon(page)
    expect_tiles(page, 144)
    expect(text(page, "title")).to_have_text("Large · Tricky")

    choose(page, "Today")
    button(page, "Menu").click()
    expect_marked(menu, "Medium", "Classic", "Still")
