"""Today's game."""

import datetime
import re

import pytest

from app.modes.days import DAYS
from mahjong_connect import daily
from mahjong_connect.records.days import CLEAN, LATE, LOST, UNPLAYED
from tests.app.fakes import A_DAY, FakePlatform, Tab

A_DAY_WITH_TRAPS = datetime.date(2027, 1, 4)


@pytest.fixture
def tab(tab):
    tab.do("today")
    return tab


def mark(tab, days_ago=0):
    return tab.records.of(DAYS).mark(tab.today - days_ago * A_DAY)


def win_days(tab, count):
    for _ in range(count):
        tab.win()
        tab.let_pass(days=1)
        tab.do("today")


def traps_told(tab):
    tab.do("day", tab.today)
    return tuple(map(int, re.search(r"Avoided (\d+) of (\d+) trap", tab.text("sheet")).groups()))


def test_it_counts_once_for_the_day_it_was_dealt(tab):
    tab.remove(tab.game.solution[0])
    tab.let_pass(days=1)
    tab.win()
    assert (mark(tab, 1), mark(tab), tab.record.games.won) == (CLEAN, UNPLAYED, 1)


def test_left_untouched_overnight_it_becomes_the_new_days(tab):
    tab.let_pass(days=1)
    tab.idle()
    assert (tab.game.board, tab.game.practice) == (daily(tab.today).board, False)


def test_a_second_attempt_is_practice_and_a_lost_day_is_not_ticked(tab):
    tab.press("hint", "retry", "abandon")
    tab.wait()
    tab.win()
    assert (tab.game.practice, mark(tab), tab.record.games.played) == (True, LOST, 1)
    tab.do("today")
    assert (tab.scene.flags["today"], tab.text("sheet")[:4]) == ("lost", "Lost")


def test_a_loss_stands_though_it_is_undone_and_won(tab):
    tab.lose()
    while tab.game.can_undo:
        tab.do("undo")
    tab.win()
    assert (mark(tab), tab.record.games.won) == (LOST, 0)
    assert "tiles left" in tab.shared("share-day", tab.today).text
    text, link = tab.shared("challenge")
    assert ("Practice\n✅ I cleared the board" in text, "&practice=1&time=0&left=0" in link) == (True, True)


@pytest.mark.parametrize("command", [("link", "#daily"), ("day", "2026-12-25"), ("today", "")])
@pytest.mark.parametrize("finished", [False, True])
def test_opening_it_again_keeps_the_game_or_its_result(tab, command, finished):
    tab.win() if finished else tab.do("hint")
    before = tab.game
    tab.do(*command)
    assert (tab.game, tab.state) == (before, "playing")


def test_new_game_goes_to_classic_and_costs_no_day(tab):
    tab.press("hint", "new-game")
    assert (tab.game.mode, tab.dialog, mark(tab)) == ("classic", None, UNPLAYED)


def test_equal_play_gives_everyone_equal_shuffles(tab, friend):
    friend.do("today")
    for player in (tab, friend):
        player.remove(player.game.solution[0])
        player.do("shuffle")
    assert tab.game.board == friend.game.board


def test_the_result_can_be_seen_and_shared_all_day(tab):
    tab.win(pace=1_000)
    tab.idle()
    shared = tab.shared()
    tab.do("retry")
    tab.win()
    tab = tab.reloaded()
    tab.do("today")
    assert (tab.text("facts"), tab.shared()) == ("Time: 0:55 · Without help", shared)


def test_the_card_has_share_as_its_main_button_and_one_streak(tab):
    win_days(tab, 1)
    tab.win()
    assert (tab.buttons("main-button"), tab.scene.flags["today"]) == (["share"], "won")
    assert (tab.text("ending"), tab.text("facts").endswith("2 days in a row")) == ("You won!", True)
    assert tab.shared().text.splitlines()[0] == "Mahjong Connect #360 · 🔥 2 days in a row"


def test_a_week_in_a_row_gets_the_big_celebration(tab):
    sizes = []
    for _ in range(7):
        tab.win()
        sizes.append(tab.scene.flags["celebration"])
        tab.let_pass(days=1)
        tab.do("today")
    assert sizes[1:] == ["small"] * 5 + ["big"]


def test_the_next_morning_the_card_leads_to_the_new_board(tab):
    tab.win()
    assert "Next board in" in tab.text("ending-more")
    tab.let_pass(days=1)
    assert (tab.text("title"), tab.buttons("main-button")) == ("Yesterday’s game #359", ["today"])
    assert (tab.scene.flags["today"], tab.reloaded().game.board) == ("waiting", daily(tab.today).board)


def test_an_earlier_days_game_can_be_finished_or_given_up(tab):
    win_days(tab, 2)
    tab.do("hint")
    before = tab.game
    tab.let_pass(days=1)
    tab = tab.reloaded()
    assert tab.text("abandon-question") == "Your game of 2026-12-27 is not finished"
    assert tab.text("abandon-cost").endswith("counts as a loss. Your streak of 2 days will end.")
    tab.do("close")
    assert tab.game == before
    tab.press("today", "abandon")
    tab.wait()
    assert (mark(tab, 1), tab.game.board, tab.game.practice) == (LOST, daily(tab.today).board, False)


