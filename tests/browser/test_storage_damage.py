"""Stored text that is damaged, or that a newer release wrote. tests/app goes through the kinds of damage."""

import json
import re

from app.round import Round
from playwright.sync_api import expect

from app.saves import game, records, settings
from app.settings import Settings
from app.words import faults
from tests.browser.harness import reload_game
from tests.browser.player import change_setting, expect_figures, expect_tiles, read_board, take_a_pair, win
from tests.browser.scenes import dealt_game
from tests.browser.storage import (
    GAME,
    HISTORY,
    HISTORY_FIGURES,
    RECORDS,
    SETTINGS,
    documents,
    leave,
    open_with,
    warnings,
)

PLAYED = dealt_game(left=25)
SOUND = {
    GAME: game.FORMAT.dump(Round(PLAYED, 30_000)),
    RECORDS: records.FORMAT.dump(HISTORY),
    SETTINGS: settings.FORMAT.dump(Settings(size="small", theme="dark")),
}
# These could overflow the browser's own stack, or stall its Python.
DEEP = "[" * 100_000 + "]" * 100_000
HUGE = "9" * 5_000


def expect_a_warning_for_each(page):
    expect(warnings(page)).to_have_count(len(SOUND))
    assert set(warnings(page).all_text_contents()) == {faults.damaged(key.partition(":")[2]) for key in SOUND}


def test_damage_is_told_once_and_set_aside_and_what_is_sound_is_kept(page):
    damaged = {
        GAME: json.dumps(SOUND[GAME]).replace('"undone": []', f'"undone": {DEEP}'),
        RECORDS: json.dumps(SOUND[RECORDS])[:-5],
        SETTINGS: json.dumps(SOUND[SETTINGS]).replace('"traditional"', HUGE),
    }
    open_with(page, damaged)

    expect_a_warning_for_each(page)
    assert read_board(page) == PLAYED.board
    expect_figures(page, *HISTORY_FIGURES)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    reload_game(page)
    expect(warnings(page)).to_have_count(0)
    assert set(damaged.values()) <= set(documents(page).values())


def test_storage_with_nothing_sound_in_it_gives_way_to_a_new_game(page):
    open_with(page, dict.fromkeys(SOUND, "\0\uffff<script>🀄"))

    expect_a_warning_for_each(page)
    take_a_pair(page)
    expect_tiles(page, 110)


def test_what_a_newer_release_wrote_is_left_untouched(page):
    newer = {key: json.dumps(sound | {"version": sound["version"] + 1}) for key, sound in SOUND.items()}
    open_with(page, newer)
    expect(warnings(page)).to_have_text([re.compile("newer version")] * len(newer))

    win(page)
    change_setting(page, "Light")
    leave(page)

    assert documents(page) == newer
