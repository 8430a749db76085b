"""Whole games, and the rules as a player meets them."""

import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from mahjong_connect import Board, deal
from tests.browser.harness import (
    clear_http_cache,
    open_game,
    reload_game,
    wait_until_offline_ready,
)
from tests.browser.player import (
    CROSSED,
    LAST_PAIR,
    NEW_RECORD,
    PHONE,
    abandon,
    ask_for_hint,
    button,
    cell,
    cells_of,
    choose,
    click_pairs,
    dealt_game,
    expect_board,
    expect_figures,
    expect_tiles,
    game_on,
    key_pairs,
    open_saved,
    picked,
    read_board,
    ringed,
    settle,
    solution,
    stop_animations,
    text,
    win,
)

# Every draw of entropy gives these bytes, and so this seed.
FIX_ENTROPY = "crypto.getRandomValues = (array) => array.fill(0xab)"
FIXED_SEED = 0xABABABABABABABAB


def test_a_new_player_gets_a_full_medium_board_and_an_empty_record(page):
    open_game(page)
    board = read_board(page)

    assert (board.rows, board.cols, len(board.tiles)) == (8, 14, 112)
    assert set(Counter(board.tiles.values()).values()) == {4}
    for name, shown in (("tiles", "112"), ("clock", "0:00"), ("hints", "0"), ("shuffles", "3")):
        expect(text(page, name)).to_have_text(shown)
        expect(text(page, name)).to_be_in_viewport()
    expect_figures(page, *NEW_RECORD)
    expect(page.get_by_role("heading", name="Statistics")).to_contain_text("Medium")


def test_a_game_is_won_by_clicks(page):
    open_saved(page, size="small")

    click_pairs(page, solution(page))

    expect(page.get_by_role("heading", name="clean win")).to_be_visible()
    expect_figures(page, "1", "1", "100%", "1", "1")
    button(page, "Next board").click()
    expect_tiles(page, 60)
    expect(page.locator("#ending")).to_be_hidden()


def test_a_game_is_won_by_keyboard_alone(page):
    open_saved(page, size="small")

    page.keyboard.press("ArrowRight")
    key_pairs(page, solution(page))

    expect(page.locator("#ending")).to_be_focused()
    expect_figures(page, "1", "1")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_tiles(page, 60)
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_a_whole_game_is_played_with_the_server_stopped(page, server):
    open_game(page)
    wait_until_offline_ready(page)
    server.stop()
    clear_http_cache(page)
    reload_game(page)

    choose(page, "Large")
    button(page, "Shuffle").click()
    win(page)

    reload_game(page)
    expect_figures(page, "1", "1", "100%")


def test_a_pick_survives_refusals_and_can_be_put_back(page):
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
    expect_board(page, CROSSED)


def test_a_stuck_board_points_to_shuffle_and_plays_on(page):
    open_saved(page, game_on(CROSSED))

    click_pairs(page, [LAST_PAIR])
    expect(text(page, "status")).to_contain_text("Shuffle")
    expect_figures(page, "0")
    stuck = read_board(page)

    page.keyboard.press("s")
    expect(text(page, "shuffles")).to_have_text("2")
    shuffled = read_board(page)
    assert shuffled.tiles.keys() == stuck.tiles.keys()
    assert sorted(shuffled.tiles.values()) == sorted(stuck.tiles.values())
    win(page)
    expect(text(page, "summary")).to_contain_text("1 shuffle")
    expect_figures(page, "1", "1")


def test_no_pair_with_all_shuffles_spent_is_a_loss(page):
    open_saved(page, dealt_game())
    for left in "210":
        button(page, "Shuffle").click()
        expect(text(page, "shuffles")).to_have_text(left)
    expect(button(page, "Shuffle")).to_be_disabled()
    board = read_board(page)
    page.keyboard.press("s")
    expect(text(page, "status")).to_contain_text("No shuffles")
    assert read_board(page) == board

    open_saved(page, game_on(CROSSED, shuffles=3))
    click_pairs(page, [LAST_PAIR])

    expect(page.get_by_role("heading", name="lost")).to_be_visible()
    expect_figures(page, "1", "0", "0%", "0", "0", "—")
    reload_game(page)
    button(page, "New game").click()
    expect_tiles(page, 60)
    expect_figures(page, "1", "0")


def test_a_slip_on_new_game_is_questioned_and_only_abandoning_costs(page):
    game = dealt_game(left=2)
    open_saved(page, game)
    question = page.get_by_role("dialog")

    button(page, "New game").click()
    expect(question).to_contain_text("loss")
    button(question, "Keep playing").click()
    for slip in (lambda: choose(page, "Large"), lambda: choose(page, "Today")):
        slip()
        expect(question).to_be_visible()
        page.keyboard.press("Escape")
    page.keyboard.press("n")
    expect(question).to_be_visible()
    page.keyboard.press("Enter")
    expect(question).to_be_hidden()
    expect_board(page, game.board)
    expect_figures(page, *NEW_RECORD)

    button(page, "New game").click()
    abandon(page)
    expect_tiles(page, 60)
    expect_figures(page, "1", "0", "0%")


def test_an_untouched_board_is_replaced_unasked_and_uncounted(page):
    open_saved(page, dealt_game())
    boards = {read_board(page)}

    for _ in range(3):
        cell(page, (0, 0)).click()
        page.keyboard.press("n")
        settle(page)
        boards.add(read_board(page))

    assert len(boards) == 4
    expect(text(page, "clock")).to_have_text("0:00")
    expect_figures(page, *NEW_RECORD)


def test_the_browser_deals_from_its_entropy_what_cpython_deals_from_that_seed(page):
    page.add_init_script(FIX_ENTROPY)
    open_game(page)

    for size, style in (("large", "classic"), ("medium", "relaxed"), ("small", "tricky")):
        choose(page, size.title())
        choose(page, style.title())
        expect_board(page, deal(size, FIXED_SEED, style).board)


def test_a_tap_on_a_vanishing_tile_does_not_jam_the_next_pair(new_context):
    page = open_saved(new_context(**PHONE).new_page(), game_on(Board.parse("1m 1m 2p 2p 3s 3s")))
    boxes = [cell(page, (0, col)).bounding_box() for col in range(4)]
    stop_animations(page)

    for box in (boxes[col] for col in (0, 1, 1, 0, 2, 3)):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    expect_board(page, Board.parse("-- -- -- -- 3s 3s"))
    expect(picked(page)).to_have_count(0)


def test_hundreds_of_fast_random_taps_and_keys_keep_the_board_sound(page):
    open_saved(page, dealt_game())
    chance, area = random.Random(1), page.get_by_role("grid").bounding_box()
    keys = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "Escape", *"ttthurs")

    for _ in range(300):
        if chance.random() < 0.3:
            page.mouse.click(
                area["x"] + chance.random() * area["width"], area["y"] + chance.random() * area["height"]
            )
        else:
            page.keyboard.press(chance.choice(keys))

    settle(page)
    board = read_board(page)
    assert all(count % 2 == 0 for count in Counter(board.tiles.values()).values())
    expect(text(page, "tiles")).to_have_text(str(len(board.tiles)))
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("command", ["Undo", "Shuffle", "New game"])
def test_a_changed_board_has_no_pick_and_no_hint(page, command):
    open_saved(page, dealt_game(left=20))
    cell(page, ask_for_hint(page)[0]).click()
    expect(picked(page)).to_have_count(1)

    button(page, command).click()
    if command == "New game":
        abandon(page)

    expect(picked(page)).to_have_count(0)
    expect(ringed(page)).to_have_count(0)
