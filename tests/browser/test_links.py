"""Sharing, challenges, and links that arrive in any condition."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.harness import clear_http_cache, open_game, wait_until_offline_ready
from tests.browser.player import (
    NEW_RECORD,
    abandon,
    ask_for_hint,
    choose,
    command,
    expect_board,
    expect_figures,
    paste_link,
    press,
    shuffle,
    tab_button,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import CROSSED, EASY, dealt_game, open_saved

CLIPBOARD = ["clipboard-read", "clipboard-write"]
FAILING_SHARE_SHEET = """
    Object.assign(window, { sheets: 0, copiedAfter: [] });
    navigator.share = async () => { sheets++; throw new DOMException("", failure) };
    Clipboard.prototype.writeText = async () => { copiedAfter.push(sheets) };
"""
NO_SHARE_SHEET = "delete Navigator.prototype.share"


def copied(page):
    expect(page.locator(".toast")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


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


def test_a_challenge_opens_offline_after_a_chat_app_has_mangled_it(new_context, server):
    game = dealt_game("large", style="relaxed", slide="down")
    sender = new_context(permissions=CLIPBOARD).new_page()
    sender.add_init_script(NO_SHARE_SHEET)
    open_saved(sender, game, millis=240_000, name="<i>李 & Zoë")
    take_a_pair(sender)
    shuffled = shuffle(sender)
    ask_for_hint(sender)
    win(sender)
    press(sender, "Challenge a friend")
    link = copied(sender).split()[-1]
    assert len(link) < 400
    wait_until_offline_ready(sender)
    sender.close()
    server.stop()

    # The same browser stands for the friend's, since it has the game offline.
    receiver = sender.context.new_page()
    clear_http_cache(receiver)
    open_game(receiver, "./?utm_source=chat#" + quote(link.partition("#")[2]) + "我用了3分钟")
    expect_board(receiver, game.board)
    expect(text(receiver, "rival")).to_contain_text(re.compile(r"<i>李 & Zoë.*4:\d\d"))
    take_a_pair(receiver)
    assert shuffle(receiver) == shuffled
    win(receiver)
    expect(receiver.locator("#ending .comparison")).to_contain_text(
        re.compile("1 hint.*1 shuffle.*less help")
    )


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

    take_a_pair(page)
    paste_link(page, f"board={CROSSED.code()}")
    abandon(page)
    expect_board(page, CROSSED)

    paste_link(page, "arcade我得了900分")
    expect(page).to_have_url(re.compile("#arcade$"))
    tab_button(page, "Classic").press("Enter")
    expect_board(page, game.board)
    expect_figures(page, *NEW_RECORD)
