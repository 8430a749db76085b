import pytest

from tests.app.fakes import FATAL, SPARE, TRAP, Tab


def runs(tab):
    before = tab.clock.millis
    tab.platform.millis += 10_000
    return tab.clock.millis - before >= 10_000


@pytest.mark.parametrize(
    "start", [lambda tab: tab.take([(0, 0)]), lambda tab: tab.do("hint"), lambda tab: tab.do("shuffle")]
)
def test_it_starts_at_the_first_pick_hint_or_shuffle(tab, start):
    tab.press("undo", "pause", "pause")
    assert not runs(tab)
    start(tab)
    assert runs(tab)


@pytest.mark.parametrize(
    ("stop", "go"),
    [("pause", "pause"), ("new-game", "close"), ("review", "put-back"), ("arcade", "classic")],
)
def test_it_stands_while_the_board_cannot_be_played(tab, platform, stop, go):
    tab.open(TRAP)
    tab.take(SPARE, FATAL, pace=1_000)
    tab.do(stop)
    platform.millis += 60_000
    tab.do(go)
    assert (tab.clock.millis, runs(tab)) == (1_000, True)


def test_it_stands_while_the_board_is_out_of_view(tab):
    tab.do("hint")
    tab.set_in_view(in_view=False)
    tab.press("pause", "pause")
    assert not runs(tab)
    tab.set_in_view(in_view=True)
    assert runs(tab)


def test_it_stands_while_a_shuffle_is_awaited_but_not_a_hint(tab, platform):
    board = tab.game.board
    tab.do("new-game")
    platform.slow_down()
    tab.open(board)
    tab.press("hint")
    assert (tab.state, runs(tab)) == ("waiting", True)
    tab.press("shuffle")
    assert (tab.state, runs(tab)) == ("waiting", False)


def test_it_stops_for_good_at_the_last_pair(tab):
    tab.win(pace=1_000)
    tab.press("pause", "pause")
    assert (runs(tab), tab.record.best_millis, tab.reloaded().scene.texts["clock"]) == (False, 55_000, "0:55")


@pytest.mark.parametrize("last_command", ["put-back", "pause", "new-game", "review", "arcade"])
def test_a_reload_wins_no_time(tab, platform, last_command):
    tab.open(TRAP)
    tab.take(SPARE, FATAL)
    platform.millis += 60_000
    tab.do(last_command)
    tab.set_in_view(in_view=False)
    assert Tab(platform).clock.millis == 60_000


def test_a_pause_outlasts_a_reload_and_holds_in_a_second_window(tab, platform):
    tab.do("hint")
    other = Tab(platform)
    platform.millis += 5_000
    tab.do("pause")
    other.take(other.game.hinted)
    for window in (other, tab.reloaded()):
        assert (window.scene.flags["state"], runs(window)) == ("paused", False)
        assert (window.clock.millis, window.game.played) == (5_000, 0)


def test_two_windows_count_the_same_time_once(tab, platform):
    tab.do("hint")
    other = Tab(platform)
    platform.millis += 5_000
    tab.set_in_view(in_view=False)
    other.refresh()
    assert (other.clock.millis, runs(other)) == (5_000, True)


def test_a_setting_hides_it_and_the_time_still_counts(tab):
    assert "clock" in tab.scene.shown
    tab.set("clock", False)
    assert "clock" not in tab.scene.shown
    tab.win(pace=1_000)
    assert tab.record.best_millis == 55_000
