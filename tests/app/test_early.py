"""Play before Python: the snapshot, and taking over from it. test_early_script.py has its lines."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.model.viewpoint import Viewpoint
from app.modes.days import DAYS
from app.runtime import early
from app.saves.document import PREFIX
from mahjong_connect import Board, daily, deal
from mahjong_connect.records.days import CLEAN
from mahjong_connect.work import finish
from tests.app.fakes import A_DAY, GAME, TRAP, VERSION_1, FakePlatform, Tab
from tests.app.spoiling import damaged
from tests.app.test_journey import before_a_blunder
from tests.engine.reference import after

SEED = 7
DEALT = deal("medium", SEED)


def snapshot(tab):
    lines = finish(early.list_lines(tab.game.start))
    return json.loads(json.dumps(early.snapshot(tab, Viewpoint(), lines)))


def progress(platform, board, pairs, mode="classic", **fields):
    """What the script stores, for a pair a second."""
    key = "game" if mode == "classic" else mode
    origin = {"mode": mode, "key": key, "save": platform.stored.get(PREFIX + key), "seed": SEED, "day": None}
    moves = {"moves": [[*a, *b] for a, b in pairs], "times": [1_000 * (at + 1) for at in range(len(pairs))]}
    return json.dumps(origin | moves | {"code": board.code(), "millis": 4_000, "paused": False} | fields)


def start(platform, text):
    """The tab once Python is there, and whether it took the progress."""
    found = early.read_progress(text, platform)
    tab = Tab(platform, found and found.seed)
    return tab, bool(found and early.take_over(tab, found))


def test_the_snapshot_has_the_board_as_it_stands_and_names_its_game(tab):
    tab.do("link", "#level=20")
    tab.do("hint")
    shown, board = snapshot(tab), tab.game.board
    tiles = {
        (row, col): face for row, line in enumerate(shown["faces"]) for col, face in enumerate(line) if face
    }
    assert Board(board.rows, board.cols, tiles, stones=map(tuple, shown["stones"])) == board
    assert [shown[name] for name in ("mode", "key", "address")] == ["journey", "journey", "#level=20"]
    assert tuple(map(tuple, shown["hinted"])) == tab.game.hinted


def test_an_arcade_run_must_wait_for_python_and_comes_back_paused(tab):
    tab.do("arcade")
    tab.do("hint")
    assert (snapshot(tab)["lines"], snapshot(tab)["paused"]) == (None, True)


def test_the_snapshot_says_from_when_the_builds_daily_board_may_be_shown(tab):
    assert snapshot(tab)["unplayedFrom"] == "2026-12-25"
    tab.do("today")
    tab.do("hint")
    assert [snapshot(tab)[name] for name in ("day", "unplayedFrom")] == ["2026-12-25", None]
    tab.win()
    tab.do("classic")
    assert [snapshot(tab)[name] for name in ("day", "unplayedFrom")] == [None, "2026-12-26"]


def test_a_new_players_moves_are_saved_each_with_its_time(platform):
    pairs = DEALT.solution[:6]
    times = [1_000, 1_500, 9_000, 9_100, 9_300, 20_000]
    tab, taken = start(platform, progress(platform, DEALT.board, pairs, times=times, millis=25_000))
    assert (taken, tab.clock.running, tab.settings.offer_tiles) == (True, True, True)
    saved = Tab(platform).game
    assert (saved.moves, saved.millis, saved.practice) == (pairs, 25_000, False)
    assert list(saved.searches) == [1_000, 500, 7_500, 100, 200, 10_700]


@pytest.mark.parametrize("millis", [900, None])
def test_a_pick_alone_starts_the_clock_and_looking_does_not(platform, millis):
    start(platform, progress(platform, DEALT.board, [], millis=millis))
    assert Tab(platform).game.millis == millis


def test_a_saved_game_goes_on_and_its_clock_is_never_turned_back(tab, platform):
    pairs = tab.game.solution
    tab.remove(*pairs[:2], pace=60_000)
    tab, _ = start(platform, progress(platform, tab.game.board, pairs[2:4]))
    assert (tab.game.played, tab.clock.millis) == (4, 60_000)


def test_a_whole_game_can_be_won_and_its_time_is_that_of_the_last_pair(platform):
    tab, _ = start(platform, progress(platform, DEALT.board, DEALT.solution, millis=99_000))
    assert (tab.record.games.won, tab.record.best_millis) == (1, 56_000)


@pytest.mark.parametrize("link", ["#puzzle=7", "#level=3", f"#board={TRAP.code()}"])
def test_moves_reach_their_own_mode_whichever_was_played_last(tab, platform, link):
    tab.do("link", link)
    mode, board = tab.game.mode, tab.game.board
    tab.do("classic")
    tab, _ = start(platform, progress(platform, board, board.pairs()[:1], mode))
    assert (tab.game.mode, tab.game.moves) == (mode, (board.pairs()[0],))


def test_moves_are_played_up_to_the_first_illegal_one(tab, platform):
    tab.open(TRAP)
    legal, blocked, later = ((3, 0), (3, 1)), ((1, 0), (2, 1)), ((0, 0), (0, 1))
    tab, _ = start(platform, progress(platform, TRAP, [legal, blocked, later], "practice"))
    assert (Tab(platform).game.moves, tab.play.picked) == ((legal,), None)


@pytest.mark.parametrize("paused", [False, True])
def test_a_paused_game_can_be_resumed_played_and_paused_again(tab, platform, paused):
    tab.do("pause")
    tab, _ = start(platform, progress(platform, tab.game.board, tab.game.solution[:1], paused=paused))
    assert (tab.game.played, Tab(platform).game.paused, tab.clock.running) == (1, paused, not paused)


@pytest.mark.parametrize("meanwhile", ["new-game", "shuffle"])
def test_the_game_stands_that_another_tab_has_changed_meanwhile(tab, platform, meanwhile):
    text = progress(platform, tab.game.board, tab.game.solution[:1])
    tab.do(meanwhile)
    started, taken = start(platform, text)
    assert (taken, started.game) == (False, tab.game)


def test_moves_on_a_snapshot_of_another_board_are_never_played(tab, platform):
    started, taken = start(platform, progress(platform, DEALT.board, tab.game.solution[:1]))
    assert (taken, started.game, started.game.millis) == (False, tab.game, None)


@pytest.mark.parametrize("days_later", [0, 1])
def test_todays_game_counts_for_its_day_and_abandons_nothing(tab, platform, days_later):
    tab.do("hint")
    classic, day = platform.stored[GAME], platform.date
    text = progress(platform, daily(day).board, daily(day).solution[:1], "today", day=str(day))
    platform.date += days_later * A_DAY
    tab, _ = start(platform, text)
    assert tab.game.played == 1
    tab.win()
    assert (tab.records.of(DAYS).mark(day), platform.stored[GAME]) == (CLEAN, classic)


@pytest.mark.parametrize("played_before", [0, 1])
@pytest.mark.parametrize("slow", [False, True])
def test_moves_on_a_saved_game_of_today_outlast_midnight(tab, platform, played_before, slow):
    tab.do("today")
    day, pairs = platform.date, tab.game.solution
    tab.remove(*pairs[:played_before])
    text = progress(platform, tab.game.board, pairs[played_before:3], "today", day=str(day))
    platform.date += A_DAY
    if slow:
        platform.slow_down()
    tab, _ = start(platform, text)
    assert (tab.game.day, tab.game.moves) == (day, pairs[:3])


@pytest.mark.parametrize("tomorrow_has_come", [False, True])
def test_no_future_day_is_opened_and_no_unfinished_one_replaced(tab, platform, tomorrow_has_come):
    tab.do("today")
    day = platform.date + A_DAY
    if tomorrow_has_come:
        tab.do("hint")
        platform.date = day
    started, taken = start(platform, progress(platform, daily(day).board, [], "today", day=str(day)))
    assert (taken, started.game) == (False, tab.game)


@pytest.mark.parametrize("fixture", [None, "storage", "storage-daily", "storage-challenge"])
def test_moves_that_release_2_stored_and_never_replayed_are_kept(fixture):
    items = json.loads((VERSION_1.with_name("version-2") / f"{fixture}.json").read_bytes()) if fixture else {}
    board, platform = Tab(FakePlatform(items), SEED).game.board, FakePlatform(items)
    pair = board.pairs()[0]
    old = {"seed": SEED, "day": None, "save": items.get(GAME), "code": board.code(), "paused": False}
    tab, _ = start(platform, json.dumps(old | {"moves": [[*pair[0], *pair[1]]], "millis": 900_000}))
    assert (tab.game.board, tab.clock.millis) == (board.play(*pair), 900_000)


@settings(max_examples=60)
@given(st.data())
def test_damaged_progress_never_puts_an_illegal_move_in_a_save(data):
    platform = FakePlatform()
    start(platform, data.draw(damaged(progress(platform, DEALT.board, DEALT.solution[:4]))))
    saved = json.loads(platform.stored[GAME])
    after(Board.from_code(saved["start"]), [(move[:2], move[2:4]) for move in saved["moves"]])
    assert Tab(platform).warnings == []


@pytest.mark.parametrize("pairs", [3, 56])
def test_moves_outlast_another_tab_that_is_ready_first(platform, pairs):
    text = progress(platform, DEALT.board, DEALT.solution[:pairs])
    first = Tab(platform, SEED + 1)
    tab, _ = start(platform, text)
    first.act()
    assert (tab.game.moves, first.game.moves) == (DEALT.solution[:pairs],) * 2
    assert (tab.record.games.played, tab.record.games.won) == (pairs == 56,) * 2


@pytest.mark.parametrize("taken", [2, 56])
def test_moves_that_another_tab_has_taken_over_are_made_once(platform, taken):
    texts = [progress(platform, DEALT.board, DEALT.solution[:pairs]) for pairs in (taken, 56)]
    for text in texts:
        tab, _ = start(platform, text)
    assert (tab.game.moves, tab.record.games.played) == (DEALT.solution, 1)


def test_a_begun_game_does_not_give_way_to_moves_on_a_first_board(platform):
    text = progress(platform, DEALT.board, DEALT.solution[:3])
    first = Tab(platform, SEED + 1)
    first.do("hint")
    assert start(platform, text)[0].game == first.game


def test_the_snapshot_can_say_that_its_board_is_stuck_or_cleared(tab):
    assert snapshot(tab)["texts"]["stuck"] == "No pair joins. Shuffle will be ready in a moment."
    tab.do("journey")
    texts = snapshot(tab)["texts"]
    assert ("Shuffle" in texts["stuck"], texts["cleared"].startswith("You won!")) == (False, True)


def test_pairs_after_a_blunder_come_back_with_a_reason(tab, platform):
    blunder = before_a_blunder(tab)
    board = tab.game.board
    tab, _ = start(platform, progress(platform, board, [blunder, board.play(*blunder).pairs()[0]], "journey"))
    assert (tab.game.board, "The pairs after it are back" in tab.text("warnings")) == (
        board.play(*blunder),
        True,
    )
