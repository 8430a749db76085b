"""Data from an older release opens whole, and data from a newer one is left alone.

The real page of each release wrote the fixtures. Their README says what they hold.
"""

import datetime
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.model.settings import LOCAL, Settings
from app.modes.days import DAYS
from app.modes.journey.rules import STARS
from app.modes.kinds import KINDS
from app.saves.document import PREFIX
from app.saves.fields import count
from app.saves.format import Format
from mahjong_connect.records.kinds import Kind
from mahjong_connect.records.score import Score
from tests.app import veteran
from tests.app.fakes import (
    DAMAGED,
    FATAL,
    GAME,
    MISTAKES,
    NEWER,
    RECORDS,
    SETTINGS,
    SPARE,
    TRAP,
    VERSION_1,
    Crash,
    FakePlatform,
    Tab,
)
from tests.app.spoiling import damaged, leaves

FIXTURES = VERSION_1.parent
SMALL = Kind("small", "classic")
TODAY = PREFIX + "today"
# For each fixture: the mode that opens, its tiles, and its seconds.
STORAGE = {
    "version-1/storage": ("classic", 54, 44),
    "version-1/storage-after-reset": ("classic", 0, 95),
    "version-1/storage-challenge": ("practice", 58, 0),
    "version-1/storage-daily": ("today", 106, 30),
    "version-2/storage": ("classic", 54, 40),
    "version-2/storage-after-reset": ("classic", 0, 70),
    "version-2/storage-challenge": ("practice", 36, 0),
    "version-2/storage-daily": ("today", 106, 30),
    "version-2/storage-daily-won": ("today", 0, 190),
    "version-2/storage-mistake": ("classic", 50, 50),
    "version-2/storage-past-day": ("practice", 104, 45),
    "version-3/storage": ("classic", 54, 40),
    "version-4/storage": ("classic", 54, 40),
}
EXPORTS = sorted(FIXTURES.glob("*/export*.json"))
# These now follow from a game's mode, and are not stored.
IMPLIED = {"version", "allowance", "timed_out"}


def recorded(name):
    return json.loads((FIXTURES / f"{name}.json").read_bytes())


def browser_with(stored):
    platform = FakePlatform(stored)
    platform.date = datetime.date(2026, 12, 1)
    return platform


def opened(name):
    return Tab(browser_with(recorded(name)))


def rewritten(tab):
    """Every document, as today's game writes it."""
    values = veteran.documents(tab)
    for key, document in veteran.documents_of(tab).items():
        document.save(values[key])
    return {key: json.loads(text) for key, text in tab.platform.stored.items()}


def small(tab):
    games = tab.records.of(KINDS).of(SMALL).games
    return games.played, games.won


def expect_records(old, new):
    """Every figure is there under its old name. Release 1's counts have gained an origin."""
    for name, record in old["kinds"].items():
        if "played" in record:
            (counts,) = new["kinds"][name]["games"].values()
            new["kinds"][name] |= counts
    kept = {
        name: old[name] for name in old.keys() - {"version", "counted", "recorded", "finished", "inherited"}
    }
    assert not leaves(kept) - leaves(new)


def test_every_fixture_is_tested():
    files = FIXTURES.glob("*/storage*.json")
    assert {file.relative_to(FIXTURES).with_suffix("").as_posix() for file in files} == STORAGE.keys()


