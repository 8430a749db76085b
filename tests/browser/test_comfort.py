"""Settings, keyboards, themes and tile sets."""

import re

from playwright.sync_api import expect

from mahjong_connect.board import twins
from mahjong_connect.tiles import FACES
from tests.browser.harness import reload_game
from tests.browser.player import (
    PHONE,
    cell,
    cells_of,
    change_setting,
    choose,
    expect_board,
    expect_tiles,
    hinted,
    picked,
    press,
    read_board,
    text,
)
from tests.browser.scenes import dealt_game, open_saved


def type_key(page, key, code, **modifiers):
    """A key as another layout reports it."""
    page.locator("body").dispatch_event("keydown", {"key": key, "code": code, **modifiers})


def is_dark(page):
    colour = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    return sum(map(int, re.findall(r"\d+", colour)[:3])) < 384


def test_twins_show_on_a_right_click(page):
    game = dealt_game()
    open_saved(page, game)
    first = twins(game.board)[game.board.tiles[0, 0]]
    highlighted = page.locator("[data-twin]")

    cell(page, first[0]).click(button="right")
    assert cells_of(highlighted) == tuple(first)
    expect(picked(page)).to_have_count(0)


def test_letter_keys_work_with_caps_lock_and_on_other_layouts_until_turned_off(page):
    open_saved(page, dealt_game(left=20))
    undo_keys = {
        "Caps Lock": ("U", "KeyU"),
        "Russian": ("г", "KeyU"),
        "Greek": ("θ", "KeyU"),
        "Hebrew": ("ו", "KeyU"),
        "Hindi": ("ह", "KeyU"),
        "Dvorak": ("u", "KeyF"),
    }

    for count, (layout, key) in enumerate(undo_keys.items(), start=1):
        type_key(page, *key)
        expect(text(page, "undos"), layout).to_have_text(f"{count} used")
    type_key(page, "я", "KeyZ", ctrlKey=True)
    expect(text(page, "undos")).to_have_text("7 used")

    # These are the browser's.
    type_key(page, "s", "KeyS", ctrlKey=True)
    type_key(page, "s", "KeyS", altKey=True)
    type_key(page, "р", "KeyH")
    expect(hinted(page)).to_have_count(2)
    expect(text(page, "shuffles")).to_have_text("3 left")

    board = read_board(page)
    change_setting(page, "Letter keys as shortcuts", on=False)
    for key in "snfup":
        page.keyboard.press(key)
    expect_board(page, board)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name=re.compile("Pause|Full screen"), pressed=True)).to_have_count(0)
    page.keyboard.press("Control+z")
    expect_tiles(page, len(board.tiles) + 2)
    page.keyboard.press("ArrowDown")
    expect(cell(page, (1, 0))).to_be_focused()


def test_the_theme_corner_marks_and_tile_set_can_be_chosen_on_a_phone(new_context):
    game = dealt_game("large")
    page = open_saved(new_context(**PHONE).new_page(), game)
    assert not is_dark(page)
    page.emulate_media(color_scheme="dark")
    assert is_dark(page)

    change_setting(page, "Light")
    assert not is_dark(page)

    page.emulate_media(color_scheme="light")
    change_setting(page, "Dark")
    assert is_dark(page)
    change_setting(page, "Automatic")
    assert not is_dark(page)

    heights = "marks => marks.map((mark) => mark.getBoundingClientRect().height)"

    for face in (face for face in FACES if face.endswith("m") or face in ("1z", "2z", "3z", "4z")):
        # About the capitals of an 11 px font.
        assert min(page.locator(f"[data-face='{face}'] .corner").evaluate_all(heights)) >= 7, face

    change_setting(page, "Numbers in the corners", on=False)
    expect(page.locator("[data-face] .corner").filter(visible=True)).to_have_count(0)

    tile, sets = cell(page, twins(game.board)["1m"][0]), page.get_by_role("group", name="Tiles")
    tile.click()
    choose(page, "Settings")
    expect(sets.locator("use[href^='#traditional']").first).to_be_visible()
    sets.locator("svg:has(use[href^='#bold'])").first.click()
    press(page, "Done")

    expect_board(page, game.board)
    expect(tile).to_have_accessible_name(re.compile("^Star.*picked"))
    reload_game(page)
    expect(tile.locator("use")).to_have_attribute("href", "#bold-1m")
    expect(tile.locator("use")).to_be_visible()
    choose(page, "Settings")
    expect(sets.get_by_label("Pictures")).to_be_checked()

    # iOS zooms in on a field with smaller text, and stays there.
    sizes = "fields => fields.map((field) => parseFloat(getComputedStyle(field).fontSize))"
    assert min(page.locator("select, textarea, [type=text]").evaluate_all(sizes)) >= 16
