"""Storage that is blocked, full, shared, cut off in mid-write or ten years old."""

import json

import pytest
from app.saves.slot import PREFIX
from mahjong_connect.days import Days, days_in
from playwright.sync_api import expect

from app.words import faults
from mahjong_connect.dealing.tiles import SIZES, STYLES
from mahjong_connect.records import RECENT_WINS, REMEMBERED_GAMES, Record, Records
from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    CROSSED,
    EASY,
    LAST_PAIR,
    abandon,
    button,
    change_setting,
    choose,
    click_pairs,
    dealt_game,
    expect_figures,
    game_on,
    open_at,
    open_saved,
    read_board,
    stat,
    take_a_pair,
    text,
    win,
)
from tests.browser.storage import GAME, HISTORY, HISTORY_FIGURES, RECORDS, leave, stored, warnings

BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError") },
})"""
# What an Android WebView does when storage is switched off.
REMOVE = 'Object.defineProperty(window, "localStorage", { value: null })'
FILL = """() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("another-app", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
LOG_WRITES = """{
    const { setItem } = Storage.prototype;
    window.writes = [];
    Storage.prototype.setItem = function (key, value) {
        writes.push([key, value.length]);
        setItem.call(this, key, value);
    };
}"""


def play_on_after_one_warning(page):
    expect(warnings(page)).to_have_text([faults.CANNOT_SAVE])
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
    choose(page, "Medium")
    abandon(page)
    expect_figures(page, "1", "1")


def test_storage_that_fills_up_in_mid_game_costs_only_the_preview(page):
    open_saved(page, dealt_game(left=5), records=HISTORY)
    page.evaluate(FILL)
    win(page)
    expect(warnings(page)).to_have_count(0)
    reload_game(page)
    expect_figures(page, "10", "8")


def test_the_keys_of_other_apps_are_untouched(page):
    others = {"game": "{", "records": "[]", "mahjong-connect": "1", "mahjong-connect-2:game": "theirs"}
    leave(page)
    page.evaluate("items => { Object.assign(localStorage, items) }", others)
    open_game(page)
    win(page)
    change_setting(page, "Dark")
    button(page, "Reset records").click()
    button(page, "Reset everything").click()
    expect_figures(page, "0")
    leave(page)
    assert {key: value for key, value in stored(page).items() if not key.startswith(PREFIX)} == others


def die_before_writing(page, key):
    """From the first write to this key on, nothing that the page writes arrives."""
    page.evaluate(
        """fatal => {
            const { setItem } = Storage.prototype;
            Storage.prototype.setItem = function (key, value) {
                window.dead ||= key === fatal;
                if (!window.dead) setItem.call(this, key, value);
            };
        }""",
        key,
    )


@pytest.mark.parametrize("won", [True, False], ids=["won", "lost"])
def test_a_crash_between_the_end_and_its_recording_counts_the_game_once(page, won):
    game = dealt_game(left=1) if won else game_on(CROSSED, shuffles=3)
    open_saved(page, game, records=HISTORY)
    before = stored(page)[RECORDS]
    die_before_writing(page, RECORDS)
    click_pairs(page, [game.solution[-1] if won else LAST_PAIR])
    expect(stat(page, "played")).to_have_text("10")
    assert stored(page)[RECORDS] == before

    for _ in range(2):
        reload_game(page)
        expect_figures(page, *(("10", "8", "80%", "3") if won else ("10", "7", "70%", "0")))


def test_a_crash_between_an_abandonment_and_the_next_save_counts_the_game_once(page):
    game = dealt_game(left=5)
    open_saved(page, game, records=HISTORY)
    expect_figures(page, *HISTORY_FIGURES)
    die_before_writing(page, GAME)
    button(page, "New game").click()
    abandon(page)

    reload_game(page)
    assert read_board(page) == game.board
    expect(text(page, "title")).to_contain_text("practice", ignore_case=True)
    win(page)
    expect_figures(page, "10", "7", "70%", "0")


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
    record = Record(5_556, 5_000, 120, 400, 61_000, 75_000, (345_678,) * RECENT_WINS)
    months = [f"{year}-{month:02}" for year in range(2026, 2036) for month in range(1, 13)]
    return Records(
        {(size, style): record for size in SIZES for style in STYLES},
        Days({month: "c" * days_in(month) for month in months}),
        tuple(f"{number:016x}" for number in range(REMEMBERED_GAMES)),
    )


def test_ten_years_of_play_take_little_room_and_add_nothing_to_a_start_or_a_move(new_context):
    game, writes = dealt_game("large", left=70), []
    for records in (None, ten_years()):
        page = new_context().new_page()
        page.add_init_script(LOG_WRITES)
        open_at(page, "2035-12-31T12:00", game, records=records, millis=5_000)
        click_pairs(page, game.solution[2:4])
        writes.append(page.evaluate("writes"))
    assert GAME in dict(writes[0])
    assert writes[1] == writes[0]

    expect(stat(page, "daily-streak")).to_have_text("3652")
    win(page)
    expect_figures(page, "5557", "5001")
    smallest_quota = 2_500_000  # characters
    assert len(json.dumps(stored(page))) < smallest_quota / 25
