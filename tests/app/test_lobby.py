import datetime

from mahjong_connect.days import CLEAN, LOST, UNPLAYED

from mahjong_connect import daily
from mahjong_connect.records import Records
from tests.app.fakes import TRAP, Tab

A_DAY = datetime.timedelta(1)


def test_an_untouched_board_is_replaced_unasked_and_uncounted(tab):
    tab.take([(0, 0)])
    tab.do(tab.lobby.new_game, size="small")
    assert (len(tab.game.board.tiles), tab.table.records) == (60, Records())


def test_a_begun_game_is_replaced_only_on_consent_and_then_is_a_loss(tab):
    tab.do(tab.play.hint)
    before = tab.game
    tab.do(tab.lobby.new_game, size="small")
    tab.do(tab.lobby.answer, abandon=False)
    assert (tab.game, tab.table.settings.size) == (before, "medium")
    tab.do(tab.lobby.new_game, style="relaxed")
    tab.abandon()
    assert (tab.table.kind, tab.record.played) == (("medium", "relaxed"), 0)
    assert tab.table.records.of(("medium", "classic")).played == 1


def test_retries_links_and_past_days_change_no_record(tab, world):
    tab.win()
    records = tab.table.records
    tab.do(tab.lobby.retry)
    tab.win()
    tab.do(tab.lobby.daily, world.date - A_DAY)
    tab.win()
    tab.open(TRAP)
    tab.do(tab.play.hint)
    tab.win()
    assert (tab.game.phase, tab.table.records) == ("won", records)


def test_todays_game_counts_once_for_the_day_it_was_dealt(tab, world):
    day = world.date
    tab.do(tab.lobby.daily, day)
    tab.take(tab.game.solution[0])
    world.date += A_DAY
    tab.do(tab.lobby.turn_the_day)
    tab.win()
    assert (tab.table.records.days.mark(day), tab.table.records.days.mark(world.date)) == (CLEAN, UNPLAYED)


def test_a_second_attempt_at_todays_game_is_practice(tab, world):
    tab.do(tab.lobby.daily, world.date)
    tab.do(tab.play.hint)
    tab.do(tab.lobby.new_game)
    tab.abandon()
    tab.do(tab.lobby.follow, "#daily")
    tab.win()
    assert (tab.game.practice, tab.table.records.days.mark(world.date), tab.record.played) == (True, LOST, 1)


def test_opening_todays_game_while_playing_it_goes_on_with_it(tab):
    tab.do(tab.lobby.follow, "#daily")
    tab.do(tab.play.hint)
    before = tab.game
    tab.do(tab.lobby.follow, "#daily")
    assert (tab.game, tab.lobby.question) == (before, None)


def test_todays_game_left_untouched_overnight_becomes_the_new_days(tab, world):
    tab.do(tab.lobby.daily, world.date)
    world.date += A_DAY
    tab.do(tab.lobby.turn_the_day)
    assert (tab.game.board, tab.game.practice) == (daily(world.date).board, False)


def test_a_broken_link_leaves_the_game_alone(tab):
    before = tab.game
    tab.do(tab.lobby.follow, f"#board={TRAP.code()[:-1]}")
    assert tab.game == before
    assert "cut short" in tab.table.link_fault


def test_a_challenge_outlasts_a_reload_and_a_retry(tab, world):
    tab.open(TRAP, "&time=9&left=0&hints=1&shuffles=2")
    tab = Tab(world)
    tab.do(tab.play.hint)
    tab.do(tab.lobby.retry)
    tab.abandon()
    assert tab.table.challenge == (9, 0, 1, 2)
