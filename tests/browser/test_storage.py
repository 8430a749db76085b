"""The browser's own storage: blocked, full, damaged or shared. tests/app goes through the cases."""

import pytest
from playwright.sync_api import expect

from app.saves.document import CANNOT_SAVE, PREFIX
from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    NEW_RECORD,
    choose,
    command,
    expect_figures,
    press,
    read_board,
    show_record,
    take_a_pair,
    win,
)
from tests.browser.scenes import EASY, dealt_game, game_on, open_saved, stored_items
from tests.browser.storage import (
    FILL,
    GAME,
    HISTORY,
    HISTORY_FIGURES,
    RECORDS,
    SETTINGS,
    documents,
    leave,
    open_with,
    stored,
    warnings,
)

BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError") },
})"""
# What an Android WebView does when storage is switched off.
REMOVE = 'Object.defineProperty(window, "localStorage", { value: null })'
# These could overflow the browser's own stack, or stall its Python.
DEEP = "[" * 100_000 + "]" * 100_000
HUGE = "9" * 5_000


def play_on_after_one_warning(page):
    expect(warnings(page)).to_have_text([CANNOT_SAVE])
    command(page, "dismiss").press("Enter")
    win(page)
    expect_figures(page, "1", "1", "100%", "1", "1")
    choose(page, "Small")
    take_a_pair(page)
    expect(warnings(page)).to_have_count(0)


@pytest.mark.parametrize("script", [BLOCK, REMOVE], ids=["throws", "null"])
def test_with_storage_blocked_the_game_plays_from_memory(page, script):
    page.add_init_script(script)
    open_game(page)
    play_on_after_one_warning(page)


def test_with_storage_full_the_game_plays_from_memory_and_saves_once_there_is_room(page):
    leave(page)
    page.evaluate(FILL)
    open_game(page)
    play_on_after_one_warning(page)
    assert list(stored(page)) == ["another-app"]

    page.evaluate("localStorage.removeItem('another-app')")
    take_a_pair(page)
    board = read_board(page)
    reload_game(page)
    assert read_board(page) == board
    page.locator("#statistics").scroll_into_view_if_needed()
    show_record(page, "medium/classic")
    expect_figures(page, "1", "1")


def test_damage_is_told_once_and_set_aside_and_the_rest_is_kept(page):
    game = dealt_game(left=25, millis=30_000)
    items = stored_items(game, records=HISTORY, theme="dark")
    damaged = {
        GAME: items[GAME].replace('"undone":[]', f'"undone":{DEEP}'),
        RECORDS: items[RECORDS][:-5],
        SETTINGS: items[SETTINGS].replace('"traditional"', HUGE),
        PREFIX + "last": "\0\uffff<script>🀄",
    }
    open_with(page, damaged)

    expect(warnings(page)).to_have_text(["Some saved data was damaged. The rest is safe."])
    assert read_board(page) == game.board
    expect_figures(page, *HISTORY_FIGURES)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert set(damaged.values()) <= set(documents(page).values())


def test_a_win_asks_once_for_lasting_storage_and_a_reset_spares_other_apps(page):
    others = {"game": "{", "records": "[]", "mahjong-connect": "1", "mahjong-connect-2:game": "theirs"}
    leave(page)
    page.evaluate("items => { Object.assign(localStorage, items) }", others)
    page.add_init_script("window.asked = 0; StorageManager.prototype.persist = async () => ++asked < 0")
    open_saved(page, game_on(EASY))
    take_a_pair(page)
    assert page.evaluate("asked") == 0
    win(page)
    press(page, "New game")
    win(page)
    expect_figures(page, "2")
    assert page.evaluate("asked") == 1

    press(page, "Reset")
    press(page.get_by_role("dialog"), "Reset everything")
    expect_figures(page, *NEW_RECORD)
    leave(page)
    assert {key: value for key, value in stored(page).items() if not key.startswith(PREFIX)} == others
