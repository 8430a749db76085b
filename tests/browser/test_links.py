"""Sharing, challenges, and links that arrive in any condition."""

import datetime
import re
from urllib.parse import quote

import pytest
from mahjong_connect.days import Days
from playwright.sync_api import expect

from mahjong_connect import daily
from mahjong_connect.records import Records
from tests.browser.harness import clear_http_cache, open_game, reload_game, wait_until_offline_ready
from tests.browser.player import (
    CROSSED,
    EASY,
    LAST_PAIR,
    NEW_RECORD,
    NOON,
    abandon,
    ask_for_hint,
    button,
    choose,
    click_pairs,
    dealt_game,
    expect_board,
    expect_figures,
    open_at,
    open_saved,
    paste_link,
    read_board,
    shuffle,
    take_a_pair,
    text,
    win,
)

CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHARE_SHEET = "navigator.share = async (data) => { window.shared = Object.values(data).join('\\n') }"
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


@pytest.mark.parametrize("by_sheet", [True, False], ids=["sheet", "clipboard"])
def test_a_daily_result_is_shared_in_one_tap_without_spoilers(new_context, server, by_sheet):
    page = new_context(permissions=CLIPBOARD).new_page()
    page.add_init_script(SHARE_SHEET if by_sheet else NO_SHARE_SHEET)
    open_at(page, NOON, address="#daily", records=Records(days=Days({"2026-06": "w" * 14 + "." * 16})))
    ask_for_hint(page)
    page.clock.fast_forward("03:20")
    win(page)

    button(page, "Share result").click()

    shared = page.wait_for_function("() => window.shared").json_value() if by_sheet else copied(page)
    *lines, link = shared.splitlines()
    assert link == f"{server.url}#daily=2026-06-15"
    assert len(lines) <= 4
    for fact in ("2026-06-15", "3:20", "1 hint", "15 days"):
        assert fact in "\n".join(lines)
    assert not re.search("row \\d|Dots|Bamboo|board=", shared)


def test_a_closed_share_sheet_ends_the_sharing_but_a_broken_one_gives_way_to_the_clipboard(page):
    page.add_init_script(FAILING_SHARE_SHEET)
    open_saved(page, dealt_game())

    for tries, failure in enumerate(("AbortError", "NotAllowedError"), start=1):
        page.evaluate("name => { window.failure = name }", failure)
        choose(page, "Challenge a friend")
        page.wait_for_function("tries => sheets === tries", arg=tries)

    expect(text(page, "status")).to_contain_text("Copied")
    assert page.evaluate("copiedAfter") == [2]


def test_where_nothing_may_share_the_text_is_offered_for_copying(page, server):
    page.add_init_script(f"{NO_SHARE_SHEET}; delete Navigator.prototype.clipboard")
    game = dealt_game()
    open_saved(page, game)

    choose(page, "Challenge a friend")

    box = page.get_by_role("dialog").get_by_role("textbox")
    expect(box).to_have_value(re.compile(re.escape(f"{server.url}#board={game.board.code()}")))


def test_a_challenge_carries_the_board_its_shuffles_and_the_time_to_beat(new_context):
    game = dealt_game("large", style="relaxed")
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
    reload_game(receiver)

    expect(text(receiver, "comparison")).to_contain_text(re.compile("4:00.*1 hint.*1 shuffle.*0:45 faster"))
    expect_figures(receiver, *NEW_RECORD)


def test_a_link_survives_what_chat_apps_do_to_it(page):
    open_game(page)
    manglings = (
        quote,
        lambda link: quote(quote(link)),
        lambda link: link.replace("&", "&amp;"),
        lambda link: f"{link}?utm_source=chat&time=1",
        lambda link: f"{link}&fbclid=AbC",
        lambda link: f"{link}).",
        lambda link: f"{link}!”",
    )

    for seed, mangle in enumerate(manglings):
        board = dealt_game(seed=seed).board
        paste_link(page, mangle(f"board={board.code()}{SCORE}"))
        expect_board(page, board)
        expect(text(page, "title")).to_contain_text("1:35")

    paste_link(page, f"board={EASY.code()},")
    expect_board(page, EASY)


def test_a_link_with_an_added_query_opens_offline(page, server):
    open_game(page)
    wait_until_offline_ready(page)
    page.close()
    server.stop()
    page = page.context.new_page()
    clear_http_cache(page)

    open_game(page, f"./?utm_source=chat#board={EASY.code()}{SCORE}.")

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
    reload_game(page)
    expect_board(page, begun)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_an_incoming_board_is_not_assumed_to_be_clearable(page):
    open_game(page, f"#board={CROSSED.code()}")

    assert ask_for_hint(page) == LAST_PAIR
    expect(text(page, "status")).to_contain_text("cannot be cleared")
    click_pairs(page, [LAST_PAIR])
    shuffle(page)
    win(page)
    expect_figures(page, *NEW_RECORD)

    paste_link(page, f"#board={CROSSED.play(*LAST_PAIR).code()}")
    expect(text(page, "status")).to_contain_text("No pair is left")


def test_a_broken_link_names_the_cause_and_leaves_the_game_alone(page):
    game = dealt_game(left=20)
    code = daily(datetime.date(2026, 1, 1)).board.code()
    open_saved(page, game, f"#board={code[:60]}")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    causes = {
        "board=": "size",
        "board=1x2ab": "odd number",
        "board=1x6aaaaaa": "more than four",
        "board=1x2ZZ": "no tiles",
        "board=1x2<b>aa": "unknown face",
        f"board={code}&time=95&left=0&hin": "cut short",
        f"board={code}&style=easy": "style",
    }

    for fragment, cause in causes.items():
        button(page, "Dismiss").click()
        paste_link(page, fragment)
        expect(page.get_by_role("alert")).to_contain_text(cause)

    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_board(page, game.board)
    expect_figures(page, *NEW_RECORD)

    paste_link(page, f"board={EASY.code()}")
    abandon(page)
    expect(page.get_by_role("alert")).to_have_text("")
