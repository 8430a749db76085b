"""Importing is a true union, and its preview says what it will do. A reset deletes all progress."""

import json
from dataclasses import replace
from itertools import count, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.model.settings import CHOICES, LOCAL, Settings
from app.modes.arcade.rules import BEST
from app.modes.days import DAYS
from app.modes.journey.rules import STARS
from app.modes.kinds import KINDS
from app.modes.puzzles.rules import MARKS
from mahjong_connect.records.days import CLEAN
from mahjong_connect.records.kinds import Kind
from mahjong_connect.records.score import Score
from tests.app import veteran
from tests.app.fakes import A_DAY, RECORDS, SETTINGS, FakePlatform, Tab

MEDIUM = Kind("medium", "classic")
NUMBERS = count()
NOTHING_NEW = ["Everything in this file is here already."]


def played(tab, games, won, day=None):
    """Straight into the statistics. Every win takes a little over 1:30."""
    for at in range(games):
        number = next(NUMBERS)
        score = Score(90_000 + number % 1000, left=0 if at < won else 2, hints=0, shuffles=0)
        records = tab.records.remembering("classic", f"game{number}")
        records = records.changed(KINDS, records.of(KINDS).after(records.origin, MEDIUM, score))
        tab.store.records.save(records.changed(DAYS, records.of(DAYS).after(day, score)) if day else records)
    return tab


def device(games=0, won=0, seed=0):
    return played(Tab(FakePlatform(seed=seed)), games, won)


def tally(tab):
    games = tab.records.of(KINDS).of(MEDIUM).games
    return games.played, games.won


def format_1(games, won, ids):
    """Statistics as release 1 kept them."""
    record = {"played": games, "won": won, "streak": 0, "best_streak": 1, "recent_millis": []}
    record |= {"best_millis": 90_000, "best_clean_millis": None}
    return {"counted": ids, "kinds": {"medium/classic": record}, "days": {}}


def old_device(*history):
    return Tab(FakePlatform({RECORDS: json.dumps({"version": 1, **format_1(*history)})}))


def old_file(*history):
    export = {"app": "mahjong-connect", "version": 1, "records": format_1(*history), "settings": {}}
    return json.dumps(export).encode()


def asks(tab, data):
    tab.offer(data)
    return "import-doubt" in tab.scene.shown


def reset(tab):
    tab.press("reset", "confirm-reset")


@pytest.mark.parametrize(
    ("here", "there", "both"), [((3, 0), (2, 2), (5, 2)), ((30, 27), (31, 12), (61, 39))]
)
def test_games_add_up_in_either_direction_however_often(here, there, both):
    phone, laptop = device(*here), device(*there)
    for _ in range(2):
        phone.restore(laptop.export())
        laptop.restore(phone.export())
        assert tally(phone.reloaded()) == tally(laptop.reloaded()) == both


@settings(max_examples=30)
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
            says_nothing_new = tab.offer(data) == NOTHING_NEW
            assert says_nothing_new == (games <= known[at])
            tab.do("confirm-import")
            known[at] |= games
        files.append((tab.export(), set(known[at])))
        assert tally(tab) == (len(known[at]), sum(won for _, won in known[at]))


def test_games_played_after_a_reset_add_to_a_file_from_before_it():
    tab = device(5, 2)
    before = tab.export()
    reset(tab)
    played(tab, 2, 1).restore(before)
    assert tally(tab) == (7, 3)


def test_losses_that_come_in_do_not_wipe_the_chart_of_the_wins_here():
    tab = device(2, 2)
    wins = tab.record.recent_millis
    tab.restore(device(3, 0).export())
    assert (tab.record.recent_millis, len(wins)) == (wins, 2)


@pytest.mark.parametrize(("file", "expected"), [((3, 1, ["a", "b"]), (5, 3)), ((6, 4, ["c", "d"]), (7, 5))])
def test_a_format_1_file_that_shares_a_game_is_the_same_history(file, expected):
    tab = played(old_device(4, 2, ["b", "c"]), 1, 1)
    assert not asks(tab, old_file(*file))
    for _ in range(2):
        tab.restore(old_file(*file))
        assert tally(tab.reloaded()) == expected


def test_a_format_1_file_adds_to_a_history_begun_since():
    tab = device(3, 0)
    assert not asks(tab, old_file(2, 2, ["a"]))
    tab.restore(old_file(2, 2, ["a"]))
    assert tally(tab) == (5, 2)


@pytest.mark.parametrize(("answer", "expected"), [("other", (61, 39)), ("same", (31, 12))])
def test_where_that_cannot_be_told_the_player_is_asked_once_and_the_preview_follows(answer, expected):
    tab, data = old_device(30, 27, ["a"]), old_file(31, 12, ["z"])
    assert asks(tab, data)
    tab.do("answer", f"doubt={answer}")
    assert tab.plan[0].startswith("Medium · Played: {} · Won: {} ·".format(*expected))
    tab.do("confirm-import")
    tab = tab.reloaded()
    assert not asks(tab, data)
    tab.restore(data)
    assert tally(tab) == expected


