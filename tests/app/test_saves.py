"""What is stored comes back, and what is damaged costs as little as it can."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.modes.arcade.rules import BEST
from app.modes.kinds import KINDS
from app.saves import mending
from app.saves.document import CANNOT_SAVE, PICTURE_KEY, PREFIX
from mahjong_connect import deal
from tests.app import veteran
from tests.app.fakes import ARCADE, DAMAGED, GAME, NEWER, RECORDS, Crash, FakePlatform, Tab
from tests.app.spoiling import JSON, damaged, leaves, places, with_value
from tests.app.veteran import GAMES, KEYS

MODES = ("today", "practice", "journey", "arcade", "puzzles", "classic")


def opened(key, text):
    return Tab(FakePlatform(veteran.stored() | {key: text}))


def document(key):
    return json.loads(veteran.stored()[key])


def changed(key, **fields):
    return opened(key, json.dumps(document(key) | fields))


def visit_every_mode(tab):
    for mode in MODES:
        tab.do(mode)
        tab.do("hint")
        assert tab.scene.texts["title"]
    assert tab.details.html


def test_everything_comes_back_in_every_mode():
    tab = Tab(FakePlatform(veteran.stored()))
    found, before = veteran.documents(tab), veteran.documents()
    assert (found, tab.clock.millis, tab.warnings) == (before, 1_250, [])
    for key in GAMES:
        assert (found[key].solution, found[key].millis) == (before[key].solution, before[key].millis)
    assert tab.platform.stored == veteran.stored()
    assert sorted(tab.platform.stored) == sorted(KEYS)


@pytest.mark.parametrize("key", KEYS)
@settings(max_examples=10)
@given(data=st.data())
def test_damage_costs_no_other_part_and_is_never_overwritten(key, data):
    text = data.draw(damaged(veteran.stored()[key]))
    tab = opened(key, text)
    found, before = veteran.documents(tab), veteran.documents()
    # The statistics follow a game that reads as undamaged, and another mode may open in place of the last.
    follow = (RECORDS, PREFIX + "last") if key in GAMES and not tab.warnings else ()
    assert [other for other in KEYS if other not in (key, *follow) and found[other] != before[other]] == []
    visit_every_mode(tab)
    if tab.warnings:
        assert text in tab.platform.stored.values()
    again = Tab(tab.platform)
    veteran.documents(again)
    assert again.warnings in ([], [NEWER])


def checked_places(whole):
    """Anything but true in `own_challenge` simply reads as false."""
    return [path for path in places(whole) if path != ("own_challenge",)]


def may_go_with(path):
    """The places whose values mean nothing without the one at `path`, or are put right by its loss."""
    *parent, name = path
    if path[0] in ("start", "moves"):
        follow = ("start", "moves", "undone", "hinted", "advice", "solution", "times", "hinted_moves")
        return [(field,) for field in (*follow, "searches", "earlier")]
    if path[0] in ("times", "undone", "solution", "earlier", "dead_ends", "hinted", "advice", "given_up"):
        return [path[:1], *[("hinted_moves",), ("searches",)] * (path[0] == "times")]
    if path[0] == "kinds" and len(path) > 2:
        return [path, (*path[:2], "recent_at")]  # which is counted afresh
    if name in ("millis", "left", "board") and parent:
        return [tuple(parent)]  # a result without its time or tiles, or a mistake without its board
    return [path]


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("bad", ["?" * 21, -1.0], ids=["text", "number"])
def test_whichever_field_is_damaged_at_any_depth_all_the_others_are_kept(key, bad):
    whole, tab = document(key), Tab(FakePlatform(veteran.stored()))
    for path in checked_places(whole):
        tab.platform.stored[key] = text = json.dumps(with_value(whole, path, bad))
        veteran.documents_of(tab)[key].read()
        kept = json.loads(tab.platform.stored[key])
        # A game that may have gained by the damage becomes practice.
        excused = [*map(without_numbers, may_go_with(path)), ("practice",)]
        lost = [
            place
            for place, _value in leaves(whole) - leaves(kept)
            if not any(place[: len(start)] == start for start in excused)
        ]
        assert lost == [], path
        assert text in tab.platform.stored.values(), path
        assert tab.platform.stored[key] != text, path
        if key not in GAMES and isinstance(path[-1], int):
            # One item of a list costs no other. No item has more values than a result.
            gone = [
                place for place, _ in (leaves(whole) - leaves(kept)).elements() if "recent_at" not in place
            ]
            assert len(gone) <= (11 if path[0] in ("friends", "mistakes") else 1)
    assert tab.warnings == [DAMAGED]


def without_numbers(path):
    return tuple(step for step in path if isinstance(step, str))


@pytest.mark.parametrize("key", GAMES)
def test_a_game_that_has_lost_any_one_field_can_be_played_on(key):
    whole, mode = document(key), "classic" if key == GAME else key.removeprefix(PREFIX)
    for path in (path for path in checked_places(whole) if len(path) == 1 or path[0] == "run"):
        tab = Tab(FakePlatform({key: json.dumps(with_value(whole, path, "?"))}))
        tab.do(mode)
        tab.do("hint")
        assert (bool(tab.scene.texts["title"]), tab.warnings) == (True, [DAMAGED]), path


def test_a_level_that_does_not_exist_costs_no_other_arcade_figure():
    tab = changed(RECORDS, arcade=document(RECORDS)["arcade"] | {"furthest": 14})
    assert tab.records.of(BEST) == replace(veteran.documents()[RECORDS].of(BEST), furthest=0)


def test_a_combo_below_zero_costs_a_run_neither_its_level_nor_its_score():
    game = veteran.documents(changed(ARCADE, run=document(ARCADE)["run"] | {"combo": -1}))[ARCADE]
    assert (game.run, game.practice) == (replace(veteran.documents()[ARCADE].run, combo=0), False)


def test_a_game_keeps_its_moves_up_to_an_illegal_one():
    moves = document(GAME)["moves"]
    tab = changed(GAME, moves=[*moves[:2], moves[0], *moves[3:]])
    assert (tab.game.moves, tab.game.practice) == (veteran.documents()[GAME].moves[:2], False)


def test_a_game_whose_time_is_damaged_cannot_set_a_record():
    tab = changed(GAME, millis=-1)
    assert (tab.game.board, tab.game.practice) == (veteran.documents()[GAME].board, True)


def test_a_false_solution_or_hint_is_not_believed():
    tab = changed(GAME, solution=[[0, 0, 0, 0]], hinted=[0, 0, 0, 0], advice=[9, 9, 9, 9])
    assert (tab.game.solution, tab.game.hinted, tab.game.advice) == (None, None, None)


@pytest.mark.parametrize(
    "earlier",
    [
        [{"start": deal("small", 1, slide="down").board.code(), "moves": []}],
        [{"start": deal("small", 1).board.code(), "moves": [[*a, *b] for a, b in deal("small", 1).solution]}],
    ],
    ids=["another board", "too many moves"],
)
def test_play_before_a_shuffle_that_cannot_be_this_games_is_dropped(earlier):
    tab = changed(GAME, earlier=earlier)
    tab.win()
    tab.idle()
    assert (tab.game.earlier, "traps" in tab.scene.stats) == ((), True)
    tab.do("review")
    for move in range(1, 32):
        tab.do("move", move)
        assert tab.scene.texts["review-heading"]


@pytest.mark.parametrize(
    "tail", ['"da', '"days":' + "[" * 100_000, '"days":' + "9" * 10_000 + "}"], ids=["cut", "deep", "huge"]
)
def test_records_keep_their_undamaged_parts(tail):
    tab = opened(RECORDS, veteran.stored()[RECORDS].partition('"days"')[0] + tail)
    assert tab.records.of(KINDS) == veteran.documents()[RECORDS].of(KINDS)
    assert tab.warnings == [DAMAGED]


def test_storage_with_nothing_readable_in_it_gives_way_to_a_new_game():
    tab = Tab(FakePlatform(dict.fromkeys(KEYS, "\0\uffff<script>🀄")))
    tab.remove(tab.game.solution[0])
    assert (len(tab.game.board.tiles), tab.warnings) == (110, [DAMAGED])
    visit_every_mode(tab)


def test_damaged_text_that_cannot_be_copied_aside_is_left_where_it_is():
    platform = FakePlatform(veteran.stored() | {RECORDS: (text := veteran.stored()[RECORDS][:-5])})
    platform.full = True
    tab = Tab(platform)
    platform.full = False
    tab.win()
    assert (platform.stored[RECORDS], tab.record.games.won) == (text, 1)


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
    assert (tab.record.games.won, tab.warnings) == (2, [CANNOT_SAVE])


def test_full_storage_gives_up_the_snapshot_and_takes_the_records_once_there_is_room(tab, platform):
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


@pytest.mark.parametrize("mode", ["classic", "journey", "arcade", "puzzles"])
def test_a_tab_that_is_starting_never_takes_back_a_move_made_in_another(mode):
    class Interrupted(FakePlatform):
        """The first tab moves just before the starting one's nth look at storage."""

        looks_left = -1

        def read(self, key):
            self.looks_left -= 1
            if self.looks_left == 0:
                first.remove(first.game.board.pairs()[0])
            return super().read(key)

    moves_made = 0
    for nth in range(1, 30):
        platform = Interrupted(veteran.stored())
        first = Tab(platform)
        first.do(mode)
        if first.game.paused:
            first.do("pause")
        played, platform.looks_left = first.game.played, nth
        second = Tab(platform)
        second.do(mode)
        second.set_in_view(in_view=False)
        platform.looks_left = -1
        assert second.reloaded().game.moves == first.game.moves
        moves_made += first.game.played - played
    assert moves_made >= 5
