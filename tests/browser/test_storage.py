"""Storage that is blocked, full, shared or ten years old."""

import json
from itertools import product

import pytest
from mahjong_connect.records.totals import RECENT_WINS, REMEMBERED_GAMES, Kind, Record, Records
from playwright.sync_api import expect

from app.saves.document import EARLY_KEY, PREFIX
from app.words import faults
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.records.days import Days, days_in
from mahjong_connect.records.tally import Tally
from mahjong_connect.slides import SLIDES
from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    button,
    change_setting,
    choose,
    expect_figures,
    press,
    read_board,
    show_record,
    stat,
    take_a_pair,
    win,
)
from tests.browser.scenes import EASY, dealt_game, game_on, open_at, open_saved
from tests.browser.storage import (
    FILL,
    GAME,
    HISTORY,
    PICTURE,
    RECORDS,
    document,
    leave,
    stored,
    warnings,
)

BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError") },
})"""
# What an Android WebView does when storage is switched off.
REMOVE = 'Object.defineProperty(window, "localStorage", { value: null })'
LOG_WRITES = """{
    const { setItem } = Storage.prototype;
    window.writes = [];
    Storage.prototype.setItem = function (key, value) {
        writes.push(key);
        setItem.call(this, key, value);
    };
}"""


def play_on_after_one_warning(page):
    expect(warnings(page)).to_have_text([faults.cannot_save()])
    button(page, "Dismiss").click()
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
    show_record(page, "medium")
    expect_figures(page, "1", "1")


def test_storage_that_fills_up_in_mid_game_costs_only_the_picture(page):
    open_saved(page, dealt_game(left=5), records=HISTORY)
    page.wait_for_function("key => key in localStorage", arg=PICTURE)
    page.evaluate(FILL)
    win(page)
    expect(warnings(page)).to_have_count(0)
    assert document(page, RECORDS)["kinds"]["small/classic"]["streak"] == 3


def test_the_keys_of_other_apps_are_untouched(page):
    others = {"game": "{", "records": "[]", "mahjong-connect": "1", "mahjong-connect-2:game": "theirs"}
    leave(page)
    page.evaluate("items => { Object.assign(localStorage, items) }", others)
    open_game(page)
    win(page)
    change_setting(page, "Dark")
    press(page, "Reset records")
    press(page, "Reset everything")
    expect_figures(page, "0")
    leave(page)
    assert {key: value for key, value in stored(page).items() if not key.startswith(PREFIX)} == others


def test_lasting_storage_is_asked_for_after_a_first_win(page):
    page.add_init_script("window.asked = 0; StorageManager.prototype.persist = async () => ++asked < 0")
    open_saved(page, game_on(EASY))
    take_a_pair(page)
    assert page.evaluate("asked") == 0
    win(page)
    assert page.evaluate("asked") == 1
    button(page, "Next board").click()
    win(page)
    assert page.evaluate("asked") == 1


def ten_years():
    record = Record(Tally({"a": (5_556, 5_000)}), 120, 400, 61_000, 75_000, (345_678,) * RECENT_WINS)
    months = [f"{year}-{month:02}" for year in range(2026, 2036) for month in range(1, 13)]
    return Records(
        {Kind(*kind): record for kind in product(SIZES, STYLES, (None, *SLIDES))},
        Days({month: "c" * days_in(month) for month in months}),
        recorded=tuple(f"{number:016x}" for number in range(REMEMBERED_GAMES)),
    )


def test_ten_years_of_play_take_little_room_and_are_not_written_again_by_a_start_or_a_move(page):
    page.add_init_script(LOG_WRITES)
    open_at(page, "2035-12-31T12:00", dealt_game("large", left=70), records=ten_years(), millis=5_000)
    take_a_pair(page)
    assert set(page.evaluate("writes")) - {PICTURE, EARLY_KEY} == {GAME}

    expect(stat(page, "daily-streak")).to_have_text("3652")
    win(page)
    expect_figures(page, "5557", "5001")
    smallest_quota = 2_500_000  # characters
    assert len(json.dumps(stored(page))) < smallest_quota / 25
