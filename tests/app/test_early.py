"""Play before Python: the picture, and taking over from it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app import early
from app.words.names import Viewpoint
from mahjong_connect import Board, daily, deal
from mahjong_connect.records.days import CLEAN
from tests.app.fakes import A_DAY, GAME, TRAP, FakePlatform, Tab
from tests.app.spoiling import damaged
from tests.engine.reference import after

SEED = 7
BOARD = deal("medium", SEED).board


def picture(tab):
    return json.loads(json.dumps(early.picture(tab, Viewpoint())))


def progress(platform, board, pairs, **fields):
    """What the page's script stores."""
    moves = [[*a, *b] for a, b in pairs]
    made = {
        "save": platform.stored.get(GAME),
        "seed": SEED,
        "day": None,
        "code": board.code(),
        "millis": 4_000,
    }
    return json.dumps(made | {"moves": moves} | fields)


def start(platform, text):
    """The tab once Python is there, and whether it took the progress."""
    found, save = early.read_progress(text), platform.stored.get(GAME)
    tab = Tab(platform, found and found.seed)
    return tab, bool(found and early.take_over(tab, found, save))


def apart(board, count):
    """Open pairs that share no face."""
    return list({board.tiles[a]: (a, b) for a, b in board.pairs()}.values())[:count]


def test_the_picture_has_the_board_and_a_route_for_every_open_pair(tab):
    tab.take(tab.game.solution[0])
    tab.do("hint")
    shown, board = picture(tab), tab.game.board
    rows = (" ".join(face or "--" for face in row) for row in shown["faces"])
    assert Board.parse("\n".join(rows)) == Board.from_code(shown["code"]) == board
    assert [tuple(map(tuple, route)) for route in shown["routes"]] == [board.route(*p) for p in board.pairs()]
    assert (shown["playable"], shown["replaceable"], shown["texts"]["hints"]) == (True, False, "1")


def test_a_sliding_board_is_shown_but_vouches_for_no_pair(tab):
    tab.choose(slide="down")
    shown = picture(tab)
    assert (shown["slide"], shown["routes"], all(map(all, shown["faces"]))) == ("down", [], True)


@pytest.mark.parametrize("stop", [Tab.win, lambda tab: tab.do("pause")])
def test_a_finished_or_paused_game_cannot_be_played_on(tab, stop):
    stop(tab)
    assert not picture(tab)["playable"]


def test_the_picture_of_todays_game_expires_only_while_it_is_untouched(tab):
    tab.do("today")
    assert [picture(tab)[name] for name in ("day", "expires", "done")] == ["2026-12-25", True, None]
    tab.do("hint")
    assert not picture(tab)["expires"]
    tab.win()
    assert picture(tab)["done"] == "2026-12-25"


def test_a_new_players_moves_and_time_are_taken_over_and_saved(platform):
    pairs = apart(BOARD, 3)
    tab, taken = start(platform, progress(platform, BOARD, pairs))
    assert (taken, tab.state.clock.running) == (True, True)
    saved = Tab(platform)
    assert (saved.game.board, saved.state.clock.millis) == (after(BOARD, pairs), 4_000)
    assert not saved.game.practice


def test_a_pick_alone_starts_the_clock_and_looking_does_not():
    for millis in (900, None):
        platform = FakePlatform()
        tab, _ = start(platform, progress(platform, BOARD, [], millis=millis))
        assert tab.state.round.millis == millis


def test_a_saved_game_goes_on_and_the_picture_cannot_turn_its_clock_back(tab, platform):
    tab.take(*tab.game.solution[:2], pace=60_000)
    board = tab.game.board
    tab, _ = start(platform, progress(platform, board, apart(board, 2)))
    assert (tab.game.played, tab.state.clock.millis) == (4, 60_000)


def test_a_game_can_be_won_on_its_picture(tab, platform):
    *first, last = tab.game.solution
    tab.take(*first)
    tab, _ = start(platform, progress(platform, tab.game.board, [last]))
    assert (tab.record.games.won, tab.record.best_millis) == (1, 4_000)


def test_moves_are_played_up_to_the_first_illegal_one(tab, platform):
    tab.open(TRAP)
    legal, blocked, later = ((3, 0), (3, 1)), ((1, 0), (2, 1)), ((0, 0), (0, 1))
    tab, _ = start(platform, progress(platform, TRAP, [legal, blocked, later]))
    assert (Tab(platform).game.moves, tab.state.picked) == ((legal,), None)


def test_no_move_is_taken_over_into_a_paused_game(tab, platform):
    tab.do("pause")
    tab, _ = start(platform, progress(platform, tab.game.board, apart(tab.game.board, 1)))
    assert (tab.game.played, tab.activity, tab.state.round.millis) == (0, "paused", None)


@pytest.mark.parametrize("meanwhile", ["new-game", "shuffle", "hint"])
def test_input_is_dropped_if_another_tab_has_changed_the_game(tab, platform, meanwhile):
    text = progress(platform, tab.game.board, apart(tab.game.board, 1))
    tab.do(meanwhile)
    started, taken = start(platform, text)
    assert (taken, started.game) == (False, tab.game)


def test_input_on_a_picture_of_another_board_is_never_played(tab, platform):
    started, taken = start(platform, progress(platform, BOARD, apart(tab.game.board, 1)))
    assert (taken, started.game, started.state.round.millis) == (False, tab.game, None)


@pytest.mark.parametrize("days_later", [0, 1])
def test_todays_game_begun_on_its_picture_counts_for_its_day(platform, days_later):
    day = platform.date
    board = daily(day).board
    text = progress(platform, board, daily(day).solution[:1], day=str(day), seed=None)
    platform.date += days_later * A_DAY
    tab, _ = start(platform, text)
    assert tab.game.played == 1
    tab.win()
    assert tab.records.days.mark(day) == CLEAN


@pytest.mark.parametrize(("days_ahead", "begun"), [(1, False), (0, True)])
def test_a_picture_opens_no_future_day_and_abandons_no_game(tab, platform, days_ahead, begun):
    if begun:
        tab.do("hint")
    day = platform.date + days_ahead * A_DAY
    started, taken = start(platform, progress(platform, daily(day).board, [], day=str(day)))
    assert (taken, started.game) == (False, tab.game)


@settings(max_examples=60)
@given(st.data())
def test_tampered_progress_never_puts_an_illegal_move_in_a_save(data):
    platform = FakePlatform()
    start(platform, data.draw(damaged(progress(platform, BOARD, apart(BOARD, 4)))))
    saved = json.loads(platform.stored[GAME])
    after(Board.from_code(saved["start"]), [(move[:2], move[2:]) for move in saved["moves"]])
    assert Tab(platform).store.warnings == []
