"""Stored text that is damaged, or that a newer release wrote."""

import json
import re

import pytest
from playwright.sync_api import expect

from app.saves import game as game_format
from app.saves import records as records_format
from app.saves import settings as settings_format
from app.saves.fields import VERSION
from app.settings import Settings
from app.words import faults
from tests.browser.harness import reload_game
from tests.browser.player import (
    NEW_RECORD,
    button,
    change_setting,
    dealt_game,
    expect_figures,
    read_board,
    take_a_pair,
    win,
)
from tests.browser.storage import (
    GAME,
    HISTORY,
    HISTORY_FIGURES,
    RECORDS,
    SETTINGS,
    leave,
    open_with,
    stored,
    warnings,
)

PLAYED = dealt_game(left=25)
SOUND = {
    key: json.dumps({"version": VERSION, **fields})
    for key, fields in {
        GAME: game_format.write(game_format.SavedGame(PLAYED, 30_000, None)),
        RECORDS: records_format.write(HISTORY),
        SETTINGS: settings_format.write(Settings(size="small", theme="dark", sound=False)),
    }.items()
}
HUGE = "9" * 5_000
DEEP = "[" * 100_000 + "]" * 100_000
NOISE = "\0\uffff<script>🀄"


def cut(key, after):
    return SOUND[key][: SOUND[key].index(after) + len(after)]


def replaced(key, old, new):
    assert old in SOUND[key]
    return SOUND[key].replace(old, new, 1)


def names_of(*keys):
    return [faults.damaged(key.partition(":")[2]) for key in keys]


def open_damaged(page, key, damaged):
    """Open with one key damaged, and check what must hold whatever the damage."""
    open_with(page, {**SOUND, key: damaged})
    expect(warnings(page)).to_have_text(names_of(key))
    assert damaged in [text for name, text in stored(page).items() if name != key]
    if key != GAME:
        assert read_board(page) == PLAYED.board
    if key != RECORDS:
        expect_figures(page, *HISTORY_FIGURES)
    if key != SETTINGS:
        assert theme_and_sound(page) == ["dark", "off"]


def theme_and_sound(page):
    return [page.get_attribute("html", f"data-{name}") for name in ("theme", "sound")]


def cases(**by_name):
    return [pytest.param(*case, id=name) for name, case in by_name.items()]


@pytest.mark.parametrize(
    ("damaged", "moves_kept"),
    cases(
        cut_short=(cut(GAME, '"solution": [['), 5),
        wrong_type=(replaced(GAME, '"hints": 0', '"hints": "none"'), 5),
        illegal_move=(replaced(GAME, json.dumps([*sum(PLAYED.moves[3], ())]), "[0, 0, 0, 0]"), 3),
        absurd_number=(replaced(GAME, "30000", HUGE), 5),
        deep_nesting=(replaced(GAME, '"undone": []', f'"undone": {DEEP}'), 5),
    ),
)
def test_a_damaged_game_keeps_its_sound_moves(page, damaged, moves_kept):
    open_damaged(page, GAME, damaged)
    assert read_board(page) == PLAYED.position(moves_kept)
    win(page)


def test_a_game_with_nothing_sound_in_it_gives_way_to_a_new_one(page):
    open_damaged(page, GAME, NOISE)
    assert len(read_board(page).tiles) == 60


@pytest.mark.parametrize(
    ("damaged", "figures"),
    cases(
        cut_short=(cut(RECORDS, '"cw'), HISTORY_FIGURES),
        wrong_type=(replaced(RECORDS, "61000", '"fast"'), ("9", "7", "78%", "2", "4")),
        impossible_streak=(replaced(RECORDS, '"streak": 2', '"streak": 99'), ("9", "7", "78%", "4", "4")),
        absurd_number=(replaced(RECORDS, '"played": 9', f'"played": {HUGE}'), ("7", "7", "100%", "2", "4")),
        deep_nesting=(replaced(RECORDS, '"counted": []', f'"counted": {DEEP}'), HISTORY_FIGURES),
        noise=(NOISE, NEW_RECORD),
    ),
)
def test_damaged_records_keep_their_sound_figures(page, damaged, figures):
    open_damaged(page, RECORDS, damaged)
    expect_figures(page, *figures)


@pytest.mark.parametrize(
    ("damaged", "kept"),
    cases(
        cut_short=(cut(SETTINGS, '"sound": fa'), ["dark", "on"]),
        wrong_type=(replaced(SETTINGS, '"sound": false', '"sound": "no"'), ["dark", "on"]),
        unknown_choice=(replaced(SETTINGS, '"dark"', '"neon"'), ["system", "off"]),
        absurd_number=(replaced(SETTINGS, '"dark"', HUGE), ["system", "off"]),
        deep_nesting=(replaced(SETTINGS, '"dark"', DEEP), ["system", "off"]),
        empty=("", ["system", "on"]),
    ),
)
def test_damaged_settings_keep_their_sound_choices(page, damaged, kept):
    open_damaged(page, SETTINGS, damaged)
    assert theme_and_sound(page) == kept


def test_damage_is_told_once_and_later_damage_does_not_replace_what_was_set_aside(page):
    first = {key: text[:-5] for key, text in SOUND.items()}
    open_with(page, first)
    assert sorted(warnings(page).all_text_contents()) == sorted(names_of(*SOUND))
    button(page, "Dismiss").click()
    take_a_pair(page)
    expect(warnings(page)).to_have_count(0)
    reload_game(page)
    expect(warnings(page)).to_have_count(0)

    leave(page)
    open_with(page, {**stored(page), RECORDS: NOISE})
    expect(warnings(page)).to_have_text(names_of(RECORDS))
    assert {*first.values(), NOISE} <= set(stored(page).values())


@pytest.mark.parametrize("key", SOUND)
def test_what_a_newer_release_wrote_is_left_untouched(page, key):
    newer = json.dumps({**json.loads(SOUND[key]), "version": VERSION + 1, "novelty": [1, 2]})
    open_with(page, {**SOUND, key: newer})
    expect(warnings(page)).to_have_text([re.compile("newer version")])
    win(page)
    change_setting(page, "Light")
    leave(page)
    after = stored(page)
    assert after[key] == newer
    assert all(json.loads(after[other]) != json.loads(SOUND[other]) for other in SOUND)
