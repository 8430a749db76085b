import random

import pytest

from app.model.events import Blocked, Detoured, Happened, Mismatched, Removed, Told
from mahjong_connect import Board
from tests.app.fakes import FATAL, SPARE, TRAP, FakePlatform, Tab


def test_a_refusal_keeps_the_first_tile_picked_and_gives_its_reason(tab):
    tab.open(Board.parse("1m 2m 3m\n2m 1m 3m\n4m 4m --"))
    assert tab.remove([(0, 0), (0, 1)])[-1] == Mismatched((0, 1), "2m", "1m")
    assert isinstance(tab.remove([(1, 1)])[-1], Blocked)
    assert tab.play.picked == (0, 0)
    assert tab.remove([(0, 0)]) == [Happened("put back")]

    tab.open(Board.parse("1m 2m 2m\n3m 4m 3m\n4m 1m --"))
    assert tab.remove([(0, 0), (2, 1)])[-1] == Detoured(((0, 0), (0, -1), (3, -1), (3, 1), (2, 1)))


def test_another_face_can_take_over_the_pick(tab):
    tab.open(TRAP)
    tab.set("takeover", True)
    tab.remove([(0, 0), (1, 1)])
    assert tab.play.picked == (1, 1)


@pytest.mark.parametrize("commands", [["shuffle"], ["undo"], ["new-game", "abandon"]])
def test_a_change_of_board_clears_the_pick_and_the_hint(tab, commands):
    tab.remove(tab.game.solution[0])
    tab.do("hint")
    tab.remove(tab.game.hinted[:1])
    tab.press(*commands)
    assert (tab.play.picked, tab.game.hinted) == (None, None)


def test_quick_pairs_are_counted_in_a_row(tab):
    pairs = zip(tab.game.solution, (0, 500, 500, 9_000, 500), strict=False)
    events = [event for pair, pace in pairs for event in tab.remove(pair, pace=pace)]
    assert [event.in_a_row for event in events if isinstance(event, Removed)] == [0, 1, 2, 0, 1]


def test_three_shuffles_are_all_and_none_can_be_undone(tab):
    tab.remove(tab.game.solution[0])
    tab.press("shuffle", "shuffle", "shuffle")
    assert tab.do("shuffle")[-1] == Told("You have no shuffles left.")
    assert tab.do("undo") == [Told("A shuffle cannot be undone.")]


def test_play_after_a_recorded_loss_is_practice(tab):
    tab.choose(size="small", style="tricky")
    tab.lose()
    while tab.game.can_undo:
        tab.do("undo")
    tab.win()
    assert (tab.game.practice, tab.record.games.played, tab.record.games.won) == (True, 1, 0)


@pytest.mark.parametrize("seed", range(8))
def test_hints_clear_any_board_that_can_still_be_cleared(seed):
    tab, chance = Tab(FakePlatform(), seed), random.Random(seed)
    while tab.game.played < 20 and tab.game.phase == "playing":
        tab.remove(chance.choice(tab.game.board.pairs()))
    tab.do("hint")
    while tab.game.verdict.status == "dead":
        tab.do("undo")
        tab.do("hint")
    while tab.game.hinted:
        tab.remove(tab.game.hinted)
        tab.do("hint")
    assert tab.game.phase == "won"


def test_the_same_hint_twice_counts_once(tab):
    tab.press("hint", "hint")
    assert tab.scene.texts["hints"] == "1 used"


def test_what_is_used_does_not_look_like_what_is_left(tab):
    assert tab.text("hints", "hints-left", "undos", "shuffles") == "3 left"
    tab.remove(tab.game.solution[0])
    tab.press("undo", "hint", "shuffle")
    assert tab.text("hints", "hints-left", "undos", "shuffles") == "1 used 1 used 2 left"


def test_a_right_click_shows_twins_until_the_next_tap(tab):
    def twins():
        return {cell for cell, mark in tab.scene.marks if mark == "twin"}

    tab.open(TRAP)
    tab.do("twins", "0,0")
    assert (twins(), tab.play.picked, tab.clock.running) == ({(0, 0), (0, 1), (1, 0), (2, 1)}, None, True)
    tab.remove([(3, 0)])
    assert twins() == set()
    tab.set("twins", True)
    assert twins() == {(3, 1)}
    tab.set("twins", False)
    for value in ("0,2", "0,0", "0,0"):
        tab.do("twins", value)
    assert twins() == set()


def test_a_hint_on_a_dead_board_marks_a_legal_pair_and_says_so(tab):
    tab.open(TRAP)
    tab.remove(FATAL)
    tab.do("hint")
    assert tab.game.hinted == SPARE
    assert "cannot be cleared any more" in tab.scene.status


def test_a_search_that_ends_as_another_tab_pauses_is_not_lost(tab, platform):
    tab.open(TRAP)
    Tab(platform).do("pause")
    tab.idle()
    tab.do("pause")
    tab.do("hint")
    assert tab.game.hint_is_safe


def test_the_live_verdict_counts_as_help(tab):
    tab.set("verdict", True)
    tab.remove(tab.game.solution[0])
    tab.set("verdict", False)
    tab.win()
    assert (tab.record.games.won, tab.record.best_clean_millis) == (1, None)


@pytest.mark.parametrize("opening", ["hint", "shuffle"])
def test_the_live_verdict_stays_however_the_game_is_begun(tab, opening):
    tab.set("verdict", True)
    tab.do(opening)
    assert "verdict" in tab.scene.shown


def test_the_live_verdict_is_off_until_asked_for_and_then_shows_at_once(tab):
    tab.open(TRAP)
    tab.remove(FATAL)
    tab.idle()
    assert ("verdict" in tab.scene.shown, tab.buttons("offer")) == (False, [])
    tab.set("verdict", True)
    assert (tab.scene.texts["verdict"], tab.game.score.help) == ("Cannot be cleared", 1)


def test_a_search_that_gives_up_is_passed_off_as_neither_verdict(tab, monkeypatch):
    monkeypatch.setattr("app.review.verdicts.DEFAULT_BUDGET", 1)
    tab.set("verdict", True)
    tab.open(TRAP)
    tab.do("hint")
    texts = tab.scene.texts
    assert tab.game.board.route(*tab.game.hinted)
    assert ("only a guess" in tab.scene.status, texts.get("verdict")) == (True, "Too hard to tell")
    tab.remove(SPARE, FATAL)
    tab.do("review")
    tab.idle()
    assert tab.text("review") == "It is too hard to tell which move lost this game."
