"""Whole games, and the rules as a player meets them."""

from collections import Counter

from playwright.sync_api import expect

from mahjong_connect import deal
from tests.browser.harness import clear_http_cache, open_game, reload_game, wait_until_offline_ready
from tests.browser.player import (
    NEW_RECORD,
    abandon,
    ask_for_hint,
    button,
    cell,
    cells_of,
    choose,
    click_pairs,
    expect_board,
    expect_figures,
    expect_tiles,
    hinted,
    key_pairs,
    open_arcade,
    picked,
    press,
    read_board,
    rush_pairs,
    settle,
    shuffle,
    solution,
    stat,
    tab_button,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import CROSSED, LAST_PAIR, dealt_game, game_on, open_saved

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
    button(page, "Next board").click()
    expect_tiles(page, 60)
    expect(page.locator("#ending")).to_be_hidden()

    pairs = solution(page)
    rush_pairs(page, pairs[:-6])
    key_pairs(page, pairs[-6:])
    expect(page.locator("#ending")).to_be_focused()
    expect_figures(page, "2", "2")
    press(page, "Next board")
    expect_tiles(page, 60)
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_every_way_to_play_works_with_the_server_stopped(page, server):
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


def test_a_pick_survives_refusals_and_a_stuck_board_plays_on_after_a_shuffle(page):
    open_saved(page, game_on(CROSSED))

    cell(page, (0, 0)).click()
    for other_face_then_blocked_twin in ((0, 1), (1, 1)):
        cell(page, other_face_then_blocked_twin).click()
        assert cells_of(picked(page)) == ((0, 0),)
    cell(page, (0, 0)).click()
    expect(picked(page)).to_have_count(0)
    page.keyboard.press("Space")
    assert cells_of(picked(page)) == ((0, 0),)
    page.keyboard.press("Escape")
    expect(picked(page)).to_have_count(0)

    click_pairs(page, [LAST_PAIR])
    expect(text(page, "status")).to_contain_text("Shuffle")
    expect_figures(page, "0")
    page.keyboard.press("s")
    expect(text(page, "shuffles")).to_have_text("2 left")
    assert read_board(page).tiles.keys() == CROSSED.play(*LAST_PAIR).tiles.keys()
    win(page)
    expect(text(page, "facts")).to_contain_text("1 shuffle")
    expect_figures(page, "1", "1")


def test_no_pair_with_all_shuffles_spent_is_a_loss(page):
    open_saved(page, game_on(CROSSED, shuffles=3))
    expect(button(page, "Shuffle")).to_be_disabled()
    page.keyboard.press("s")
    expect(text(page, "status")).to_contain_text("no shuffles")

    click_pairs(page, [LAST_PAIR])

    expect(page.get_by_role("heading", name="No more pairs can join")).to_be_visible()
    expect_figures(page, "1", "0", "0%", "0", "0", "—")
    button(page, "New game").click()
    expect_tiles(page, 60)
    expect_figures(page, "1", "0")


def test_only_a_begun_game_is_asked_about_and_a_changed_board_has_no_pick_or_hint(page):
    game = dealt_game(left=20)
    open_saved(page, game)
    question = page.get_by_role("dialog")

    button(page, "New game").click()
    expect(question).to_contain_text("loss")
    button(question, "Keep playing").click()
    for slip in ("Large", "Hard"):
        choose(page, slip)
        expect(question).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator("html")).to_have_attribute("data-state", "playing")
    page.keyboard.press("n")
    expect(question).to_be_visible()
    page.keyboard.press("Enter")
    expect(question).to_be_hidden()
    expect_board(page, game.board)
    expect_figures(page, *NEW_RECORD)

    for name in ("Undo", "Shuffle", "New game"):
        cell(page, ask_for_hint(page)[0]).press("Enter")
        expect(picked(page)).to_have_count(1)
        press(page, name)
        if name == "New game":
            abandon(page)
        expect(picked(page), name).to_have_count(0)
        expect(hinted(page), name).to_have_count(0)
    expect_tiles(page, 60)
    expect_figures(page, "1", "0", "0%")

    untouched = read_board(page)
    cell(page, (0, 0)).click()
    page.keyboard.press("n")
    settle(page)
    assert read_board(page) != untouched
    expect(text(page, "clock")).to_have_text("0:00")
    expect_figures(page, "1", "0", "0%")
