"""Export, import and reset of the records and settings."""

import json

from mahjong_connect.records.totals import Record, Records
from playwright.sync_api import expect

from app.saves import backup
from app.settings import Settings
from mahjong_connect.records.days import Days
from mahjong_connect.records.tally import Tally
from tests.browser.harness import reload_game
from tests.browser.player import NEW_RECORD, PHONE, expect_figures, press, read_board, stat, win
from tests.browser.scenes import dealt_game, open_at, open_saved
from tests.browser.storage import (
    FILL,
    FIXTURES,
    HISTORY,
    HISTORY_FIGURES,
    PICTURE,
    RECORDS,
    SETTINGS,
    SMALL,
    export,
    offer,
    open_with,
    recorded,
    stored,
)

EXPORT = backup.write(backup.Backup(HISTORY, Settings(size="small", theme="dark")))


def confirm_button(page):
    return page.locator("[data-command=confirm-import]")


def expect_outcome(page, words):
    outcome = page.locator("#statistics").get_by_role("status")
    expect(outcome).to_contain_text(words)
    expect(outcome).to_be_in_viewport(ratio=0.9)


def reset(page, answer):
    press(page, "Reset records")
    press(page.get_by_role("dialog"), answer)


def kept(page):
    items = stored(page)
    return items.get(RECORDS), items.get(SETTINGS)


def test_a_long_streak_moves_to_a_new_phone_and_joins_what_was_played_there(new_context):
    records = Records(
        {SMALL: Record(Tally({"old": (400, 380)}), 365, 365, 61_000, 75_000, (61_000,))},
        Days({"2030-01": "c" * 31, "2030-02": "w" * 9 + "." * 19}),
    )
    old, new = new_context().new_page(), new_context(**PHONE).new_page()
    open_at(old, "2030-02-10T12:00", dealt_game(left=1), records=records, millis=90_000, theme="dark")
    win(old)
    file = export(old)

    open_at(new, "2030-02-10T13:00", dealt_game(), records=Records({SMALL: Record(Tally({"new": (3, 0)}))}))
    board, before = read_board(new), kept(new)
    plan = offer(new, file)
    for phrase in ("Small", "404 played", "streak 366", "40 days", "theme"):
        expect(plan).to_contain_text(phrase)
    press(plan, "Close")
    assert kept(new) == before

    offer(new, file)
    confirm_button(new).click()
    expect_outcome(new, "Records and settings imported")
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    assert read_board(new) == board
    imported = kept(new)

    expect(offer(new, file)).to_contain_text("already")
    expect(confirm_button(new)).to_be_hidden()
    assert kept(new) == imported

    reload_game(new)
    expect_figures(new, "404", "381", "94%", "366", "366", "1:01")
    expect(stat(new, "daily-streak")).to_have_text("40")


def test_an_import_that_storage_has_no_room_for_says_so(page):
    open_saved(page, dealt_game())
    expect(page.locator("#statistics")).to_contain_text("On an iPhone or iPad that app starts empty")
    page.wait_for_function("key => key in localStorage", arg=PICTURE)
    page.evaluate("key => localStorage.removeItem(key)", PICTURE)
    page.evaluate(FILL)

    offer(page, EXPORT.encode())
    confirm_button(page).click()

    expect_outcome(page, "for this tab only")
    expect_figures(page, *HISTORY_FIGURES)
    assert RECORDS not in stored(page)


def test_an_export_of_release_1_that_may_be_the_same_history_is_asked_about(page):
    open_with(page, recorded("version-1/storage"))
    same = json.loads((FIXTURES / "version-1/export.json").read_bytes())
    expect(offer(page, json.dumps(same).encode())).to_contain_text("already")
    press(page, "Close")

    for ids, answer, played in ((["1"], "They are the same", "4"), (["2"], "Add them", "8")):
        other = same | {"records": same["records"] | {"counted": ids}}
        offer(page, json.dumps(other).encode()).get_by_label(answer).check()
        confirm_button(page).press("Enter")
        expect_figures(page, played)


def test_a_bad_file_is_refused_by_cause_and_changes_nothing(page):
    open_saved(page, dealt_game(), records=HISTORY)
    before = kept(page)
    # A sound file that was turned down must not be what a later dialog confirms.
    press(offer(page, EXPORT.encode("utf-16")), "Close")
    for file, cause in [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not JSON"),
        (b"[" * 500_000, "not a Mahjong Connect export"),
        (EXPORT[:-40].encode(), "cut short"),
        (EXPORT.replace("small/classic", "<img src=x>").encode(), "<img src=x>"),
        (EXPORT.encode() + b" " * 20_000_000, "too large"),
    ]:
        refusal = offer(page, file)
        expect(refusal).to_contain_text(cause)
        expect(confirm_button(page)).to_be_hidden()
        press(refusal, "Close")
        assert kept(page) == before, cause


def test_a_reset_asks_first_and_spares_the_game_and_the_settings(page):
    open_saved(page, dealt_game(left=3), records=HISTORY, theme="dark")
    win(page)
    expect(page.locator("#ending")).to_contain_text("New best time")
    board, before = read_board(page), kept(page)
    reset(page, "Keep")
    press(page, "Reset records")
    page.keyboard.press("Escape")
    assert kept(page) == before

    reset(page, "Reset everything")
    expect_outcome(page, "Records reset")
    expect(page.locator("#ending")).not_to_contain_text("New best time")
    expect_figures(page, *NEW_RECORD)
    expect(stat(page, "best-daily-streak")).to_have_text("0")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert read_board(page) == board
