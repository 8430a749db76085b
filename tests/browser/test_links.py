"""Sharing, challenges, and links that arrive in any condition."""

import datetime
import re
from urllib.parse import quote

from playwright.sync_api import expect

from mahjong_connect import daily
from tests.browser.harness import clear_http_cache, open_game, wait_until_offline_ready
from tests.browser.player import (
    NEW_RECORD,
    abandon,
    ask_for_hint,
    button,
    choose,
    expect_board,
    expect_figures,
    paste_link,
    press,
    read_board,
    shuffle,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import EASY, NOON, dealt_game, open_at, open_saved

CLIPBOARD = ["clipboard-read", "clipboard-write"]
FAILING_SHARE_SHEET = """
    Object.assign(window, { sheets: 0, copiedAfter: [] });
    navigator.share = async () => { sheets++; throw new DOMException("", failure) };
    Clipboard.prototype.writeText = async () => { copiedAfter.push(sheets) };
"""
NO_SHARE_SHEET = "delete Navigator.prototype.share"
SCORE = "&time=95&left=0&hints=2&shuffles=1"


def copied(page):
    expect(text(page, "status")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_sharing_falls_back_from_a_broken_sheet_to_the_clipboard_and_then_to_a_box(page, server):
    page.add_init_script(FAILING_SHARE_SHEET)
    game = dealt_game()
    open_saved(page, game)

    for tries, failure in enumerate(("AbortError", "NotAllowedError"), start=1):
        page.evaluate("name => { window.failure = name }", failure)
        choose(page, "Challenge a friend")
        page.wait_for_function("tries => sheets === tries", arg=tries)

    expect(text(page, "status")).to_contain_text("Copied")
    assert page.evaluate("copiedAfter") == [2], "a sheet that the player closed ends the sharing"

    page.evaluate("delete Navigator.prototype.clipboard")
    choose(page, "Challenge a friend")
    box = page.get_by_role("dialog").get_by_role("textbox")
    expect(box).to_have_value(re.compile(re.escape(f"{server.url}#board={game.board.code()}")))


def test_a_challenge_carries_a_sliding_board_its_shuffles_and_the_time_to_beat(new_context):
    game = dealt_game("large", style="relaxed", slide="down")
    sender = new_context(permissions=CLIPBOARD).new_page()
    sender.add_init_script(NO_SHARE_SHEET)
    open_at(sender, NOON, game)
    take_a_pair(sender)
    shuffled = shuffle(sender)
    ask_for_hint(sender)
    sender.clock.fast_forward("04:00")
    win(sender)
    button(sender, "Challenge a friend").click()
    link = copied(sender).split()[-1]
    sender.close()
    assert len(link) < 300

    receiver = open_at(new_context().new_page(), NOON, address=link)
    expect_board(receiver, game.board)
    expect(text(receiver, "title")).to_contain_text(re.compile("Practice.*4:00"))
    take_a_pair(receiver)
    assert shuffle(receiver) == shuffled
    receiver.clock.fast_forward("03:15")
    win(receiver)

    expect(text(receiver, "comparison")).to_contain_text(re.compile("4:00.*1 hint.*1 shuffle.*0:45 faster"))
    expect_figures(receiver, *NEW_RECORD)


def test_a_link_that_a_chat_app_has_mangled_opens_offline(page, server):
    open_game(page)
    wait_until_offline_ready(page)
    page.close()
    server.stop()
    page = page.context.new_page()
    clear_http_cache(page)

    open_game(page, "./?utm_source=chat#" + quote(f"board={EASY.code()}{SCORE}!”"))

    expect_board(page, EASY)
    win(page)
    expect(text(page, "comparison")).to_contain_text("1:35")


def test_a_link_never_replaces_a_begun_game_unasked(page):
    game, link = dealt_game(left=20), f"#board={EASY.code()}"
    open_saved(page, game, link)

    button(page.get_by_role("dialog"), "Keep playing").click()
    expect_board(page, game.board)
    expect_figures(page, *NEW_RECORD)

    paste_link(page, link)
    expect_board(page, game.board)
    abandon(page)
    expect_board(page, EASY)
    expect_figures(page, "1", "0")

    take_a_pair(page)
    begun = read_board(page)
    paste_link(page, link)
    expect(text(page, "status")).to_contain_text("the game that you are playing")
    expect(page).not_to_have_url(re.compile("#"))
    expect_board(page, begun)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_broken_link_names_the_cause_and_leaves_the_game_alone(page):
    game = dealt_game(left=20)
    code = daily(datetime.date(2026, 1, 1)).board.code()
    open_saved(page, game, f"#board={code[:60]}")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    causes = {
        "board=1x2<b>aa": "unknown face",
        "board=down-2x2aaZZ": "at rest",
        "daily=2999-01-01": "future",
        "puzzle=121": "no puzzle “121”. They are numbered from 1 to 120",
        "board=" + "&" * 500_000: "too long",
    }

    for fragment, cause in causes.items():
        press(page, "Dismiss")
        expect(page.locator("#warnings")).to_be_empty()
        paste_link(page, fragment)
        expect(page.get_by_role("alert")).to_contain_text(cause)

    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_board(page, game.board)
    expect_figures(page, *NEW_RECORD)

    paste_link(page, f"board={EASY.code()}")
    abandon(page)
    expect(page.locator("#warnings")).to_be_empty()
