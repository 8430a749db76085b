"""Boards whose tiles slide after each pair."""

import re

from playwright.sync_api import expect

from mahjong_connect import Board
from tests.browser.player import (
    PHONE,
    abandon,
    announcement,
    ask_for_hint,
    button,
    cell,
    cells_of,
    choose,
    expect_board,
    finish_animations,
    key_pairs,
    picked,
    press,
    read_board,
    resize,
    rush_pairs,
    stop_animations,
    text,
)
from tests.browser.scenes import dealt_game, open_saved

# When the 3s go, the two tiles above each of them fall.
TOWERS = Board.parse("1m 2p 4s\n2p 1m 4s\n3s 3s 5s\n6s 6s 5s", slide="down")
THREES = ((2, 0), (2, 1))
FALLEN = TOWERS.play(*THREES)
# For each cell whose tile is drawn elsewhere: how many cells down and right of it, on the screen.
ASTRAY = """() => [...document.querySelectorAll("[data-face] > .tile.gliding")].map((tile) => {
    const [seen, home] = [tile, tile.parentNode].map((node) => node.getBoundingClientRect());
    const away = [(seen.y - home.y) / home.height, (seen.x - home.x) / home.width];
    return [+tile.parentNode.dataset.row, +tile.parentNode.dataset.col, ...away.map(Math.round)];
}).filter(([, , down, right]) => down || right)"""


def astray(page):
    return {(row, col): (down, right) for row, col, down, right in page.evaluate(ASTRAY)}


def test_tiles_glide_to_where_they_already_are_and_back_on_undo(page):
    open_saved(page, address=f"#board={TOWERS.code()}")
    finish_animations(page)
    stop_animations(page)

    cell(page, (0, 0)).focus()
    key_pairs(page, [THREES])

    assert read_board(page) == FALLEN
    assert astray(page) == dict.fromkeys([(1, 0), (1, 1), (2, 0), (2, 1)], (-1, 0))
    expect(page.locator(".route.flash")).to_have_count(1)
    expect(cell(page, THREES[1])).to_be_focused()
    expect(cell(page, THREES[1])).to_have_accessible_name("1 of Characters, row 3, column 2")
    expect(announcement(page)).to_contain_text("4 tiles slid. Down 1.")

    # The top tile is still seen where it stood.
    seen = cell(page, (0, 0)).bounding_box()
    page.mouse.click(seen["x"] + seen["width"] / 2, seen["y"] + seen["height"] / 2)
    assert cells_of(picked(page)) == ((1, 0),)
    finish_animations(page)
    assert not astray(page)

    page.keyboard.press("u")
    assert read_board(page) == TOWERS
    assert astray(page) == dict.fromkeys([(0, 0), (0, 1), (1, 0), (1, 1)], (1, 0))

    page.emulate_media(reduced_motion="reduce")
    page.keyboard.press("r")
    assert read_board(page) == FALLEN
    assert not astray(page)


def test_down_is_down_on_an_upright_phone_and_turns_with_it(new_context):
    page = open_saved(new_context(**PHONE).new_page(), dealt_game())
    grid, choices = page.get_by_role("grid"), page.locator("#choices")

    choose(page, "Difficulty and sliding")
    expect(choices.get_by_role("group", name="Sliding").locator("button svg")).to_have_count(13)
    button(choices, "Down").tap()
    press(choices, "Start")
    expect(grid).to_have_attribute("data-slide", "right")
    expect(text(page, "title")).to_have_text("Small · Down")
    expect(page.locator(".slide-mark use").filter(visible=True)).to_have_attribute("href", "#slide-right")

    finish_animations(page)
    stop_animations(page)
    while not astray(page):
        rush_pairs(page, [ask_for_hint(page)])
    assert {(down < 0, right) for down, right in astray(page).values()} == {(True, 0)}
    expect(announcement(page)).to_contain_text("slid. Down")
    board = read_board(page)

    resize(page, 640, 360)
    expect(text(page, "title")).to_have_text("Small · Right")
    expect_board(page, board)
    choose(page, "Difficulty and sliding")
    expect(button(choices, "Right")).to_have_attribute("aria-pressed", "true")
    press(choices, "No sliding")
    press(choices, "Start")
    abandon(page)
    expect(grid).not_to_have_attribute("data-slide", re.compile(""))
