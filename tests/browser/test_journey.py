"""Journey: stones and the map."""

import re
from itertools import combinations

from playwright.sync_api import expect

from app.model.records import Records
from app.modes.journey.rules import STARS
from mahjong_connect import solve
from mahjong_connect.board import terrain, twins
from mahjong_connect.journey import COUNT, level
from tests.browser.harness import open_game
from tests.browser.player import (
    PHONE,
    cell,
    cells_of,
    click_pairs,
    expect_board,
    finish_animations,
    picked,
    press,
    rush_pairs,
    stat,
    stop_animations,
    text,
)
from tests.browser.scenes import open_saved

TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}


def earliest(find):
    """The first still level in which `find` finds something.

    Gives its number, the moves that lead there, and what was found.
    """
    for number in range(1, COUNT + 1):
        board = level(number).board
        moves = () if board.slide else solve(board).solution
        for made, move in enumerate(moves):
            if found := next(find(board), None):
                return number, moves[:made], found
            board = board.play(*move)
    raise AssertionError("no level has it")


def blocked_by_a_stone(board):
    ground = terrain(board)
    for pair in (pair for cells in twins(board).values() for pair in combinations(cells, 2)):
        if board.route(*pair) or ground.detour(*pair):
            continue
        if stones := board.stones.intersection(ground.nearest_blocked(*pair)[1]):
            yield pair, stones


def test_a_stone_is_named_and_shown_as_the_obstacle(new_context):
    number, moves, (pair, stones) = earliest(blocked_by_a_stone)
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


def test_the_map_opens_at_the_present_level_works_by_keyboard_and_leads_to_arcade(page):
    open_saved(page, address="#journey", records=Records({STARS.part: "3" * 137 + "21"}))
    sheet = page.get_by_role("dialog", name="Journey")
    expect_board(page, level(140).board)
    expect(stat(page, "stars")).to_have_text("414")

    press(page, "Map")
    present = sheet.locator("[aria-current=true]")
    expect(present).to_have_accessible_name("Level 140")
    expect(present).to_be_focused()
    expect(present).to_be_in_viewport(ratio=1)
    expect(sheet.locator("[data-command=level]")).to_have_count(300)
    expect(sheet.locator("[data-stars]")).to_have_count(139)
    for key, name in (
        ("Shift+Tab", "Arcade"),
        ("Tab", "Level 140"),
        ("End", "Level 300"),
        ("Shift+Tab", "Level 140"),
        ("ArrowDown", "Level 141"),
        ("ArrowUp", "Level 140"),
        ("ArrowLeft", "Level 139 · 1 star"),
        ("ArrowLeft", "Level 138 · airplane · 2 stars"),
    ):
        page.keyboard.press(key)
        expect(page.locator(":focus")).to_have_accessible_name(name)
        expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect_board(page, level(138).board)
    expect(sheet).to_be_hidden()

    press(page, "Map")
    press(sheet, "Arcade")
    expect(page).to_have_url(re.compile("#arcade$"))
