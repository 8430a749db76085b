"""Sizes for older eyes and fingers, the mirrored page, and the browser that is too old."""

import pytest
from playwright.sync_api import expect

from mahjong_connect import Board
from mahjong_connect.tiles import FACES
from tests.browser.harness import open_game
from tests.browser.player import cell, finish_animations, resize
from tests.browser.scenes import game_on, open_saved

TALL_PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Hidden parts count too: their sizes are known without showing them.
SMALL_TEXT = """() => [...document.querySelectorAll("body *")]
    .filter((node) => parseFloat(getComputedStyle(node).fontSize)
        < (node.matches("select, input, textarea") ? 16 : 14))
    .map((node) => node.cloneNode().outerHTML)"""
LOW_BUTTONS = """() => [...document.querySelectorAll("button, select")]
    .filter((node) => node.checkVisibility() && node.offsetHeight < 44)
    .map((node) => node.ariaLabel ?? node.textContent)"""


def shorter_side(page):
    finish_animations(page)
    box = cell(page, (0, 0)).bounding_box()
    return min(box["width"], box["height"])


def test_text_buttons_and_cells_are_large_on_a_phone_either_way_up(new_context):
    page = open_game(new_context(**TALL_PHONE).new_page())

    for width, height in ((390, 844), (844, 390)):
        resize(page, width, height)
        assert page.evaluate(SMALL_TEXT) == []
        assert page.evaluate(LOW_BUTTONS) == []
        assert shorter_side(page) >= 43
        assert page.locator(".game").bounding_box()["height"] == height

    resize(page, 360, 640)
    assert page.evaluate(SMALL_TEXT) == []


def test_a_board_of_seven_by_twelve_has_larger_cells_still(new_context):
    board = Board(7, 12, {divmod(index, 12): FACES[index // 4] for index in range(84)})
    assert shorter_side(open_saved(new_context(**TALL_PHONE).new_page(), game_on(board))) >= 48


def test_right_to_left_mirrors_the_page_but_not_the_board(page):
    open_game(page)
    finish_animations(page)
    parts = page.locator(".game :is(nav button, .tools button, .toolbar button, .readings):visible")
    board = page.locator("[role=gridcell], .ring")
    middles = """nodes => nodes.map((node) => node.getBoundingClientRect())
        .map(({ left, right }) => (left + right - innerWidth) / 2)"""
    parts_before, board_before = parts.evaluate_all(middles), board.evaluate_all(middles)

    page.evaluate("document.dir = 'rtl'")

    assert [-middle for middle in parts.evaluate_all(middles)] == pytest.approx(parts_before, abs=1)
    assert board.evaluate_all(middles) == pytest.approx(board_before, abs=1)


def test_a_browser_that_is_too_old_gets_the_message_alone_and_downloads_no_python(page, server):
    page.add_init_script("delete Array.prototype.toSorted")
    page.goto("./")

    expect(page.locator("html")).to_have_attribute("data-load-failed", "old")
    expect(page.locator("[data-failure=old]")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()
    assert page.evaluate("document.styleSheets.length") == 0
    assert not [request for request in server.requests if "pyodide" in request.path]