def test_the_better_mark_for_a_day_stands_and_the_streak_with_it(tab, platform):
    old_phone = device(seed=1)
    for days_ago in range(10):
        played(old_phone, 1, 1, platform.date - days_ago * A_DAY)
    tab.do("today")
    tab.press("hint", "retry", "abandon")
    assert tab.offer(old_phone.export())[1:3] == [
        "The calendar gains 9 days.",
        "The calendar gains better results.",
    ]
    tab.do("confirm-import")
    old_phone.restore(tab.export())
    assert [player.records.of(DAYS).streak(platform.date) for player in (tab, old_phone)] == [10, 10]


@pytest.mark.parametrize("on_screen", ["today", "classic"])
def test_a_day_that_comes_in_as_played_is_not_counted_again_and_the_preview_warns(tab, platform, on_screen):
    tab.do("today")
    tab.press("hint", on_screen)
    assert "so your game of that day becomes practice" in " ".join(
        tab.offer(played(device(), 1, 1, platform.date).export())
    )
    tab.press("confirm-import", "today", "close")
    tab.win()
    assert (tab.game.practice, tally(tab), tab.records.of(DAYS).mark(platform.date)) == (True, (1, 1), CLEAN)


def test_arcade_runs_add_up_and_the_bests_stand(tab):
    theirs = veteran.documents()[RECORDS].of(BEST)
    tab.do("arcade")
    tab.abandon()
    for _ in range(2):
        tab.restore(veteran.export())
    best = tab.records.of(BEST)
    assert (best.runs.played, best.best_score) == (theirs.runs.played + 1, theirs.best_score)
    assert best.furthest == theirs.furthest == 2


@pytest.mark.parametrize(
    ("mode", "here", "there", "both", "line"),
    [
        (STARS, "31.2", "13..3", "33.23", "Journey · 11 stars"),
        (MARKS, "pt.s", "ss..t", "ps.st", "Puzzles · Solved: 3 · Perfect: 1"),
    ],
    ids=["stars", "puzzles"],
)
def test_each_level_and_puzzle_keeps_the_better_of_two_marks(mode, here, there, both, line):
    phone, laptop = device(), device(seed=1)
    for tab, marks in ((phone, here), (laptop, there)):
        tab.store.records.save(tab.records.changed(mode.part, marks))
    for tab, data in ((phone, laptop.export()), (laptop, phone.export())):
        assert tab.offer(data) == [line]
        tab.do("confirm-import")
        assert (tab.reloaded().records.of(mode.part), tab.offer(data)) == (both, NOTHING_NEW)


def test_stars_that_were_won_reach_another_device(tab):
    tab.do("journey")
    tab.win()
    tab.press("next-level", "hint")
    tab.win()
    other = device(seed=1)
    other.restore(tab.reloaded().export())
    assert other.records.of(STARS.part) == "32"


def test_an_import_into_full_storage_says_so_and_holds_for_the_tab(tab, platform):
    data, platform.full = device(5, 2).export(), True
    tab.restore(data)
    assert (tally(tab), tally(Tab(platform))) == ((5, 2), (0, 0))
    assert "only until you close this tab" in tab.screen.notice
    platform.full = False
    tab.restore(data)
    assert (tab.screen.notice, tally(Tab(platform))) == ("The file is imported.", (5, 2))


def test_an_imported_verdict_setting_does_not_turn_a_begun_game_into_one_with_help(tab):
    other = device(seed=1)
    other.set("verdict", True)
    tab.remove(tab.game.solution[0])
    assert tab.offer(other.export()) == NOTHING_NEW
    tab.do("confirm-import")
    assert "verdict" not in tab.scene.shown
    tab.win()
    assert "Without help" in tab.scene.texts["facts"]
    tab.restore(other.export())
    tab.do("new-game")
    assert "verdict" in tab.scene.shown


def test_an_import_brings_settings_but_leaves_those_of_this_browser(tab):
    tab.change_settings(language="ja")
    tab.restore(veteran.export())
    expected = replace(veteran.documents()[SETTINGS], language="ja", welcome=True, offer_tiles=True)
    assert tab.settings == expected


@pytest.mark.parametrize("name", vars(Settings()))
def test_the_preview_names_a_setting_exactly_when_it_will_change(tab, name):
    other, value = device(seed=1), getattr(tab.settings, name)
    choices = CHOICES.get(name, ("ja",) if name in ("name", "language") else (True, False))
    other.change_settings(**{name: next(choice for choice in choices if choice != value)})
    (line,) = tab.offer(other.export())
    tab.do("confirm-import")
    assert line.startswith("These settings change") == (getattr(tab.settings, name) != value)
    assert (line in NOTHING_NEW) == (name in LOCAL)


