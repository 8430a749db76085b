"""Each state of play takes some commands, and drops the rest."""

import pytest

from app.model.events import Happened
from app.model.viewpoint import Viewpoint
from app.runtime import early
from mahjong_connect import Board
from tests.app.fakes import FATAL, SPARE, TRAP

SLOW_TO_SHUFFLE = Board.from_code("6x6hpaclamonkjdmiicldgfehprrbqenqgjfkbo")
MOVES = ("hint", "shuffle", "undo", "redo")


@pytest.fixture
def slow(tab, platform):
    tab.open(SLOW_TO_SHUFFLE, "&style=tricky")
    platform.slow_down()
    return tab


def finish(tab):
    tab.platform.millis_per_look = 0
    return tab.wait()


def test_nothing_piles_up_behind_a_slow_shuffle(slow):
    slow.press("shuffle", "new-game", "shuffle", "hint")
    assert (slow.game.shuffles, slow.scene.status) == (0, "Shuffling…")
    finish(slow)
    assert (slow.game.shuffles, slow.game.hints, slow.state) == (1, 0, "playing")


def test_a_pause_during_a_shuffle_takes_effect_at_once(slow):
    slow.press("shuffle", "pause")
    assert (slow.scene.flags["state"], slow.clock.running) == ("paused", False)
    finish(slow)
    assert (slow.state, slow.clock.running, slow.scene.flags["faces"]) == ("paused", False, "hidden")
    slow.press("pause")
    assert (slow.state, slow.game.shuffles) == ("playing", 1)


def test_new_game_fifteen_times_deals_one_board(tab, platform):
    tab.choose(size="large", style="tricky")
    platform.slow_down()
    tab.press(*["new-game"] * 15)
    assert finish(tab) == [Happened("dealt")]


@pytest.mark.parametrize("command", ["shuffle", "new-game"])
def test_a_tap_while_the_next_board_is_made_picks_nothing(tab, platform, command):
    platform.slow_down()
    tab.press(command)
    tab.remove([(0, 0)])
    finish(tab)
    assert tab.play.picked is None


@pytest.mark.parametrize(("command", "state"), [("pause", "paused"), ("review", "reviewing")])
def test_no_move_is_taken_behind_a_pause_or_a_review(tab, command, state):
    tab.open(TRAP)
    tab.remove(FATAL)
    tab.do("hint")
    tab.do(command)
    before = tab.game
    tab.remove(SPARE)
    tab.press(*MOVES)
    assert (tab.state, tab.game, tab.play.picked) == (state, before, None)


@pytest.mark.parametrize("command", ["new-game", "menu", "settings", "choices", "reset"])
def test_no_tile_is_picked_behind_a_dialog(tab, command):
    tab.do("hint")
    tab.do(command)
    assert (tab.remove(tab.game.hinted), bool(tab.dialog)) == ([], True)


@pytest.mark.parametrize("command", ["pause", "review"])
def test_declining_to_abandon_goes_back_to_what_was_on_screen(tab, command):
    tab.open(TRAP)
    tab.remove(SPARE, FATAL)
    tab.do(command)
    before = tab.scene
    tab.press("retry", "close")
    assert tab.scene == before


def test_faces_stay_hidden_behind_a_question_asked_during_a_pause(tab):
    tab.press("hint", "pause", "new-game")
    assert (tab.state, tab.scene.flags["state"]) == ("asking", "paused")


def test_an_answer_with_no_question_does_nothing(tab):
    tab.do("hint")
    before = tab.game
    tab.press("new-game", "close", "abandon")
    assert (tab.game, tab.state) == (before, "playing")


def test_a_hint_that_is_still_being_sought_is_dropped_when_the_board_changes(tab, platform):
    dealt = tab.game
    tab.do("new-game")
    platform.slow_down()
    tab.open(dealt.board)
    tab.press("hint")
    assert tab.scene.flags["awaiting"] == "hint"
    tab.remove(dealt.solution[0])
    assert (tab.state, tab.game.hints, tab.game.played) == ("playing", 0, 1)


@pytest.mark.parametrize(
    ("name", "value"), [("shufle", ""), ("", ""), ("size", "huge"), ("set", "size=huge")]
)
def test_an_unknown_command_is_an_error(tab, name, value):
    with pytest.raises(ValueError, match="unknown"):
        tab.do(name, value)


def test_reading_starts_no_job_and_stores_nothing(tab, platform, monkeypatch):
    tab.set("verdict", True)
    tab.open(TRAP)
    monkeypatch.setattr("app.review.verdicts.solve_steps", lambda *_: pytest.fail("a search was started"))
    stored, planned = dict(platform.stored), tab.jobs.next
    assert tab.scene.texts["verdict"] == "Checking…"
    early.snapshot(tab, Viewpoint(), None)
    assert (platform.stored, tab.jobs.next, tab.jobs.results) == (stored, planned, {})


def test_after_a_fault_the_game_stands_and_takes_commands(slow):
    before = slow.game
    slow.press("shuffle")
    slow.drop_work()
    assert (slow.state, slow.game, slow.jobs.next) == ("playing", before, None)


def test_after_a_fault_even_work_that_must_finish_is_dropped(tab):
    tab.do("today")
    tab.win()
    assert tab.jobs.next.must_finish
    tab.drop_work()
    assert tab.jobs.next is None


def test_a_pause_holds_when_a_link_interrupts_a_deal(tab, platform):
    tab.press("hint", "pause")
    before = tab.game
    platform.slow_down()
    tab.run("size", "large")
    tab.press("abandon")
    tab.do("link", "#daily")
    tab.do("classic")
    assert (tab.state, tab.game, tab.record.games.played) == ("paused", before, 0)


def test_a_question_goes_when_another_tab_changes_the_game(tab, platform):
    tab.press("hint", "new-game")
    other = tab.reloaded()
    other.remove(other.game.hinted)
    tab.do("abandon")
    assert (tab.game, tab.dialog, tab.record.games.played) == (other.game, None, 0)


def test_a_notice_lasts_until_the_next_command(tab):
    tab.press("reset", "confirm-reset")
    assert tab.text("notice") == "Your statistics and progress are deleted."
    tab.do("menu")
    assert tab.text("notice") == ""
