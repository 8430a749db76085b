"""Sharing, challenges, and links that arrive in any condition."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE, choose, command, expect_board, paste_link, press
from tests.browser.scenes import EASY, dealt_game, open_saved

WATCH_SHARING = """
    Object.assign(window, { sheets: [], copied: [], failure: null });
    navigator.share = async (data) => { sheets.push(data); if (failure) throw new DOMException("", failure) };
    Clipboard.prototype.writeText = async (text) => { copied.push(text) };
"""


def test_a_phone_shares_the_link_apart_from_the_text_and_can_copy_whatever_was_not_sent(new_context, server):
    page = new_context(**PHONE).new_page()
    page.add_init_script(WATCH_SHARING)
    open_saved(page, dealt_game())
    link, box = f"{server.url}#board={dealt_game().board.code()}", page.locator("#copy")

    choose(page, "Challenge a friend")
    sent = page.wait_for_function("() => sheets[0]").json_value()
    assert (sent["url"], "#" in sent["text"]) == (link, False)
    expect(box).to_be_hidden()

    for failure in ("AbortError", "NotAllowedError"):
        page.evaluate("name => { failure = name }", failure)
        choose(page, "Challenge a friend")
        press(box, "Copy")
        expect(box.get_by_role("status")).to_contain_text("Copied")
        assert page.evaluate("copied.splice(0)") == [f"{sent['text']}\n{link}"]
        press(box, "Close")

    press(page, "Progress link")  # Copy takes the text of the dialog that is open now
    press(page.locator("#progress"), "Copy")
    expect(page.locator("#progress").get_by_role("status")).to_contain_text("Copied")
    assert page.evaluate("copied") == [page.locator("[name=progress]").input_value()]


def test_a_desktop_copies_at_once_or_else_shows_the_text(page):
    page.add_init_script(WATCH_SHARING)
    open_saved(page, dealt_game())
    choose(page, "Challenge a friend")
    expect(page.locator(".toast")).to_contain_text("Copied")
    assert page.evaluate("[sheets.length, copied.length]") == [0, 1]

    page.evaluate("delete Navigator.prototype.clipboard")
    choose(page, "Challenge a friend")
    expect(page.locator("#copy-text")).to_have_value(page.evaluate("copied[0]"))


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