@pytest.mark.parametrize("name", STORAGE)
def test_each_game_opens_whole_in_its_own_modes_place(name):
    tab, old = opened(name), {key: json.loads(text) for key, text in recorded(name).items()}
    assert (tab.game.mode, len(tab.game.board.tiles), tab.clock.millis // 1000) == STORAGE[name]
    new, moved = rewritten(tab), old[GAME]["version"] < 3 and tab.game.mode != "classic"
    if moved:
        old[tab.store.games[tab.game.mode].key] = old.pop(GAME)
    games = {key for key in old.keys() & veteran.GAMES if "start" in old[key]}
    assert {key for key in veteran.GAMES if "start" in new[key]} == games
    for key in games:
        # A solution is put into the order of play.
        assert sorted(old[key].pop("solution")) == sorted(new[key]["solution"])
        differ = {field for field, value in old[key].items() if new[key].get(field) != value}
        # A result has more fields now, and only Classic has a choice of size.
        assert differ <= IMPLIED | {"challenge"} | ({"size"} if key != GAME else set()), key
        assert bool(old[key].get("challenge")) == bool(new[key].get("challenge"))
    again = Tab(tab.platform)
    assert (veteran.documents(again), again.game.mode) == (veteran.documents(tab), tab.game.mode)
    assert tab.warnings == again.warnings == []


@pytest.mark.parametrize("name", STORAGE)
def test_statistics_settings_and_mistakes_open_whole(name):
    old = {key: json.loads(text) for key, text in recorded(name).items()}
    tab = opened(name)
    new = rewritten(tab)
    if RECORDS in old:
        expect_records(old[RECORDS], new[RECORDS])
        ids = old[RECORDS].get("counted", []) + old[RECORDS].get("recorded", [])
        assert all(map(tab.records.has, [*ids, *old[RECORDS].get("finished", {}).values()]))
    assert not leaves(old.get(SETTINGS, {}) | {"version": 4}) - leaves(new[SETTINGS])
    if "boards" in old.get(MISTAKES, {}):
        assert [mistake["board"] for mistake in new[MISTAKES]["mistakes"]] == old[MISTAKES]["boards"]
    assert not tab.settings.welcome


@pytest.mark.parametrize("name", STORAGE)
def test_each_game_can_be_finished_and_counts_once(name):
    tab = opened(name)

    def played():
        return sum(record.games.played for record in tab.records.of(KINDS).records.values())

    for mode in list(filter(tab.store.game_of, tab.store.games)):
        tab.do(mode)
        tab.press("close", *["pause"] * tab.game.paused)
        before, game = played(), tab.game
        if not game.over:
            tab.win(pace=100)
        tab.idle()
        assert (tab.game.id, tab.game.phase, tab.game.practice) == (game.id, "won", game.practice)
        assert played() - before == (
            mode in ("classic", "today", "yesterday") and not (game.over or game.practice)
        )
        tab.do("review")
        assert tab.scene.texts["review-heading"]
    assert (tab.reloaded().records, tab.warnings) == (tab.records, [])


def test_the_game_writes_exactly_what_the_latest_format_holds():
    """If this fails, the format has changed: see docs/storage.md."""
    latest = max(FIXTURES.glob("version-*"))
    stored = recorded(f"{latest.name}/storage")
    tab = Tab(browser_with(stored))
    assert sorted(stored) == sorted(veteran.KEYS)
    assert rewritten(tab) == {key: json.loads(text) for key, text in stored.items()}
    assert json.loads(tab.export()) == json.loads((latest / "export.json").read_bytes())


def test_format_3_keeps_its_stars_friend_and_history():
    tab = opened("version-3/storage")
    ((friend, _label),) = tab.records.of(DAYS).friends[tab.today]
    assert (friend.name, friend.millis, friend.pace) == ("李 Kim", 200_000, "r" * 28)
    assert (tab.records.of(STARS.part), tab.settings.name) == ("32", "Zoë")
    games = veteran.documents(tab)[tab.store.history.key]
    assert (len(games), games[-1].kind, games[-1].millis) == (10, "small/classic/down", 80_000)
    assert [timing.millis for timing in tab.game.timings] == [0, 40_000, 40_000]


@pytest.mark.parametrize(
    ("name", "score"),
    [
        ("version-1/storage-challenge", Score(100_000, left=0, hints=2, shuffles=1)),
        ("version-2/storage-challenge", Score(100_000, left=0, hints=2, shuffles=1, undos=3, watched=True)),
    ],
)
def test_a_challenge_keeps_its_result(name, score):
    assert opened(name).reloaded().game.challenge == score


@pytest.mark.parametrize("file", EXPORTS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_each_export_imports_whole(tab, file):
    old = json.loads(file.read_bytes())
    tab.restore(file.read_bytes())
    new = json.loads(tab.reloaded().export())
    expect_records(old["records"] | {"origin": None, "ids": {}}, new["records"])
    shared = old["settings"].keys() - {"version", *LOCAL}
    assert {name: new["settings"][name] for name in shared} == {
        name: old["settings"][name] for name in shared
    }
    assert sorted(new["history"]["games"]) == sorted(old.get("history", {"games": []})["games"])


@pytest.mark.parametrize(
    ("name", "both"), [("version-1/storage-after-reset", (5, 2)), ("version-2/storage-after-reset", (6, 3))]
)
def test_games_from_before_a_reset_in_release_1_add_to_those_since(name, both):
    tab = opened(name)
    wins = tab.record.recent_millis
    for _ in range(2):
        tab.restore((VERSION_1 / "export-before-reset.json").read_bytes())
        assert (small(tab.reloaded()), tab.record.recent_millis) == (both, wins)


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("version-*")), ids=lambda folder: folder.name)
def test_a_browsers_own_export_adds_nothing_to_it(folder):
    tab = opened(f"{folder.name}/storage")
    assert tab.offer((folder / "export.json").read_bytes()) == ["Everything in this file is here already."]


