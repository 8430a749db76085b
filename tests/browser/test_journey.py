"""Journey: from level to level, stones, blunders and the map."""

import re
from itertools import combinations

from playwright.sync_api import expect

from app.modes.journey import Journey
from app.saves.records import Records
from mahjong_connect import solve
from mahjong_connect.board import terrain, twins
from mahjong_connect.journey import COUNT, level, stuck_after
from tests.browser.harness import clear_http_cache, open_game, reload_game, wait_until_offline_ready
from tests.browser.player import (
    PHONE,
    abandon,
    announcement,
    button,
    cell,
    cells_of,
    click_pairs,
    expect_board,
    finish_animations,
    paste_link,
    picked,
    press,
    rush_pairs,
    stat,
    stop_animations,
    tab_button,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import open_saved
from tests.browser.storage import warnings

TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}


def earliest(find, after=0):
    """The first still level in which `find` finds something.

    Gives its number, the moves that lead there, the board then, and what was found.
    """
    for number in range(after + 1, COUNT + 1):
        board = level(number).board
        moves = () if board.slide else solve(board).solution
        for made, move in enumerate(moves):
            if found := next(find(board), None):
                return number, moves[:made], board, found
            board = board.play(*move)
    raise AssertionError("no level has it")


def blocked_by_a_stone(board):
    ground = terrain(board)
    for pair in (pair for cells in twins(board).values() for pair in combinations(cells, 2)):
        if board.route(*pair) or ground.detour(*pair):
            continue
        if stones := board.stones.intersection(ground.nearest_blocked(*pair)[1]):
            yield pair, stones


def blunders(board):
    return (pair for pair in board.pairs() if stuck_after(board, pair))


def test_levels_follow_each_other_by_one_tap_also_offline_and_after_a_reload(new_context, server):
    page = open_game(new_context(**TALL_PHONE).new_page())
    card = page.locator("#ending")

    tab_button(page, "Journey").tap()
    expect_board(page, level(1).board)
    expect(page).to_have_url(re.compile("#level=1$"))
    expect(page.get_by_role("timer")).to_be_hidden()
    expect(button(page, "Shuffle")).to_be_hidden()
    assert cell(page, (0, 0)).bounding_box()["width"] >= 48
    expect(stat(page, "stars")).to_have_text("0")
    win(page)
    expect(card).to_contain_text("Level 1 cleared")
    expect(card.get_by_role("img")).to_have_accessible_name("3 stars")
    expect(stat(page, "stars")).to_have_text("3")

    button(card, "Next level").tap()
    expect_board(page, level(2).board)
    begun = level(2).board.play(*take_a_pair(page))
    wait_until_offline_ready(page)
    server.stop()
    clear_http_cache(page)
    reload_game(page)
    expect_board(page, begun)
    expect(stat(page, "stars")).to_have_text("3")

    for bad in ("0", str(COUNT + 1), "two"):
        paste_link(page, f"#level={bad}")
        expect(warnings(page)).to_contain_text(f"There is no level “{bad}”. They go from 1 to {COUNT}.")
        expect_board(page, begun)
    paste_link(page, f"#level={COUNT}")
    abandon(page)
    expect_board(page, level(COUNT).board)
    expect(warnings(page)).to_have_count(0)


def test_a_stone_is_named_and_shown_as_the_obstacle_and_a_blunder_is_taken_back_by_one_tap(new_context):
    number, moves, board, (pair, stones) = earliest(blocked_by_a_stone)
    page = open_game(new_context(**TALL_PHONE).new_page(), f"#level={number}")
    status, (row, col) = text(page, "status"), min(stones)
    expect_board(page, level(number).board)
    expect(status).to_contain_text("Stones never leave")
    expect(page.locator("[data-stone][data-face]")).to_have_count(0)
    expect(cell(page, (row, col))).to_have_accessible_name(f"Stone, row {row + 1}, column {col + 1}")
    cell(page, (row, col)).tap()
    expect(picked(page)).to_have_count(0)

    rush_pairs(page, moves)
    finish_animations(page)
    stop_animations(page)
    click_pairs(page, [pair])
    expect(status).to_have_text("A stone is in the way.")
    assert set(cells_of(page.locator("[data-stone][data-blocker]"))) == stones
    page.keyboard.press("Escape")
    win(page)

    number, moves, board, blunder = earliest(blunders, after=number)
    paste_link(page, f"#level={number}")
    rush_pairs(page, [*moves, blunder])
    expect(status).to_contain_text("the highlighted tiles can never join")
    expect(announcement(page)).to_contain_text("the highlighted tiles can never join")
    assert set(cells_of(page.locator("[data-highlighted]"))) == stuck_after(board, blunder)
    rush_pairs(page, [[min(board.play(*blunder).tiles)]])
    expect(picked(page)).to_have_count(0)

    button(page, "Take it back").tap()
    expect_board(page, board)
    expect(page.locator("[data-highlighted]")).to_have_count(0)
    win(page)
    expect(page.locator("#ending").get_by_role("img")).to_have_accessible_name("2 stars")


def test_the_map_opens_at_the_present_level_works_by_keyboard_and_leads_to_arcade(page):
    open_saved(page, address="#journey", records=Records({Journey.part: "3" * 137 + "21"}))
    sheet, card = page.get_by_role("dialog", name="Journey"), page.locator("#ending")
    expect_board(page, level(140).board)
    expect(stat(page, "stars")).to_have_text("414")

    press(page, "Map")
    present = sheet.locator("[aria-current=true]")
    expect(present).to_have_accessible_name("Level 140")
    expect(present).to_be_focused()
    expect(present).to_be_in_viewport(ratio=1)
    expect(sheet.locator("[data-command=level]")).to_have_count(COUNT)
    expect(sheet.locator("[data-stars]")).to_have_count(139)
    for key, name in (
        ("Tab", "Arcade: against the clock"),
        ("Shift+Tab", "Level 140"),
        ("End", "Level 300"),
        ("Shift+Tab", "Level 140"),
        ("ArrowDown", "Level 145"),
        ("ArrowUp", "Level 140"),
        ("ArrowLeft", "Level 139 · 1 star"),
        ("ArrowLeft", "Level 138 · 2 stars"),
    ):
        page.keyboard.press(key)
        expect(page.locator(":focus")).to_have_accessible_name(name)
        expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect_board(page, level(138).board)
    expect(sheet).to_be_hidden()

    paste_link(page, "#level=140")
    win(page)
    expect(card).to_contain_text("Chapter 14 complete!")
    expect(stat(page, "stars")).to_have_text("417")
    press(card, "Map")
    expect(present).to_have_accessible_name("Level 141")

    expect(button(sheet, "Arcade")).to_be_in_viewport(ratio=1)
    press(sheet, "Arcade")
    expect(page).to_have_url(re.compile("#arcade$"))
    expect(stat(page, "level")).to_have_text("1")
    tab_button(page, "Journey").press("Enter")
    expect_board(page, level(141).board)
