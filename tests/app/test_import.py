"""Importing is a true union."""

import json
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mahjong_connect.records.totals import Kind

from app.saves import backup
from app.saves.backup import Backup
from app.words import statistics
from app.words.names import Viewpoint
from mahjong_connect.records.days import CLEAN, Score
from tests.app import veteran
from tests.app.fakes import A_DAY, RECORDS, SETTINGS, FakePlatform, Tab

MEDIUM = Kind("medium", "classic")
IDS = map("game{}".format, count())


def played(tab, games, won, day=None):
    for at in range(games):
        score = Score(90_000, left=0 if at < won else 2, hints=0, shuffles=0)
        tab.store.records.save(tab.records.after_game(next(IDS), MEDIUM, score, day))
    return tab


def device(games=0, won=0, seed=0):
    return played(Tab(FakePlatform(seed=seed)), games, won)


def tally(tab):
    games = tab.records.of(MEDIUM).games
    return games.played, games.won


def format_1(games, won, ids):
    """Records as release 1 kept them."""
    record = {"played": games, "won": won, "streak": 0, "best_streak": 1, "recent_millis": []}
    record |= {"best_millis": 90_000, "best_clean_millis": None}
    return {"counted": ids, "kinds": {"medium/classic": record}, "days": {}}


def old_device(*history):
    return Tab(FakePlatform({RECORDS: json.dumps({"version": 1, **format_1(*history)})}))


def old_file(*history):
    export = {"app": "mahjong-connect", "version": 1, "records": format_1(*history), "settings": {}}
    return json.dumps(export).encode()


def is_doubtful(tab, data):
    return bool(tab.records.doubtful(backup.read(data).records))


@pytest.mark.parametrize(
    ("here", "there", "both"), [((3, 0), (2, 2), (5, 2)), ((30, 27), (31, 12), (61, 39))]
)
def test_games_add_up_in_either_direction_however_often(here, there, both):
    phone, laptop = device(*here), device(*there)
    for _ in range(2):
        phone.restore(laptop.export())
        laptop.restore(phone.export())
        assert tally(phone.reloaded()) == tally(laptop.reloaded()) == both


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 2), st.booleans() | st.integers(0, 20)), max_size=20))
def test_three_devices_count_exactly_the_games_that_each_has_heard_of(steps):
    devices = [device(), device(), old_device(2, 1, ["a", "b"])]
    known, files = [set(), set(), {("a", True), ("b", False)}], []
    for at, step in steps:
        tab = devices[at]
        if isinstance(step, bool):
            played(tab, 1, step)
            known[at].add((len(files), step))
        elif files:
            data, games = files[step % len(files)]
            tab.restore(data)
            known[at] |= games
        files.append((tab.export(), set(known[at])))
        assert tally(tab) == (len(known[at]), sum(won for _, won in known[at]))


def test_games_played_after_a_reset_add_to_a_file_from_before_it():
    tab = device(5, 2)
    before = tab.export()
    tab.do("confirm-reset")
    played(tab, 2, 1).restore(before)
    assert tally(tab) == (7, 3)


@pytest.mark.parametrize(("file", "expected"), [((3, 1, ["a", "b"]), (5, 3)), ((6, 4, ["c", "d"]), (7, 5))])
def test_a_format_1_file_that_shares_a_game_is_the_same_history(file, expected):
    tab = played(old_device(4, 2, ["b", "c"]), 1, 1)
    assert not is_doubtful(tab, old_file(*file))
    for _ in range(2):
        tab.restore(old_file(*file))
        assert tally(tab.reloaded()) == expected


def test_a_format_1_file_adds_to_a_history_begun_since():
    tab = device(3, 0)
    assert not is_doubtful(tab, old_file(2, 2, ["a"]))
    tab.restore(old_file(2, 2, ["a"]))
    assert tally(tab) == (5, 2)


@pytest.mark.parametrize(("add", "expected"), [(True, (61, 39)), (False, (31, 12))])
def test_where_that_cannot_be_told_the_player_is_asked_once(add, expected):
    tab, data = old_device(30, 27, ["a"]), old_file(31, 12, ["z"])
    assert is_doubtful(tab, data)
    tab.restore(data, add_doubtful=add)
    tab = tab.reloaded()
    assert not is_doubtful(tab, data)
    tab.restore(data)
    assert tally(tab) == expected


