"""What is stored comes back, and what is damaged costs as little as it can."""

import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from app.saves import mending
from app.saves.document import PICTURE_KEY
from app.words import faults
from mahjong_connect import deal
from tests.app import veteran
from tests.app.fakes import ARCADE, GAME, MISTAKES, PUZZLES, RECORDS, SETTINGS, Crash, FakePlatform, Tab
from tests.app.spoiling import JSON, damaged

KEYS = [GAME, ARCADE, PUZZLES, RECORDS, SETTINGS, MISTAKES]


def opened(key, text):
    return Tab(FakePlatform(veteran.stored() | {key: text}))


def changed(key, **fields):
    return opened(key, json.dumps(json.loads(veteran.stored()[key]) | fields))


def visit_every_mode(tab):
    for door in ("arcade", "puzzles", "classic"):
        tab.do(door)
        tab.do("hint")
        assert tab.scene.texts["title"]


def test_everything_comes_back_in_every_mode():
    tab = Tab(FakePlatform(veteran.stored()))
    found, before = veteran.documents(tab), veteran.documents()
    assert (found, tab.state.clock.millis, tab.store.warnings) == (before, 1_250, [])
    assert all(found[key].game.solution == before[key].game.solution for key in (GAME, ARCADE, PUZZLES))
    assert tab.platform.stored == veteran.stored()


@pytest.mark.parametrize("key", KEYS)
@settings(max_examples=40)
@given(data=st.data())
def test_damage_costs_no_other_part_and_is_never_overwritten(key, data):
    text = data.draw(damaged(veteran.stored()[key]))
    assume('"timed_out": true' not in text)  # that is a sound save of a loss
    tab = opened(key, text)
    found, before = veteran.documents(tab), veteran.documents()
    assert all(found[other] == before[other] for other in KEYS if other != key)
    visit_every_mode(tab)
    if tab.store.warnings:
        assert text in tab.platform.stored.values()
    assert Tab(tab.platform).store.warnings in ([], [faults.newer(key.split(":")[1])])


@pytest.mark.parametrize("key", [GAME, ARCADE, PUZZLES])
def test_the_loss_of_any_one_field_of_a_game_is_survived(key):
    whole = json.loads(veteran.stored()[key])
    losses = [{name: "?"} for name in whole]
    losses += [
        {name: part | {inner: "?"}} for name, part in whole.items() if type(part) is dict for inner in part
    ]
    for loss in losses:
        tab = changed(key, **loss)
        visit_every_mode(tab)
        assert tab.store.warnings == [faults.damaged("game")], loss


def test_a_game_keeps_its_moves_up_to_an_illegal_one():
    moves = json.loads(veteran.stored()[GAME])["moves"]
    tab = changed(GAME, moves=[*moves[:2], moves[0], *moves[3:]])
    assert (tab.game.moves, tab.game.practice) == (veteran.documents()[GAME].game.moves[:2], False)


def test_a_game_whose_time_is_damaged_cannot_set_a_record():
    tab = changed(GAME, millis=-1)
    assert (tab.game.board, tab.game.practice) == (veteran.documents()[GAME].game.board, True)


def test_a_false_solution_or_hint_is_not_believed():
    tab = changed(GAME, solution=[[0, 0, 0, 0]], hinted=[0, 0, 0, 0], advice=[9, 9, 9, 9])
    assert (tab.game.solution, tab.game.hinted, tab.state.round.advice) == (None, None, None)


def test_play_before_a_shuffle_on_some_other_board_is_dropped():
    tab = changed(GAME, earlier=[{"start": deal("small", 1, slide="down").board.code(), "moves": []}])
    tab.win()
    tab.idle()
    assert (tab.game.earlier, "traps" in tab.scene.stats) == ((), True)


@pytest.mark.parametrize(
    "tail", ['"da', '"days":' + "[" * 100_000, '"days":' + "9" * 10_000 + "}"], ids=["cut", "deep", "huge"]
)
def test_records_keep_their_sound_parts(tail):
    tab = opened(RECORDS, veteran.stored()[RECORDS].partition('"days"')[0] + tail)
    assert tab.records.kinds == veteran.documents()[RECORDS].kinds
    assert tab.store.warnings == [faults.damaged("records")]


@given(JSON.filter(lambda value: "NaN" not in json.dumps(value)), st.data())
def test_mending_reads_whole_text_and_never_fails_on_damaged_text(value, data):
    text = json.dumps([value])
    assert mending.parse(text) == (json.loads(text, parse_int=float), True)
    assert not mending.parse(text[: data.draw(st.integers(0, len(text) - 1))])[1]


@settings(max_examples=300)
@given(st.text('[]{}",:\\1e-. au', max_size=14))
def test_mending_calls_text_whole_only_if_it_is(text):
    value, whole = mending.parse(text)
    assert not whole or value == json.loads(text, parse_int=float)


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_without_storage_the_game_plays_on_and_says_so_once(platform, fault):
    setattr(platform, fault, True)
    tab = Tab(platform)
    for _ in range(2):
        tab.win()
        tab.do("new-game")
    assert (tab.record.games.won, tab.store.warnings) == (2, [faults.cannot_save()])


def test_full_storage_gives_up_the_picture_and_takes_the_records_once_there_is_room(tab, platform):
    platform.stored[PICTURE_KEY], platform.full = "{}", True
    tab.win()
    assert PICTURE_KEY not in platform.stored
    platform.full = False
    tab.do("new-game")
    assert Tab(platform).record.games.won == 1


def test_a_crash_before_a_win_is_recorded_neither_drops_nor_doubles_it(tab, platform):
    platform.crash_at = RECORDS
    with pytest.raises(Crash):
        tab.win()
    assert [Tab(platform).record.games.won for _ in range(2)] == [1, 1]


def test_a_crash_after_an_abandonment_is_recorded_does_not_double_it(tab, platform):
    tab.press("hint", "new-game")
    platform.crash_at = GAME
    with pytest.raises(Crash):
        tab.do("abandon")
    tab = Tab(platform)
    tab.win()
    assert (tab.record.games.played, tab.game.practice) == (1, True)


def test_a_tap_meant_for_a_board_that_another_tab_has_changed_is_dropped(tab, platform):
    other = Tab(platform)
    tab.do("shuffle")
    other.do("shuffle")
    assert (other.game, other.game.shuffles) == (tab.game, 1)


@pytest.mark.parametrize("door", ["classic", "arcade", "puzzles"])
def test_a_tab_that_is_starting_never_takes_back_a_move_made_in_another(door):
    class Interrupted(FakePlatform):
        """The first tab moves just before the starting one's nth look at storage."""

        looks_left = -1

        def read(self, key):
            self.looks_left -= 1
            if self.looks_left == 0:
                first.take(first.game.board.pairs()[0])
            return super().read(key)

    moves_made = 0
    for nth in range(1, 30):
        platform = Interrupted(veteran.stored())
        first = Tab(platform)
        first.do(door)
        if first.activity == "paused":
            first.do("pause")
        played, platform.looks_left = first.game.played, nth
        second = Tab(platform)
        second.do(door)
        second.set_in_view(in_view=False)
        platform.looks_left = -1
        assert second.reloaded().game.moves == first.game.moves
        moves_made += first.game.played - played
    assert moves_made >= 10