@pytest.mark.parametrize("failure", ["full", GAME, TODAY])
def test_a_game_is_not_lost_on_the_way_to_its_own_place(failure):
    platform = browser_with(recorded("version-2/storage-daily"))
    if failure == "full":
        platform.full = True
        assert len(Tab(platform).game.board.tiles) == 106
        platform.full = False
    else:
        platform.crash_at = failure
        with pytest.raises(Crash):
            Tab(platform)
    tab = Tab(platform)
    assert (tab.game.mode, len(tab.game.board.tiles), tab.store.game_of("classic")) == ("today", 106, None)


@pytest.mark.parametrize("name", ["version-1/storage", "version-1/storage-daily", "version-2/storage"])
@settings(max_examples=30)
@given(data=st.data())
def test_damaged_data_of_an_earlier_release_is_mended_once(name, data):
    stored = recorded(name)
    key = data.draw(st.sampled_from(sorted(stored)))
    tab = Tab(browser_with(stored | {key: data.draw(damaged(stored[key]))}))
    tab.do("hint")
    assert "Nothing was changed." not in tab.offer(tab.export())
    veteran.documents(tab)
    again = Tab(tab.platform)
    veteran.documents(again)
    assert DAMAGED not in again.warnings


@pytest.mark.parametrize("name", vars(Settings()))
def test_a_setting_that_is_missing_is_new_and_not_damage(name):
    stored = json.loads(veteran.stored()[SETTINGS])
    del stored[name]
    tab = Tab(FakePlatform({SETTINGS: json.dumps(stored)}))
    expected = replace(veteran.documents()[SETTINGS], **{name: getattr(Settings(), name)})
    assert (tab.settings, tab.warnings) == (expected, [])


def test_no_language_is_saved_until_one_is_chosen(tab):
    tab.set("theme", "dark")
    tab.win()
    assert tab.reloaded().settings.language is None


@pytest.mark.parametrize(("version", "value"), [(1, 70), (2, 60), (3, 6)])
def test_migrations_run_in_order_from_the_stored_version(version, value):
    steps = (lambda old: {"n": old["n"] + 1}, lambda old: {"n": old["n"] * 10})
    form = Format(lambda fields: fields.get("n", count), lambda n: {"n": n}, steps)
    assert form.load({"version": float(version), "n": 6.0}, []) == value


@pytest.mark.parametrize("key", veteran.KEYS)
def test_data_from_a_newer_version_is_left_untouched(key):
    newer = json.dumps({"version": json.loads(veteran.stored()[key])["version"] + 1, "shape": "new"})
    tab = Tab(FakePlatform({key: newer}))
    for mode in ("today", "journey", "arcade", "puzzles", "classic"):
        tab.do(mode)
        tab.do("hint")
    tab.open(TRAP)
    tab.remove(SPARE, FATAL)
    tab.idle()
    tab.restore(veteran.export())
    tab.press("reset", "confirm-reset")
    assert (tab.platform.stored[key], tab.warnings) == (newer, [NEWER])
