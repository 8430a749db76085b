"""Export and import, with real files and dialogs. tests/app/test_import.py has the rules of merging."""

import json

from playwright.sync_api import expect

from tests.browser.player import PHONE, expect_figures, press, read_board, stat, win
from tests.browser.scenes import dealt_game, open_saved
from tests.browser.storage import (
    FIXTURES,
    HISTORY,
    RECORDS,
    SETTINGS,
    export,
    offer,
    open_with,
    recorded,
    stored,
)


def confirm_button(page):
    return page.locator("[data-command=confirm-import]")


def kept(page):
    items = stored(page)
    return items.get(RECORDS), items.get(SETTINGS)


def test_statistics_move_to_a_phone_and_join_what_release_1_kept_there(new_context):
    laptop, phone = new_context().new_page(), new_context(**PHONE).new_page()
    open_saved(laptop, dealt_game(left=1), records=HISTORY, millis=90_000, theme="light")
    win(laptop)
    press(laptop, "Journey")
    win(laptop)
    file = export(laptop)

    open_with(phone, recorded("version-1/storage"))
    board, before = read_board(phone), kept(phone)
    plan = offer(phone, file)
    for phrase in ("Small · Played: 14 · Won: 11", "3 days", "3 stars", "Theme"):
        expect(plan).to_contain_text(phrase)
    press(plan, "Close")
    assert kept(phone) == before

    offer(phone, file)
    confirm_button(phone).press("Enter")
    expect(phone.locator(".toast")).to_contain_text("The file is imported.")
    expect(phone.locator(".toast").get_by_text("imported")).to_be_in_viewport(ratio=0.9)
    expect(phone.locator("html")).to_have_attribute("data-theme", "light")
    expect_figures(phone, "14", "11")
    expect(stat(phone, "stars")).to_have_text("3")
    assert read_board(phone) == board

    imported = kept(phone)
    for other, answer in [
        (file.decode().encode("utf-16"), "here already"),
        (b"[" * 500_000, "not a Mahjong Connect export"),
        (file.replace(b"small/classic", b"<img src=x>"), "<img src=x>"),
        (file + b" " * 5_000_000, "too large"),
    ]:
        dialog = offer(phone, other)
        expect(dialog).to_contain_text(answer)
        expect(confirm_button(phone)).to_be_hidden()
        press(dialog, "Close")
        assert kept(phone) == imported, answer

    # Nothing tells whether this file of release 1 holds the games that are here.
    doubtful = json.loads((FIXTURES / "version-1/export.json").read_bytes())
    doubtful["records"]["counted"] = ["1"]
    plan = offer(phone, json.dumps(doubtful).encode())
    expect(plan).to_contain_text("Played: 18")
    plan.get_by_label("They are the same").check()
    expect(plan).not_to_contain_text("Played: 18")
    confirm_button(phone).press("Enter")
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    expect_figures(phone, "14", "11")
