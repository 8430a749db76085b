"""Each activity takes some commands, and drops the rest."""

import pytest
from app.activities import Asking, Paused, Playing, Reviewing

from app import commands, early, screen
from app.events import Happened
from app.words.names import Viewpoint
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
    assert (slow.game.shuffles, slow.scene.texts["status"]) == (0, "Shuffling…")
    finish(slow)
    assert (slow.game.shuffles, slow.game.hints, slow.activity) == (1, 0, "playing")


def test_a_pause_during_a_shuffle_takes_effect_at_once(slow):
    slow.press("shuffle", "pause")
    assert (slow.activity, slow.state.clock.running) == ("paused", False)
    finish(slow)
    slow.idle()
    assert (slow.activity, slow.game.shuffles) == ("paused", 0)
    slow.press("pause")
    assert (slow.activity, slow.game.shuffles) == ("playing", 1)


def test_new_game_fifteen_times_deals_one_board(tab, platform):
    tab.choose(size="large", style="tricky")
    platform.slow_down()
    tab.press(*["new-game"] * 15)
    assert finish(tab) == [Happened("dealt")]


@pytest.mark.parametrize("command", ["shuffle", "new-game"])
def test_a_tap_while_the_next_board_is_made_picks_nothing(tab, platform, command):
    platform.slow_down()
    tab.press(command)
    commands.pick(tab, (0, 0))
    finish(tab)
    assert tab.state.picked is None


@pytest.mark.parametrize(
    ("command", "activity"), [("pause", "paused"), ("new-game", "asking"), ("review", "reviewing")]
)
def test_no_move_is_taken_behind_a_pause_a_question_or_a_review(tab, command, activity):
    tab.open(TRAP)
    tab.take(FATAL)
    tab.do("hint")
    before = tab.game
    tab.do(command)
    tab.take(SPARE)
    tab.press(*MOVES)
    assert (tab.activity, tab.game, tab.state.picked) == (activity, before, None)


@pytest.mark.parametrize("command", ["pause", "review"])
def test_declining_to_abandon_goes_back_to_what_was_on_screen(tab, command):
    tab.open(TRAP)
    tab.take(SPARE, FATAL)
    tab.do(command)
    before = tab.state.activity
    tab.press("new-game", "keep-playing")
    assert tab.state.activity == before


def test_faces_stay_hidden_behind_a_question_asked_during_a_pause(tab):
    tab.press("hint", "pause", "new-game")
    assert (tab.activity, tab.scene.flags["state"]) == ("asking", "paused")


def test_an_answer_with_no_question_does_nothing(tab):
    tab.do("hint")
    before = tab.game
    tab.press("new-game", "keep-playing", "abandon")
    assert (tab.game, tab.activity) == (before, "playing")


def test_a_hint_that_is_still_being_sought_is_dropped_when_the_board_changes(tab, platform):
    dealt = tab.game
    tab.do("new-game")
    platform.slow_down()
    tab.open(dealt.board)
    tab.press("hint")
    assert tab.scene.flags["awaiting"] == "hint"
    tab.take(dealt.solution[0])
    assert (tab.activity, tab.game.hints, tab.game.played) == ("playing", 0, 1)


@pytest.mark.parametrize(("name", "value"), [("shufle", ""), ("", ""), ("size", "huge"), ("slide", "aside")])
def test_an_unknown_command_is_an_error(tab, name, value):
    with pytest.raises(ValueError, match="unknown"):
        tab.do(name, value)


def test_activities_take_exactly_the_commands_that_exist():
    taken = Playing.takes | Paused.takes | Reviewing.takes | Asking.takes
    assert taken == {*commands.ON_THE_GAME, "pick", "deal"}


def test_reading_starts_no_job_and_stores_nothing(tab, platform, monkeypatch):
    tab.set("verdict", True)
    tab.open(TRAP)
    monkeypatch.setattr("app.background.solve_steps", lambda *_: pytest.fail("a search was started"))
    stored, planned = dict(platform.stored), tab.jobs.next
    assert screen.live(tab, Viewpoint()).texts["verdict"] == "Checking…"
    early.picture(tab, Viewpoint())
    assert (platform.stored, tab.jobs.next, tab.jobs.results) == (stored, planned, {})


def test_after_a_fault_the_game_stands_and_takes_commands(slow):
    before = slow.game
    slow.press("shuffle")
    slow.drop_work()
    assert (slow.activity, slow.game, slow.jobs.next) == ("playing", before, None)


def test_a_pause_holds_when_a_link_interrupts_a_deal_and_is_declined(tab, platform):
    tab.press("hint", "pause")
    platform.slow_down()
    tab.choose(size="large", style="tricky")
    tab.press("abandon")
    tab.do("link", "#daily")
    tab.do("keep-playing")
    assert (tab.activity, tab.state.round.paused) == ("paused", True)