def test_the_better_mark_for_a_day_stands_and_the_streak_with_it(tab, platform):
    old_phone = device(seed=1)
    for days_ago in range(10):
        played(old_phone, 1, 1, platform.date - days_ago * A_DAY)
    tab.do("today")
    tab.abandon()
    tab.restore(old_phone.export())
    old_phone.restore(tab.export())
    assert [player.records.days.streak(platform.date) for player in (tab, old_phone)] == [10, 10]


def test_a_day_that_came_in_as_played_is_not_counted_again(tab, platform):
    tab.press("today", "hint")
    tab.restore(played(device(), 1, 1, platform.date).export())
    tab.win()
    assert (tab.game.practice, tally(tab), tab.records.days.mark(platform.date)) == (True, (1, 1), CLEAN)


def test_arcade_runs_add_up_and_the_bests_stand(tab):
    theirs = veteran.documents()[RECORDS].arcade
    tab.do("arcade")
    tab.abandon()
    for _ in range(2):
        tab.restore(veteran.export())
    assert tab.records.arcade.runs.played == theirs.runs.played + 1
    assert tab.records.arcade.furthest == theirs.furthest == 2


def test_an_import_into_full_storage_says_so_and_holds_for_the_tab(tab, platform):
    data, platform.full = device(5, 2).export(), True
    assert (tab.restore(data), tally(tab), tally(Tab(platform))) == (False, (5, 2), (0, 0))
    platform.full = False
    assert (tab.restore(data), tally(Tab(platform))) == (True, (5, 2))


def test_an_imported_verdict_setting_waits_for_the_next_game(tab):
    other = device(seed=1)
    other.set("verdict", True)
    tab.take(tab.game.solution[0])
    tab.restore(other.export())
    assert "verdict" not in tab.scene.shown
    tab.win()
    assert tab.scene.texts["ending"] == "A clean win!"
    tab.do("new-game")
    assert "verdict" in tab.scene.shown


def test_an_import_brings_settings_but_leaves_the_language(tab):
    tab.set("language", "ja")
    tab.restore(veteran.export())
    assert tab.settings == replace(veteran.documents()[SETTINGS], language="ja", welcome=True)


@pytest.mark.parametrize(
    "change", [lambda tab: tab.do("confirm-reset"), lambda tab: tab.restore(device(1, 1).export())]
)
def test_new_best_time_is_withdrawn_when_it_stops_being_true(tab, change):
    tab.win(pace=5_000)
    assert tab.scene.texts["feats"] == "New best time!"
    change(tab)
    assert tab.scene.texts["feats"] == ""


def test_a_time_slower_than_one_imported_during_the_game_is_no_best(tab):
    tab.take(tab.game.solution[0])
    tab.restore(device(1, 1).export())
    tab.win(pace=5_000)
    assert "best time" not in tab.scene.texts["feats"]


def test_a_reset_does_not_count_the_finished_game_afresh(tab):
    tab.win()
    tab.press("confirm-reset", "new-game")
    assert tally(tab.reloaded()) == (0, 0)


def test_the_preview_tells_what_will_change_and_nothing_the_second_time():
    tab, data = device(3, 0), device(2, 2).export()
    before = Backup(tab.records, tab.settings)
    tab.restore(data)
    once = Backup(tab.records, tab.settings)
    tab.restore(data)
    assert statistics.import_plan(before, once, Viewpoint()) == ["Medium: 5 played, 2 won, streak 0."]
    assert statistics.import_plan(once, Backup(tab.records, tab.settings), Viewpoint()) == []


@pytest.mark.parametrize(
    ("games", "won", "percent"), [(1_200, 1_199, 99), (1_200, 1, 1), (3, 3, 100), (3, 0, 0)]
)
def test_the_win_rate_reads_100_only_with_no_loss_and_0_only_with_no_win(tab, games, won, percent):
    tab.restore(old_file(games, won, []))
    assert tab.record.win_percent == percent


def test_the_preview_names_every_part_that_a_file_brings(tab):
    before = Backup(tab.records, tab.settings)
    tab.restore(veteran.export())
    *_, days, arcade, puzzles, changed = statistics.import_plan(
        before, Backup(tab.records, tab.settings), Viewpoint()
    )
    assert (days, puzzles) == ("The calendar gains 3 days.", "Puzzles: 0 solved.")
    assert arcade.startswith("Arcade: runs 1,")
    assert changed.startswith("These settings change: board size, difficulty, theme")
