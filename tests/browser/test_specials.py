"""What only a browser can show of specials: their hook, and that their animations hold nothing up."""

from playwright.sync_api import expect

from mahjong_connect import Board
from tests.browser.harness import open_game
from tests.browser.player import cell, click_pairs, command, expect_board, read_board, text

BOARD = Board.parse("2p* 1m! 1m [] ||\n2p@ 3s 3s 4z 4z")
KEY_PAIR, FREED_PAIR = ((0, 1), (0, 2)), ((0, 0), (1, 0))
HOLD_ANIMATIONS = "addEventListener('animationstart', ({ target }) => target.getAnimations()[0]?.pause())"


def test_specials_end_at_the_move_no_tap_waits_for_them_and_undo_puts_them_back(page):
    open_game(page, f"#board={BOARD.code()}")
    expect_board(page, BOARD)
    cell(page, (1, 0)).click()
    expect(cell(page, (0, 1))).to_have_attribute("data-highlighted", "")

    page.evaluate(HOLD_ANIMATIONS)
    click_pairs(page, [KEY_PAIR])
    assert read_board(page) == BOARD.play(*KEY_PAIR)
    expect(page.locator(".ended")).to_have_count(4)
    expect(page.locator(".flying")).to_have_count(2)
    expect(text(page, "keys")).to_have_text("0")
    click_pairs(page, [FREED_PAIR])
    expect_board(page, BOARD.play(*KEY_PAIR).play(*FREED_PAIR))

    for _ in range(2):
        command(page, "undo").press("Enter")
    expect_board(page, BOARD)
    expect(page.locator(".ended, .flying")).to_have_count(0)
