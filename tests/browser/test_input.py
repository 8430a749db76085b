"""Taps that were meant are never lost, with Python or before it. test_input_unmeant.py has the opposite."""

import pytest
from playwright.sync_api import expect

from mahjong_connect import Board
from tests.browser.hands import Fingers, Mouse, centre
from tests.browser.harness import open_game
from tests.browser.player import (
    cell,
    cells_of,
    expect_board,
    finish_animations,
    paste_link,
    picked,
    read_board,
    stop_animations,
)
from tests.browser.scenes import game_on, open_saved

A_TILE = (3, 3)
# As a phone does during a long touch.
ASK_FOR_THE_CONTEXT_MENU = """(cell) => cell.dispatchEvent(
    new PointerEvent("contextmenu", { bubbles: true, cancelable: true, button: 2, pointerType: "touch" }))"""
# Its pointer has no size and may land on another element, but its click is right.
AS_VOICEOVER = """(cell, wrong) => {
    const pointer = { bubbles: true, pointerType: "touch", width: 0, height: 0 };
    for (const kind of ["pointerdown", "pointerup"]) wrong.dispatchEvent(new PointerEvent(kind, pointer));
    cell.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
}"""
# Firefox aims the release at the Document.
LET_GO_OUTSIDE = """(cell) => {
    const mouse = { bubbles: true, pointerType: "mouse", clientX: 300, clientY: 300 };
    cell.dispatchEvent(new PointerEvent("pointerdown", mouse));
    document.dispatchEvent(new PointerEvent("pointerup", { ...mouse, clientX: -50 }));
}"""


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


def test_overlapping_thumbs_and_a_long_touch_pick_and_scrolling_and_pinching_do_not(page, board):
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
    fingers.press((x, y))
    cell(page, at).evaluate(ASK_FOR_THE_CONTEXT_MENU)
    fingers.rest()
    fingers.release((x, y))
    expect_picked(page, at)
    expect(page.locator("[data-twin]")).to_have_count(0)
    fingers.tap((x, y))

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


def test_a_slipping_mouse_a_lifted_tiles_top_voiceover_and_a_plain_click_all_reach_their_tile(page, board):
    cell(page, A_TILE).evaluate(AS_VOICEOVER, cell(page, (0, 0)).element_handle())
    expect_picked(page, A_TILE)
    page.keyboard.press("Escape")
    cell(page, A_TILE).evaluate(LET_GO_OUTSIDE)
    expect_picked(page)
    expect(page.get_by_role("dialog")).to_have_count(0)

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


def test_a_tap_on_a_gliding_tile_picks_it_and_one_on_a_vanishing_tile_jams_nothing(page):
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

    paste_link(page, f"#board={Board.parse('1m 1m 2p 2p 3s 3s').code()}")
    finish_animations(page)
    Fingers(page).tap(*(middle(page, (0, col)) for col in (0, 1, 1, 0, 2, 3)))
    expect_board(page, Board.parse("-- -- -- -- 3s 3s"))
    expect_picked(page)
