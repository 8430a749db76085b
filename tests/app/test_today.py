"""Today's game."""

import datetime

import pytest

from app import navigation
from mahjong_connect import daily
from mahjong_connect.records.days import CLEAN, LOST, UNPLAYED
from tests.app.fakes import A_DAY, FakePlatform, Tab

A_DAY_WITH_TRAPS = datetime.date(2027, 1, 4)


@pytest.fixture
def tab(tab):
    tab.do("today")
    return tab


def pass_midnight(tab):
    tab.platform.date += A_DAY
    tab.run("daily", lambda: navigation.turn_the_day(tab))


def win_days(tab, count):
    for _ in range(count):
        tab.win()
        pass_midnight(tab)
        tab.do("today")


def test_it_counts_once_for_the_day_it_was_dealt(tab, platform):
    day = platform.date
    tab.take(tab.game.solution[0])
    pass_midnight(tab)
    tab.win()
    assert (tab.records.days.mark(day), tab.records.days.mark(platform.date)) == (CLEAN, UNPLAYED)
    assert tab.record.games.won == 1


def test_left_untouched_overnight_it_becomes_the_new_days(tab, platform):
    pass_midnight(tab)
    assert (tab.game.board, tab.game.practice) == (daily(platform.date).board, False)


def test_a_second_attempt_is_practice(tab, platform):
    tab.abandon()
    tab.do("link", "#daily")
    tab.win()
    assert (tab.game.practice, tab.records.days.mark(platform.date)) == (True, LOST)
    assert tab.record.games.played == 1


@pytest.mark.parametrize("command", [("link", "#daily"), ("daily", ""), ("today", "")])
def test_opening_it_while_playing_it_goes_on_with_it(tab, command):
    tab.do("hint")
    before = tab.game
    tab.do(*command)
    assert (tab.game, tab.state) == (before, "playing")


def test_equal_play_gives_everyone_equal_shuffles(tab):
    friend = Tab(FakePlatform(seed=1))
    friend.do("today")
    for player in (tab, friend):
        player.take(player.game.solution[0])
        player.do("shuffle")
    assert tab.game.board == friend.game.board


def test_the_result_can_be_seen_and_shared_all_day(tab, platform):
    tab.win(pace=1_000)
    tab.idle()
    shared = tab.shared()
    tab.press("arcade", "today")
    assert tab.scene.texts["summary"] == "Cleared in 0:55. No hint, undo or shuffle."
    tab.do("retry")
    tab.win()
    tab.do("new-game")
    assert tab.reloaded().modes.classic.shared_day(platform.date) == shared


def test_the_win_card_has_the_days_facts_and_buttons_that_say_what_they_start(tab):
    win_days(tab, 1)
    tab.win()
    texts = tab.scene.texts
    assert (texts["next"], texts["retry"]) == ("Play a Classic game", "Practise this board")
    assert "daily-facts" in tab.scene.shown
    assert tab.shared()[0].endswith("2 days in a row")


def test_abandoning_says_that_the_streak_will_end_and_is_right_at_midnight(tab):
    win_days(tab, 2)
    tab.press("hint", "new-game")
    ending = "Your streak of 2 days will end."
    assert tab.scene.texts["abandon-cost"] == (
        f"Today’s game will count as a loss, and it has no second try. {ending}"
    )
    pass_midnight(tab)
    assert tab.scene.texts["abandon-cost"] == (
        f"This is the game of 2026-12-27. It will count as a loss for that day. {ending}"
    )
    tab.do("abandon")
    tab.do("today")
    assert not tab.game.practice


def test_with_no_streak_none_is_said_to_end(tab):
    tab.press("hint", "new-game")
    assert "streak" not in tab.scene.texts["abandon-cost"]


@pytest.mark.parametrize("rehearsed", [False, True])
def test_sharing_it_opens_todays_game_for_a_friend_counted_with_a_time_to_beat(tab, platform, rehearsed):
    tab.win(pace=1_000)
    if rehearsed:
        tab.do("retry")
        tab.win(pace=1_000)
    friend = Tab(FakePlatform(seed=1))
    friend.do("link", tab.shared()[1])
    assert friend.scene.texts["title"] == "Today’s game · Time to beat: 0:55"
    friend.win()
    assert (friend.records.days.mark(platform.date), friend.record.games.won) == (CLEAN, 1)


def test_a_friends_link_adds_their_time_to_the_attempt_in_progress(tab):
    tab.do("hint")
    tab.do("link", "#daily=2026-12-25&time=61&left=0&hints=0&shuffles=0")
    assert (tab.game.hints, tab.reloaded().scene.texts["title"]) == (1, "Today’s game · Time to beat: 1:01")


def test_the_shared_result_has_a_square_for_each_trap(tab, platform):
    platform.date = A_DAY_WITH_TRAPS
    tab.do("today")
    tab.get_stuck()
    tab.do("shuffle")
    tab.win()
    tab.idle()
    avoided = tab.scene.stats["traps"]
    text, _ = tab.reloaded().modes.classic.shared_day(platform.date)
    assert (text.count("🟩"), text.count("🟥")) == (avoided, 1)
    assert avoided > 0


def test_the_squares_are_there_for_a_player_who_left_the_card_at_once(tab, platform):
    platform.date = A_DAY_WITH_TRAPS
    tab.do("today")
    tab.win()
    tab.do("new-game")
    tab.idle()
    assert "🟩" in tab.modes.classic.shared_day(platform.date)[0]
