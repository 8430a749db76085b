"""Data from an older release opens whole, and data from a newer one is left alone."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mahjong_connect.records.totals import Kind

from app.saves.fields import count
from app.saves.format import Format
from app.settings import Settings
from app.words import faults
from mahjong_connect.records.days import Score
from tests.app import veteran
from tests.app.fakes import GAME, RECORDS, SETTINGS, VERSION_1, FakePlatform, Tab
from tests.app.spoiling import damaged

SMALL = Kind("small", "classic")


def release_1(name="storage.json"):
    return json.loads((VERSION_1 / name).read_text())


def figures(record):
    return {"played": record.games.played, "won": record.games.won} | {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in vars(record).items()
        if name != "games"
    }


@pytest.mark.parametrize("name", ["storage.json", "storage-challenge.json"])
def test_format_1_opens_whole_and_stays_so_once_it_is_written_again(name):
    old = {key: json.loads(text) for key, text in release_1(name).items()}
    tab = Tab(FakePlatform(release_1(name)))
    for document in (tab.modes.classic.document, tab.store.records, tab.store.settings):
        document.save(document.value)
    written = {key: json.loads(text) for key, text in tab.platform.stored.items()}
    tab = Tab(tab.platform)
    assert tab.store.warnings == []
    assert {"/".join(kind[:2]): figures(tab.records.of(kind)) for kind in tab.records.kinds} == old[RECORDS][
        "kinds"
    ]
    assert (tab.records.days.months, list(tab.records.recorded)) == (
        old[RECORDS]["days"],
        old[RECORDS]["counted"],
    )
    assert old[SETTINGS] | {"version": 2} == {name: written[SETTINGS][name] for name in old[SETTINGS]}
    kept = old[GAME].keys() - {"version", "challenge", "solution"}
    assert {name: written[GAME][name] for name in kept} == {name: old[GAME][name] for name in kept}
    assert tab.game.verdict.status == "clearable"


def test_a_format_1_challenge_keeps_its_score():
    tab = Tab(FakePlatform(release_1("storage-challenge.json")))
    assert tab.state.round.challenge == Score(100_000, left=0, hints=2, shuffles=1)


def test_a_format_1_game_can_be_finished_and_adds_to_its_record():
    tab = Tab(FakePlatform(release_1()))
    assert "tutorial" not in tab.scene.shown
    tab.win()
    tab.idle()
    record = tab.reloaded().records.of(SMALL)
    assert (record.games.played, record.games.won, record.streak) == (5, 4, 2)


def test_release_1_in_another_tab_finds_nothing_of_ours_that_it_would_write_to():
    """It leaves alone whatever has a higher version than 1, and knows only these three keys."""
    assert all(json.loads(veteran.stored()[key])["version"] > 1 for key in (GAME, RECORDS, SETTINGS))


def test_a_game_that_release_1_plays_in_another_tab_is_taken_in_and_counted_once():
    platform = FakePlatform(release_1())
    tab = Tab(platform)
    before = tab.export()
    assert platform.stored == release_1()
    platform.stored |= release_1("storage-challenge.json")
    tab.restore(before)
    assert (tab.state.round.challenge.hints, tab.records.of(SMALL).games.played) == (2, 5)


@pytest.mark.parametrize("key", [GAME, RECORDS, SETTINGS])
@settings(max_examples=40)
@given(data=st.data())
def test_damaged_format_1_migrates_to_something_sound(key, data):
    platform = FakePlatform(release_1() | {key: data.draw(damaged(release_1()[key]))})
    tab = Tab(platform)
    tab.do("hint")
    assert tab.restore(tab.export()) or tab.store.warnings == [faults.newer(key.split(":")[1])]
    assert faults.damaged(key.split(":")[1]) not in Tab(platform).store.warnings


@pytest.mark.parametrize("name", vars(Settings()))
def test_a_setting_that_is_missing_is_new_and_not_damage(name):
    stored = json.loads(veteran.stored()[SETTINGS])
    del stored[name]
    tab = Tab(FakePlatform({SETTINGS: json.dumps(stored)}))
    expected = replace(veteran.documents()[SETTINGS], **{name: getattr(Settings(), name)})
    assert (tab.settings, tab.store.warnings) == (expected, [])


@pytest.mark.parametrize(("version", "value"), [(1, 70), (2, 60), (3, 6)])
def test_migrations_run_in_order_from_the_stored_version(version, value):
    steps = (lambda old: {"n": old["n"] + 1}, lambda old: {"n": old["n"] * 10})
    form = Format(lambda fields: fields.get("n", count), lambda n: {"n": n}, steps)
    assert form.load({"version": float(version), "n": 6.0}, []) == value


@pytest.mark.parametrize("name", ["game", "arcade", "puzzles", "records", "settings", "mistakes"])
def test_data_from_a_newer_version_is_left_untouched(name):
    key, newer = f"mahjong-connect:{name}", '{"version": 3, "shape": "new"}'
    tab = Tab(FakePlatform(veteran.stored() | {key: newer}))
    for door in ("arcade", "puzzles", "classic"):
        tab.press(door, "new-game", "abandon")
        tab.win()
    tab.choose(size="large", style="tricky")
    tab.get_stuck()
    tab.idle()
    assert (tab.platform.stored[key], tab.store.warnings) == (newer, [faults.newer(name)])
