"""Whole games, and the rules as a player meets them."""

from collections import Counter

from playwright.sync_api import expect

from mahjong_connect import deal
from tests.browser.harness import clear_http_cache, open_game, reload_game, wait_until_offline_ready
from tests.browser.player import (
    NEW_RECORD,
    button,
    choose,
    click_pairs,
    expect_board,
    expect_figures,
    expect_tiles,
    key_pairs,
    open_arcade,
    press,
    read_board,
    rush_pairs,
    shuffle,
    solution,
    stat,
    tab_button,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import dealt_game, open_saved

# Every draw of entropy gives these bytes, and so this seed.
FIX_ENTROPY = "crypto.getRandomValues = (array) => array.fill(0xab)"
FIXED_SEED = 0xABABABABABABABAB


def test_a_new_player_gets_a_medium_board_and_then_what_cpython_deals_from_the_same_entropy(page):
    page.add_init_script(FIX_ENTROPY)
    open_game(page)
    board = read_board(page)

    assert (board.rows, board.cols, len(board.tiles), board.slide) == (8, 14, 112, None)
    assert set(Counter(board.tiles.values()).values()) == {4}
    for name, shown in (("tiles", "112"), ("clock", "0:00"), ("shuffles", "3 left")):
        expect(text(page, name)).to_have_text(shown)
        expect(text(page, name)).to_be_in_viewport()
    expect(text(page, "hints")).to_be_empty()
    expect_figures(page, *NEW_RECORD)
    expect(page.get_by_role("heading", name="Statistics")).to_contain_text("Medium")

    for size, style, name in (
        ("large", "classic", "Normal"),
        ("medium", "relaxed", "Easy"),
        ("small", "tricky", "Hard"),
    ):
        choose(page, size.title(), name)
        expect_board(page, deal(size, FIXED_SEED, style).board)
    choose(page, "Inwards")
    expect_board(page, deal("small", FIXED_SEED, "tricky", "inwards").board)


def test_a_game_is_won_by_clicks_and_the_next_by_keyboard(page):
    open_saved(page, dealt_game(left=8))

    click_pairs(page, solution(page))
    expect(page.get_by_role("heading", name="New best time!")).to_be_visible()
    expect_figures(page, "1", "1", "100%", "1", "1")
    button(page, "New game").click()
    expect_tiles(page, 60)
    expect(page.locator("#ending")).to_be_hidden()

    pairs = solution(page)
    rush_pairs(page, pairs[:-6])
    key_pairs(page, pairs[-6:])
    expect(page.locator("#ending")).to_be_focused()
    expect_figures(page, "2", "2")
    press(page, "New game")
    expect_tiles(page, 60)
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_every_way_to_play_works_with_the_server_stopped(page, server, problems):
    problems.expect("garden")  # its art was never fetched
    open_game(page)
    wait_until_offline_ready(page)
    server.stop()
    clear_http_cache(page)
    reload_game(page)

    choose(page, "Large")
    shuffle(page)
    win(page)
    expect_figures(page, "1", "1", "100%")

    open_arcade(page)
    win(page)
    press(page, "Next level")
    take_a_pair(page)
    expect(stat(page, "level")).to_have_text("2")

    for name, ending in (
        ("Puzzles", "Perfect!"),
        ("Journey", "Level 1 cleared!"),
        ("Today", "New best time!"),
    ):
        tab_button(page, name).click()
        win(page)
        expect(text(page, "ending")).to_have_text(ending)