@pytest.mark.parametrize("change", [reset, lambda tab: tab.restore(device(1, 1).export())])
def test_new_best_time_is_withdrawn_when_it_stops_being_true(tab, change):
    tab.win(pace=5_000)
    assert tab.scene.texts["ending"] == "New best time!"
    change(tab)
    assert tab.scene.texts["ending"] == "You won!"


def test_a_time_slower_than_one_imported_during_the_game_is_no_best(tab):
    tab.remove(tab.game.solution[0])
    tab.restore(device(1, 1).export())
    tab.win(pace=5_000)
    assert "best time" not in tab.scene.texts["ending"]


def test_the_preview_tells_what_will_change_and_nothing_the_second_time():
    tab, data = device(3, 0), device(2, 2).export()
    before = dict(tab.platform.stored)
    assert tab.offer(data) == [
        "Medium · Played: 5 · Won: 2 · Win rate: 40% · Streak: 0 · Best streak: 2 · Best time: 1:30"
    ]
    tab.press("close", "confirm-import")
    assert tab.platform.stored == before
    tab.restore(data)
    assert (tab.offer(data), "import-changes" in tab.scene.shown) == (NOTHING_NEW, False)


def test_a_game_that_ends_in_another_tab_while_the_preview_is_open_is_kept(tab, platform):
    tab.offer(device(3, 0).export())
    Tab(platform).win()
    tab.act()
    assert "Played: 4 · Won: 1" in tab.plan[0]
    tab.do("confirm-import")
    assert tally(tab) == (4, 1)


def test_a_file_that_was_turned_down_is_not_what_a_later_refusal_confirms(tab):
    tab.offer(device(3, 0).export())
    assert tab.offer(b"") == ["That file is empty.", "Nothing was changed."]
    tab.do("confirm-import")
    assert tally(tab) == (0, 0)


@pytest.mark.parametrize(
    ("games", "won", "percent"), [(1_200, 1_199, 99), (1_200, 1, 1), (3, 3, 100), (3, 0, 0)]
)
def test_the_win_rate_reads_100_only_with_no_loss_and_0_only_with_no_win(tab, games, won, percent):
    tab.restore(old_file(games, won, []))
    assert tab.record.win_percent == percent


def test_the_preview_names_every_part_that_a_file_brings(tab):
    *kinds, days, friends, journey, puzzles, arcade, history, changed = tab.offer(veteran.export())
    assert len(kinds) == len(veteran.documents()[RECORDS].of(KINDS).records)
    assert (days, friends) == ("The calendar gains 3 days.", "Results of friends are added.")
    assert (journey, puzzles) == ("Journey · 3 stars", "Puzzles · Solved: 1 · Perfect: 1")
    assert arcade == "Arcade · Runs: 1 · Best score: 10 · Furthest level: 2"
    assert history == "More games are added to your lists of times."
    assert changed.startswith("These settings change: Board size, Difficulty, Theme")


def test_a_reset_asks_first_and_deletes_all_progress_but_no_game_or_setting():
    tab, before = Tab(FakePlatform(veteran.stored())), veteran.documents()
    tab.press("confirm-reset", "reset", "close", "confirm-reset")
    assert veteran.documents(tab) == before
    reset(tab)
    tab = tab.reloaded()
    after, store = veteran.documents(tab), tab.store
    assert (tab.records.parts, store.history.value, store.mistakes.value) == ({}, (), ())
    assert all(after[key] == before[key] for key in (*veteran.GAMES, SETTINGS))


@pytest.mark.parametrize("mode", ["classic", "today", "journey", "puzzles"])
def test_a_reset_does_not_count_the_finished_game_afresh(tab, mode):
    tab.do(mode)
    tab.win()
    tab.idle()
    reset(tab)
    for player in (tab, tab.reloaded()):
        player.idle()
        player.do("new-game")
        player.idle()
        assert (player.records.parts, player.store.history.value) == ({}, ())


def test_files_give_the_same_statistics_and_history_in_any_order():
    files = []
    for seed, losses in enumerate((0, 1, 1)):
        device = Tab(FakePlatform(seed=seed))
        device.do("link", f"#daily&name=Al&time={100 + seed}&left=0&hints=0&shuffles=0")
        device.win(pace=1_000 + seed)
        device.choose(size="small")
        for game in range(2 if losses else 5):
            device.win(pace=1_000 + 10 * game + seed)
            device.shared()
            device.do("new-game")
        if losses:
            device.abandon()
        device.idle()
        files.append(device.export())
    results = []
    for order in permutations(files):
        tab = Tab(FakePlatform())
        for file in order:
            tab.restore(file)
        results.append((tab.records.parts, tab.store.read_history()))
        assert (tab.records.of(KINDS).of(tab.settings.kind).streak, results[-1]) == (5, results[0])
        assert "here already" in tab.offer(tab.export())[0]
