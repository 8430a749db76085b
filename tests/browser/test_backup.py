"""Export, import and reset of the records and settings."""

import json

import pytest
from mahjong_connect.days import Days
from playwright.sync_api import expect

from app.saves import backup
from app.settings import Settings
from mahjong_connect.records import Record, Records
from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    NEW_RECORD,
    button,
    choose,
    dealt_game,
    expect_figures,
    open_at,
    open_saved,
    read_board,
    stat,
    win,
)
from tests.browser.storage import HISTORY, HISTORY_FIGURES, RECORDS, SETTINGS, export, offer, stored

EXPORT = backup.write(backup.Backup(HISTORY, Settings(size="small", theme="dark")))


def confirm_button(page):
    return page.locator("[data-command=confirm-import]")


def reset(page, answer):
    button(page, "Reset records").click()
    button(page.get_by_role("dialog"), answer).click()


def kept(page):
    items = stored(page)
    return items.get(RECORDS), items.get(SETTINGS)


def edited(**fields):
    return json.dumps({**json.loads(EXPORT), **fields}).encode()


def test_a_long_streak_moves_to_a_fresh_profile(new_context):
    records = Records(
        {("small", "classic"): Record(400, 380, 365, 365, 61_000, 75_000, (61_000,))},
        Days({"2030-01": "c" * 31, "2030-02": "w" * 9 + "." * 19}),
    )
    old, new = new_context().new_page(), new_context().new_page()
    open_at(old, "2030-02-10T12:00", dealt_game(left=1), records=records, millis=90_000, theme="dark")
    win(old)
    file = export(old)

    open_at(new, "2030-02-10T13:00")
    board, before = read_board(new), kept(new)
    plan = offer(new, file)
    for phrase in ("Small", "401 played", "streak 366", "40 days", "theme"):
        expect(plan).to_contain_text(phrase)
    button(plan, "Close").click()
    assert kept(new) == before

    offer(new, file)
    confirm_button(new).click()
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    assert read_board(new) == board
    imported = kept(new)

    expect(offer(new, file)).to_contain_text("already")
    expect(confirm_button(new)).to_be_hidden()
    assert kept(new) == imported

    reload_game(new)
    choose(new, "Small")
    expect_figures(new, "401", "381", "95%", "366", "366", "1:01")
    expect(stat(new, "daily-streak")).to_have_text("40")


def test_an_old_export_takes_nothing_from_newer_records(page):
    open_saved(page, dealt_game(left=1), records=HISTORY, millis=90_000)
    file = export(page)
    win(page)
    expect(offer(page, file)).to_contain_text("already")
    expect_figures(page, "10", "8")


def test_files_that_an_editor_saved_again_are_read(page):
    open_saved(page, dealt_game())
    for name, file in {
        "BOM": EXPORT.encode("utf-8-sig"),
        "CRLF": EXPORT.replace("\n", "\r\n").encode(),
        "UTF-16": EXPORT.encode("utf-16"),
        "UTF-16 big-endian": f"\ufeff{EXPORT}".encode("utf-16-be"),
        "re-indented": json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True).encode(),
    }.items():
        expect(offer(page, file), name).to_contain_text("9 played")
        confirm_button(page).click()
        expect_figures(page, *HISTORY_FIGURES)
        reset(page, "Reset everything")
        expect_figures(page, *NEW_RECORD)


def test_a_bad_file_is_refused_by_cause_and_changes_nothing(page):
    open_saved(page, dealt_game(), records=Records({("small", "classic"): Record(1)}))
    before = kept(page)
    # A sound file that was turned down must not be what a later dialog confirms.
    button(offer(page, EXPORT.encode()), "Close").click()
    for file, cause in [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not JSON"),
        (b"Dear diary", "not a Mahjong Connect export"),
        (edited(app="sudoku"), "not a Mahjong Connect export"),
        (b"[" * 500_000, "not a Mahjong Connect export"),
        (EXPORT[:-40].encode(), "cut short"),
        (EXPORT.replace('"played": 9', '"played": -9').encode(), "played"),
        (edited(settings=[]), "settings"),
        (edited(version=2_000), "newer version"),
        (EXPORT.encode() + b" " * 20_000_000, "too large"),
    ]:
        refusal = offer(page, file)
        expect(refusal).to_contain_text(cause)
        expect(confirm_button(page)).to_be_hidden()
        button(refusal, "Close").click()
        assert kept(page) == before, cause


def test_markup_in_a_file_stays_text(page):
    markup = "<img src=x onerror=alert(1)>"
    open_game(page)
    refusal = offer(page, EXPORT.replace("small/classic", markup).encode())
    expect(refusal).to_contain_text(markup)
    expect(refusal.locator("img")).to_have_count(0)


@pytest.mark.parametrize("finished", [False, True], ids=["in mid-game", "after a win"])
def test_a_reset_asks_first_and_spares_the_game_and_the_settings(page, finished):
    open_saved(page, dealt_game(left=3), records=HISTORY, theme="dark")
    if finished:
        win(page)
    board, before = read_board(page), kept(page)
    reset(page, "Keep")
    button(page, "Reset records").click()
    page.keyboard.press("Escape")
    assert kept(page) == before

    reset(page, "Reset everything")
    expect_figures(page, *NEW_RECORD)
    reload_game(page)
    expect_figures(page, *NEW_RECORD)
    expect(stat(page, "best-daily-streak")).to_have_text("0")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert read_board(page) == board
