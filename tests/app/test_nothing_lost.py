"""Progress outlasts a full or swept storage, other tabs and slips. Damage neither earns nor counts twice."""

import json

import pytest

from app.modes.arcade.rules import BEST
from app.modes.journey.rules import STARS
from app.runtime.commands.saved_data import warn_of_sweeping
from app.saves.document import PREFIX
from mahjong_connect.journey import level
from tests.app import veteran
from tests.app.fakes import ARCADE, RECORDS, FakePlatform, Tab, dead_end

JOURNEY = PREFIX + "journey"


def clear(tab, *numbers):
    for number in numbers:
        tab.do("level", number)
        tab.win()


def copy(tab):
    return json.dumps(tab.store.copy())


def test_the_tabs_copy_restores_what_the_browser_has_swept_away():
    old = Tab(FakePlatform(veteran.stored()))
    tab = Tab(FakePlatform(), copy=lambda: copy(old))
    assert "It is restored" in tab.text("warnings")
    again = tab.reloaded()
    assert (again.export(), again.store.read_mistakes()) == (old.export(), old.store.read_mistakes())


def test_the_copy_replaces_nothing_and_a_reset_clears_it(tab, platform):
    clear(tab, 1)
    before = copy(tab)
    tab.press("reset", "confirm-reset")
    again = Tab(platform, copy=lambda: before)
    assert (copy(tab), again.records.parts, again.text("warnings")) == ("{}", {}, "")


@pytest.mark.parametrize("text", ["", "{}", "[1", json.dumps({RECORDS: 7})])
def test_a_copy_with_nothing_in_it_leaves_a_new_player(text):
    tab = Tab(FakePlatform(), copy=lambda: text)
    assert (tab.settings.welcome, tab.text("warnings")) == (True, "")


def test_storage_that_is_swept_under_the_open_page_is_written_again(tab, platform):
    clear(tab, 1)
    platform.stored.clear()
    tab.act()
    assert Tab(platform).records == tab.records


def test_the_link_is_offered_once_and_only_with_something_to_lose(tab):
    offers = []
    for number in (None, 1, 2):
        clear(tab, *filter(None, [number]))
        tab.act(warn_of_sweeping)
        offers.append(tab.buttons("banner-button"))
        tab = tab.reloaded()
    assert offers == [[], ["progress-link"], []]


def test_all_that_is_owed_is_written_when_there_is_room_again(tab, platform):
    platform.full = True
    tab.win()
    tab.idle()
    tab.do("new-game")
    tab.do("hint")
    classic = tab.game
    tab.do("journey")
    platform.full = False
    tab.do("hint")
    again = Tab(platform)
    assert (again.store.game_of("classic"), len(again.store.read_history())) == (classic, 1)
    assert (again.game.mode, again.record.games.won) == ("journey", 1)


@pytest.mark.parametrize("closed", [False, True])
def test_wins_in_two_tabs_at_the_same_instant_both_count(tab, platform, closed):
    other = Tab(FakePlatform(platform.stored, seed=1))
    tab.win()
    clear(other, 1)
    platform.stored |= {key: other.platform.stored[key] for key in (JOURNEY, RECORDS, PREFIX + "last")}
    tab = Tab(platform) if closed else tab
    tab.act()
    tab.idle()
    again = Tab(platform)
    assert (again.record.games.played, again.records.of(STARS.part)) == (1, "3")


@pytest.mark.parametrize("command", ["new-game", "retry"])
def test_a_begun_game_is_replaced_only_after_asking(any_mode, command):
    tab = any_mode
    if tab.game.mode == "arcade":
        tab.do("arcade-level", 1)
    tab.do("hint")
    game = tab.game
    tab.do(command)
    tab.do("close")
    assert tab.store.game_of(game.mode) == game


def test_a_lost_puzzle_is_replaced_unasked(tab):
    tab.do("puzzle", 30)
    tab.get_stuck()
    tab.do("puzzle", 31)
    assert tab.game.number == 31


def test_an_untouched_level_gives_way_to_imported_progress(tab, friend):
    clear(friend, *range(1, 14))
    tab.do("level", 2)
    tab.restore(friend.export())
    assert tab.game.number == 14


@pytest.mark.parametrize(("replayed", "next_level", "place"), [(2, True, 5), (247, False, 248)])
def test_the_tab_and_the_map_lead_to_the_same_place(tab, replayed, next_level, place):
    clear(tab, 1, 2, 3, 4, replayed)
    tab.do("next-level" if next_level else "close")
    tab.do("classic")
    tab.do("list", "journey")
    marked = tab.scene.html["map"].partition('aria-current="true"')[0].rpartition("data-value=")[2]
    tab.do("journey")
    assert (marked.split('"')[1], tab.game.number) == (str(place), place)


def test_taking_it_back_keeps_the_safe_pairs_that_outran_the_solver(tab):
    moves, number = next(
        (moves, n) for n in range(79, 300) if (b := level(n).board).slide and (moves := dead_end(b))
    )
    tab.do("level", number)
    tab.remove(*moves)
    tab.do("undo")
    kept = tab.game.played
    tab.do("retry")
    tab.do("abandon")
    for pair in moves:
        tab.remove(pair)
        tab.idle()
    tab.do("undo")
    assert kept == tab.game.played > 0


def test_a_cut_save_earns_no_star_that_the_whole_one_would_not(tab, platform):
    tab.do("journey")
    tab.do("hint")
    text = platform.stored[JOURNEY]
    for end in range(text.index('"moves"'), len(text), 9):
        cut = Tab(FakePlatform(platform.stored | {JOURNEY: text[:end]}))
        cut.remove(*cut.game.board.pairs()[:1])
        cut.do("undo")
        cut.win()
        assert cut.records.of(STARS.part) in ("1", "2"), text[:end]


@pytest.mark.parametrize("field", ["hints", "score", "deadline"])
def test_a_run_with_a_damaged_field_is_practice(tab, platform, field):
    tab.do("arcade")
    tab.do("hint")
    save = json.loads(platform.stored[ARCADE])
    platform.stored[ARCADE] = json.dumps(save | {"run": save["run"] | {field: "?"}})
    assert Tab(platform).game.practice


@pytest.mark.parametrize("ids", [7, {"classic": [7]}, {"classic": "x"}])
def test_a_game_does_not_count_again_when_its_id_is_damaged_in_the_statistics(tab, platform, ids):
    tab.win()
    platform.stored[RECORDS] = json.dumps(json.loads(platform.stored[RECORDS]) | {"ids": ids})
    for _ in range(2):
        tab = Tab(platform)
        tab.idle()
        assert tab.record.games.played == 1


def test_a_reset_during_a_run_does_not_bring_back_the_furthest_level(tab):
    tab.do("arcade")
    tab.win()
    tab.do("next-level")
    tab.press("reset", "confirm-reset")
    tab.remove(*tab.game.solution[:2], pace=1_000)
    assert tab.reloaded().records.of(BEST).furthest == 0


def test_arcade_opens_against_the_clock_and_only_a_reload_brings_practice_back(tab):
    tab.do("arcade-level", 1)
    tab = tab.reloaded()
    assert tab.game.practice
    tab.press("classic", "arcade")
    tab.wait()
    assert (tab.game.mode, tab.game.practice) == ("arcade", False)


def test_the_statistics_follow_a_size_that_another_tab_has_chosen(tab, platform):
    tab.do("journey")
    assert tab.text("kind") == "Medium"
    Tab(platform).choose(size="small")
    tab.act()
    assert tab.text("kind") == "Small"
