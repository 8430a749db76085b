"""Once it has started, the clock runs exactly while the faces can be read."""

import random
import re

import pytest

from app.model.commands import COMMANDS
from app.runtime.commands.moves import at
from tests.app.fakes import FATAL, LINKS, SPARE, TRAP, Tab, any_value


def runs(tab):
    before = tab.clock.millis or 0
    tab.platform.millis += 1_000
    return (tab.clock.millis or 0) - before >= 1_000


@pytest.mark.parametrize("seed", range(2))
def test_the_rule_holds_after_any_command_under_any_overlay(any_mode, platform, seed):
    tab, mode, chance = any_mode, any_mode.game.mode, random.Random(f"{any_mode.game.mode} {seed}")
    platform.millis_per_look = 2 * seed  # so that there are waits
    for name in chance.sample(sorted(COMMANDS), len(COMMANDS)):
        tab.wait()
        tab.press(mode, "close", *["pause"] * tab.game.paused)
        tab.press(*["new-game" if mode == "arcade" else "retry"] * tab.game.over)
        tab.remove(*tab.game.board.pairs()[:1])
        overlay = chance.choice(["pause", "menu", "settings", "list", "review", "new-game", "put-back"])
        for each in (overlay, name):
            tab.run(each, any_value(each, tab, chance))
            tab.set_in_view(in_view=chance.random() < 0.8)
            scene, game = tab.scene, tab.game
            covered = bool(scene.dialog or tab.play.state == "dealing" or game.paused or not tab.in_view)
            if game.millis is not None and not game.over:
                assert (runs(tab), scene.flags["faces"]) == (
                    (False, "hidden") if covered else (True, "shown")
                )
            else:
                assert not runs(tab)
            if covered and tab.play.state != "dealing":
                tab.remove(*game.board.pairs()[:1])
                assert tab.game.board == game.board
        tab.set_in_view(in_view=True)


@pytest.mark.parametrize("command", ["redo", "play-on"])
def test_no_other_command_removes_a_pair_while_it_stands(tab, command):
    tab.open(TRAP)
    tab.remove(SPARE, FATAL)
    tab.do("undo" if command == "redo" else "review")
    tab.idle()
    before = tab.game
    tab.set_in_view(in_view=False)
    tab.do(command)
    assert tab.game == before


@pytest.mark.parametrize("start", [("pick", at((0, 0))), ("hint",), ("shuffle",)])
def test_it_starts_at_the_first_pick_hint_or_shuffle(tab, start):
    tab.press("undo", "pause", "pause")
    assert not runs(tab)
    tab.do(*start)
    assert runs(tab)


@pytest.mark.parametrize(
    ("stop", "go"), [("pause", "pause"), ("retry", "close"), ("menu", "close"), ("arcade", "practice")]
)
def test_it_goes_on_from_where_it_stood(tab, platform, stop, go):
    tab.open(TRAP)
    tab.remove(SPARE, FATAL, pace=1_000)
    tab.do(stop)
    platform.millis += 60_000
    tab.do(go)
    assert (tab.clock.millis, runs(tab)) == (1_000, True)


def test_it_runs_through_the_review_of_a_game_that_is_not_over(tab):
    tab.open(TRAP)
    tab.remove(SPARE, FATAL)
    tab.do("review")
    assert (tab.state, runs(tab)) == ("reviewing", True)


def test_it_stands_while_a_shuffle_is_awaited_but_not_a_hint(tab, platform):
    platform.slow_down()
    tab.open(tab.game.board)
    tab.press("hint")
    assert (tab.scene.flags["awaiting"], runs(tab)) == ("hint", True)
    tab.press("shuffle")
    assert (tab.scene.flags["awaiting"], runs(tab)) == ("shuffle", False)


def test_it_stops_for_good_at_the_last_pair(tab):
    tab.win(pace=1_000)
    tab.press("pause", "pause")
    assert (runs(tab), tab.record.best_millis, tab.reloaded().text("clock")) == (False, 55_000, "0:55")


def test_the_screen_is_redrawn_as_each_second_begins_and_only_while_it_runs(tab):
    assert tab.scene.changes_in is None
    tab.do("hint")
    tab.let_pass(1_300)
    assert tab.scene.changes_in == 700
    tab.do("pause")
    assert tab.scene.changes_in is None


def test_the_system_clock_does_not_move_it(tab):
    tab.do("hint")
    tab.let_pass(3_000, days=-400)
    assert tab.reloaded().clock.millis == 3_000


@pytest.mark.parametrize("last_command", ["put-back", "pause", "retry", "review", "arcade"])
def test_a_reload_wins_no_time(tab, platform, last_command):
    tab.open(TRAP)
    tab.remove(SPARE, FATAL)
    platform.millis += 60_000
    tab.do(last_command)
    tab = tab.reloaded()
    tab.do("practice")
    assert tab.clock.millis == 60_000


def test_a_pause_outlasts_a_reload_and_holds_in_a_second_window(tab, platform):
    tab.do("hint")
    other = Tab(platform)
    platform.millis += 5_000
    tab.do("pause")
    other.remove(other.game.hinted)
    for window in (other, tab.reloaded()):
        assert (window.scene.flags["state"], runs(window)) == ("paused", False)
        assert (window.clock.millis, window.game.played) == (5_000, 0)


def test_two_windows_count_the_same_time_once(tab, platform):
    tab.do("hint")
    other = Tab(platform)
    platform.millis += 5_000
    tab.set_in_view(in_view=False)
    other.act()
    assert (other.clock.millis, runs(other)) == (5_000, True)


def test_a_setting_hides_it_and_the_time_still_counts(tab):
    assert "clock" in tab.scene.shown
    tab.set("clock", False)
    assert "clock" not in tab.scene.shown
    tab.win(pace=1_000)
    assert tab.record.best_millis == 55_000


@pytest.mark.parametrize("mode", [name for name in LINKS if name != "arcade"])
def test_with_it_hidden_a_win_mentions_no_time(tab, mode):
    tab.set("clock", False)
    tab.go_to(mode)
    for pace in (2_000, 1_000):  # the second is a race against the first
        said = [tab.text("rival")]
        tab.win(pace=pace)
        tab.idle()
        said += [tab.text("title", "ending", "facts", "ending-more"), tab.shared().text]
        tab.do("review")
        said.append(tab.text("review", "usual"))
        tab.do("menu")
        said.append(tab.text("countdown"))
        tab.do("list")
        said.append(tab.text("sheet") if mode == "today" else "")
        assert not re.search(r"[Tt]ime|\d:\d\d|\d s\b|faster|slower|tie", " ".join(said))
        tab.do("retry")
