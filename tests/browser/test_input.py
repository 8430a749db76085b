"""Taps that were meant are never lost, with Python or before it. test_input_unmeant.py has the opposite."""

import pytest
from playwright.sync_api import expect

from mahjong_connect import Board
from tests.browser.hands import Fingers, Mouse, centre
from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    button,
    cell,
    cells_of,
    expect_board,
    finish_animations,
    picked,
    read_board,
    stop_animations,
    text,
)
from tests.browser.scenes import dealt_game, game_on, lost_game, open_saved

A_TILE = (3, 3)


@pytest.fixture
def page(slow_start):
    return slow_start.page


@pytest.fixture(params=["with Python", "before Python"])
def board(request, page, slow_start):
    """A new player's."""
    return read_board(open_game(page)) if request.param == "with Python" else slow_start.arrive_at_a_board()


def middle(page, at):
    return centre(cell(page, at))


def expect_picked(page, *cells):
    expect(picked(page)).to_have_count(len(cells))
    assert cells_of(picked(page)) == cells


def test_overlapping_thumbs_take_their_pair_and_scrolling_and_pinching_pick_nothing(page, board):
    fingers = Fingers(page)
    pairs = list({board.tiles[a]: (a, b) for a, b in board.pairs()}.values())
    for pair, lifting in zip(pairs, [(0, 1), (1, 0)], strict=False):
        places = [middle(page, at) for at in pair]
        fingers.rest()
        for finger in (0, 1):
            fingers.press(places[finger], finger)
        for finger in lifting:
            fingers.release(places[finger], finger)
        board = board.play(*pair)
        expect_board(page, board)
        expect_picked(page)

    at = min(at for at in board.tiles if at >= A_TILE)
    x, y = middle(page, at)
    fingers.tap((x, y))
    expect_picked(page, at)
    fingers.tap_again((x, y))  # A tile after a tile is never held back.
    expect_picked(page)

    fingers.rest()
    for spread in range(0, 200, 40):
        for finger, side in enumerate((-1, 1)):
            (fingers.move if spread else fingers.press)((x + 100 + side * (100 + spread), y), finger)
    for finger, side in enumerate((-1, 1)):
        fingers.release((x + 100 + side * 260, y), finger)
    page.wait_for_function("() => visualViewport.scale > 1")
    expect_picked(page)
    top = page.evaluate("visualViewport.pageTop")
    fingers.drag((x, y), (x, y - 200))
    page.wait_for_function("top => visualViewport.pageTop > top + 20", arg=top)
    expect_picked(page)


def test_a_slipping_mouse_a_lifted_tiles_top_and_a_plain_click_all_reach_their_tile(page, board):
    mouse, box = Mouse(page), cell(page, A_TILE).bounding_box()
    (x, y), right = middle(page, A_TILE), box["x"] + box["width"]
    mouse.drag((right - 4, y), (right + 4, y))
    expect_picked(page, A_TILE)

    finish_animations(page)
    top = cell(page, A_TILE).locator(".tile").bounding_box()["y"] + 2
    assert top < box["y"]
    mouse.tap((x, top))
    expect_picked(page)

    mouse.drag((x, y), (x + 3 * box["width"], y))  # A change of mind.
    mouse.press((x, y), "right")
    mouse.release((x, y), "right")
    expect_picked(page)
    mouse.drag((box["x"] + 5, y), (right - 5, y))
    expect_picked(page, A_TILE)

    cell(page, A_TILE).evaluate("cell => cell.click()")
    expect_picked(page)
    cell(page, A_TILE).dispatch_event("click")
    expect_picked(page, A_TILE)


def test_the_menu_closes_by_tab_or_a_tap_outside_and_that_tap_does_no_more(page, board):
    fingers, menu = Fingers(page), page.locator("#menu")
    menu.evaluate("menu => { menu.popover = 'manual' }")  # As on an iPhone that never closes it by itself.
    fingers.tap(*[centre(button(page, "Menu"))] * 2)
    expect(menu).to_be_visible()
    fingers.tap(*[middle(page, A_TILE)] * 2)
    expect(menu).to_be_hidden()
    expect_picked(page)
    fingers.tap(middle(page, A_TILE))
    expect_picked(page, A_TILE)

    fingers.tap(centre(button(page, "Menu")))
    button(menu, "Settings").focus()
    page.keyboard.press("Tab")
    expect(menu).to_be_hidden()


def test_a_tap_on_a_gliding_tile_picks_that_tile(page):
    board = Board.parse("1m 1m 2p 3s 4s 2p 3s 4s", slide="left")
    open_saved(page, game_on(board))
    places = [middle(page, (0, col)) for col in range(board.cols)]
    stop_animations(page)
    for hand in (Fingers(page), Mouse(page)):
        hand.tap(places[0], places[1])
        expect(page.locator(".gliding")).to_have_count(6)
        hand.tap_again(places[3])  # The 3 of Bamboo is still seen here, two cells from its own.
        expect_picked(page, (0, 1))
        page.keyboard.press("u")
        finish_animations(page)
        expect_board(page, board)


def test_the_review_can_be_asked_for_just_after_a_reload(page, slow_start):
    open_saved(page, lost_game(dealt_game(style="tricky").board))
    reload_game(page)
    button(page, "Where did I go wrong?").click()
    expect(page.locator("#review")).to_be_visible()

    slow_start.arrive_at_a_board()
    button(page, "Where did I go wrong?").click()
    expect(text(page, "status")).to_have_text("Starting…")
    slow_start.start_python()
    expect(page.locator("#review")).to_be_visible()
