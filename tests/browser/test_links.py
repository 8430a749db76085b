"""Sharing, challenges, and links that arrive in any condition."""

import re

from playwright.sync_api import expect

from tests.browser.player import (
    choose,
    command,
    expect_board,
    paste_link,
)
from tests.browser.scenes import EASY, dealt_game, open_saved

FAILING_SHARE_SHEET = """
    Object.assign(window, { sheets: 0, copiedAfter: [] });
    navigator.share = async () => { sheets++; throw new DOMException("", failure) };
    Clipboard.prototype.writeText = async () => { copiedAfter.push(sheets) };
"""


def test_sharing_falls_back_from_a_broken_sheet_to_the_clipboard_and_then_to_a_box(page, server):
    page.add_init_script(FAILING_SHARE_SHEET)
    game = dealt_game()
    open_saved(page, game)

    for tries, failure in enumerate(("AbortError", "NotAllowedError"), start=1):
        page.evaluate("name => { window.failure = name }", failure)
        choose(page, "Challenge a friend")
        page.wait_for_function("tries => sheets === tries", arg=tries)

    expect(page.locator(".toast")).to_contain_text("Copied")
    assert page.evaluate("copiedAfter") == [2], "a sheet that the player closed ends the sharing"

    page.evaluate("delete Navigator.prototype.clipboard")
    choose(page, "Challenge a friend")
    box = page.locator("#copy-text")
    expect(box).to_have_value(re.compile(re.escape(f"{server.url}#board={game.board.code()}")))


def test_a_pasted_link_opens_beside_a_begun_game_and_a_broken_one_names_the_cause(page):
    game = dealt_game(left=20)
    open_saved(page, game, f"#board={game.first.code()[:40]}")
    expect(page.locator("#warnings")).to_contain_text("cut short")
    causes = {"daily=2999-01-01": "future", "level=x": "no level", "board=" + "&" * 500_000: "too long"}
    for fragment, cause in causes.items():
        command(page, "dismiss").press("Enter")
        expect(page.locator("#warnings")).to_be_empty()
        paste_link(page, fragment)
        expect(page.locator("#warnings")).to_contain_text(cause)
    expect_board(page, game.board)

    paste_link(page, f"board={EASY.code()}")
    expect_board(page, EASY)
    expect(page.locator("#warnings")).to_be_empty()
    expect(page).not_to_have_url(re.compile("#"))