def test_a_streak_that_a_missed_day_has_ended_is_not_said_to_be_at_stake(tab):
    win_days(tab, 2)
    tab.do("hint")
    tab.let_pass(days=2)
    tab.do("today")
    assert tab.text("abandon-cost") == "If you abandon it, that day counts as a loss."


def test_with_no_streak_none_is_said_to_end(tab):
    tab.press("hint", "retry")
    assert tab.text("abandon-cost") == "If you abandon it, that day counts as a loss."


@pytest.mark.parametrize(
    "way_out", [["shuffle"], ["review", "play-on"], ["undo"] * 56], ids=lambda way: way[0]
)
def test_a_trap_that_was_taken_is_told_as_taken_however_the_game_went_on(tab, platform, way_out):
    platform.date = A_DAY_WITH_TRAPS
    tab.do("today")
    tab.get_stuck()
    for name in way_out:
        tab.do(name)
        tab.idle() if name == "review" else None
    tab = tab.reloaded()
    tab.win()
    tab.idle()
    avoided = tab.scene.stats["traps"]
    assert (traps_told(tab.reloaded()), avoided > 0) == ((avoided, avoided + 1), True)


def test_the_traps_are_there_for_a_player_who_left_the_card_at_once(tab, platform):
    platform.date = A_DAY_WITH_TRAPS
    tab.do("today")
    tab.win()
    tab.do("new-game")
    tab.idle()
    assert traps_told(tab)[0] > 0


def miss_a_day(tab):
    win_days(tab, 2)
    tab.let_pass(days=1)
    tab.do("today")
    return tab.today - A_DAY


def streak(tab):
    return tab.records.of(DAYS).streak(tab.today)


@pytest.mark.parametrize("today_first", [False, True])
def test_yesterdays_game_is_offered_when_it_saves_a_streak_and_counts_in_full(tab, today_first):
    yesterday = miss_a_day(tab)
    if today_first:
        tab.win()
    assert (streak(tab), tab.buttons("main-button" if today_first else "offer")) == (2, ["day"])
    assert "keep your streak" in tab.text("status", "ending-more")
    tab.do("day", yesterday)
    assert (tab.text("title"), tab.scene.flags["tab"]) == ("Yesterday’s game #361", "today")
    tab.remove(tab.game.solution[0])
    tab = tab.reloaded()
    tab.win()
    assert (mark(tab, 1), streak(tab), tab.record.games.won) == (CLEAN, 3 + today_first, 3 + today_first)
    assert tab.buttons("main-button") == ["share" if today_first else "today"]
    tab.do("today")
    assert "keep your streak" not in tab.text("status", "ending-more")


def test_the_new_board_tells_the_streak(tab):
    win_days(tab, 2)
    assert tab.text("status") == "2 days in a row"


def test_with_no_streak_to_save_yesterday_is_not_offered(tab):
    assert tab.buttons("offer") == []


def test_yesterdays_game_and_a_begun_game_of_today_cost_each_other_nothing(tab):
    tab.do("hint")
    tab.do("day", tab.today - A_DAY)
    assert (tab.dialog, tab.game.practice) == (None, False)
    tab.do("shuffle")
    tab.do("today")
    assert (tab.dialog, tab.game.hints) == (None, 1)
    tab.do("day", tab.today - A_DAY)
    assert (tab.dialog, tab.game.shuffles) == (None, 1)


def test_the_tab_asks_about_an_unfinished_yesterday_once(tab):
    tab.do("day", miss_a_day(tab))
    tab.press("hint", "today")
    assert tab.text("abandon-question") == "Your game of 2026-12-27 is not finished"
    assert tab.text("abandon-cost").endswith("Your streak of 2 days will end.")
    tab.do("abandon")
    tab.do("today")
    assert (tab.dialog, tab.game.day, mark(tab, 1)) == (None, tab.today, LOST)
    tab.let_pass(days=2)
    tab.do("day", tab.today - A_DAY)
    assert (tab.dialog, tab.game.practice) == (None, False)


def test_yesterdays_game_left_untouched_overnight_no_longer_counts(tab):
    tab.do("day", tab.today - A_DAY)
    tab.let_pass(days=1)
    copy = FakePlatform(tab.platform.stored)
    copy.date = tab.today
    assert Tab(copy).game.day == tab.today
    tab.idle()
    assert tab.game.day == tab.today


def test_a_second_attempt_at_yesterday_is_practice_and_not_late(tab):
    tab.do("day", tab.today - A_DAY)
    for name in ("hint", "retry", "abandon"):
        tab.do(name)
    tab.win()
    assert (tab.game.practice, mark(tab, 1)) == (True, LOST)


def test_an_older_day_that_is_won_is_marked_as_played_late(tab):
    win_days(tab, 1)
    tab.do("day", tab.today - 2 * A_DAY)
    tab.lose()
    assert (tab.text("title"), mark(tab, 2)) == ("Practice · 2026-12-24", UNPLAYED)
    tab.do("retry")
    tab = tab.reloaded()
    tab.win()
    assert (mark(tab, 2), streak(tab), tab.record.games.played) == (LATE, 1, 1)
    assert "2026-12-24 · Played late" in tab.details.html["details-today"]
