import random
from functools import partial

import pytest

from app.events import Blocked, Detoured, Happened, Mismatched
from app.words import play as words
from app.words.names import Viewpoint
from mahjong_connect import Board
from mahjong_connect.solving.review import review_steps
from mahjong_connect.solving.solver import solve_steps
from tests.app.fakes import FATAL, SPARE, TRAP, FakeWorld, Tab
from view import scene


def test_a_refusal_keeps_the_first_tile_picked_and_gives_its_reason(tab):
    tab.open(Board.parse("1m 2m 3m\n2m 1m 3m\n4m 4m --"))
    assert tab.take([(0, 0), (0, 1)])[-1] == Mismatched((0, 1), "2m", "1m")
    assert isinstance(tab.take([(1, 1)])[-1], Blocked)
    assert tab.table.picked == (0, 0)
    assert tab.take([(0, 0)]) == [Happened("put back")]

    tab.open(Board.parse("1m 2m 2m\n3m 4m 3m\n4m 1m --"))
    assert tab.take([(0, 0), (2, 1)])[-1] == Detoured(((0, 0), (0, -1), (3, -1), (3, 1), (2, 1)))


def test_another_face_can_take_over_the_pick(tab):
    tab.open(TRAP)
    tab.table.change_setting("takeover", True)
    tab.take([(0, 0), (1, 1)])
    assert tab.table.picked == (1, 1)


def test_the_clock_runs_from_the_first_pick_while_visible_and_not_paused(tab, world):
    steps = [
        lambda: None,
        lambda: tab.take([(0, 0)]),
        lambda: tab.set_visible(visible=False),
        lambda: tab.set_visible(visible=True),
        lambda: tab.do(tab.play.pause),
        lambda: tab.do(tab.play.pause),
    ]
    readings = []
    for step in steps:
        step()
        world.millis += 10
        readings.append(tab.table.clock.millis)
    assert readings == [0, 10, 10, 20, 20, 30]


def test_a_paused_game_takes_no_moves(tab):
    before = tab.game
    tab.do(tab.play.pause)
    tab.win()
    for command in (tab.play.hint, tab.play.shuffle):
        tab.do(command)
    assert tab.game == before


@pytest.mark.parametrize("seed", range(8))
def test_hints_clear_any_board_that_can_still_be_cleared(seed):
    tab, chance = Tab(FakeWorld(), seed), random.Random(seed)
    while len(tab.game.moves) < 20 and tab.game.phase == "playing":
        tab.take(chance.choice(tab.game.board.pairs()))
    tab.do(tab.play.hint)
    while tab.game.outlook == "dead":
        tab.do(tab.play.undo)
        tab.do(tab.play.hint)
    while tab.game.hinted:
        tab.take(tab.game.hinted)
        tab.do(tab.play.hint)
    assert tab.game.phase == "won"


def test_a_hint_on_a_dead_board_rings_a_legal_pair_and_says_so(tab):
    tab.open(TRAP)
    tab.take(FATAL)
    tab.do(tab.play.hint)
    assert tab.game.hinted == SPARE
    assert "cannot be cleared without an undo or a shuffle" in words.situation(tab.game)


def test_a_hint_that_is_still_being_sought_is_dropped_when_the_board_changes(tab, world):
    world.millis_per_look = 100  # every slice is one step
    dealt = tab.game
    tab.open(dealt.board)
    tab.run(tab.play.hint)
    assert tab.table.wait.purpose == "hint"
    for cell in dealt.solution[0]:
        tab.run(partial(tab.play.pick, cell))
    assert (tab.table.wait, tab.game.hints, len(tab.game.moves)) == (None, 0, 1)


def test_commands_given_during_a_slow_shuffle_follow_it_in_order(tab, world):
    world.millis_per_look = 100
    for command in (tab.play.shuffle, tab.play.shuffle, tab.play.hint):
        tab.run(command)
    assert tab.game.shuffles == 0
    while tab.busy:
        tab.work()
    assert (tab.game.shuffles, tab.game.hints) == (2, 1)


def test_looking_at_a_review_changes_nothing_and_playing_on_is_an_undo(tab):
    tab.open(TRAP)
    tab.take(SPARE, FATAL)
    stuck = tab.game
    tab.do(tab.play.review)
    lesson = tab.table.review
    assert (tab.game, lesson.move, lesson.played) == (stuck, 1, FATAL)
    tab.do(tab.play.play_on)
    assert (tab.game.board, tab.game.undos, tab.game.outlook) == (lesson.board, 1, "clearable")
    assert (lesson.better[0], lesson.better[-1]) in tab.game.solution


def test_no_move_is_blamed_for_a_board_that_was_dead_from_the_start(tab):
    tab.open(TRAP.play(*FATAL))
    tab.take(SPARE)
    assert tab.do(tab.play.review)[-1].text == words.NEVER_CLEARABLE


def test_the_live_verdict_costs_the_clean_win(tab):
    tab.table.change_setting("verdict", True)
    tab.take(tab.game.solution[0])
    tab.table.change_setting("verdict", False)
    tab.win()
    assert (tab.record.won, tab.record.best_clean_millis) == (1, None)


def test_a_search_that_gives_up_is_passed_off_as_neither_verdict(tab, monkeypatch):
    monkeypatch.setattr("app.backstage.solve_steps", partial(solve_steps, budget=1))
    monkeypatch.setattr("app.play.review_steps", partial(review_steps, budget=1))
    tab.table.change_setting("verdict", True)
    tab.open(TRAP)
    tab.do(tab.play.hint)
    texts = scene.live(tab, Viewpoint(), None).texts
    assert tab.game.board.route(*tab.game.hinted)
    assert ("not known" in texts["status"], texts["verdict"]) == (True, "Too hard to tell")
    tab.take(SPARE, FATAL)
    assert tab.do(tab.play.review)[-1].text == words.NO_VERDICT
