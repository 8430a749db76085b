from dataclasses import replace

import pytest

from app.model.events import Happened, Removed, Told
from app.modes.arcade.rules import BEST, Best
from app.modes.kinds import KINDS
from mahjong_connect.arcade import COMBO_MILLIS, LEVELS
from mahjong_connect.slides import SLIDES
from tests.app.fakes import Tab

BAR = LEVELS[0].millis
MANY = 20  # more games than the statistics remember by name


@pytest.fixture
def tab(tab):
    tab.do("arcade")
    return tab


def time_left(tab):
    return tab.game.run.time_left(tab.clock.millis or 0)


def remove_one(tab, pace=0):
    return tab.remove(tab.game.verdict.solution[0], pace=pace)


def reach(tab, level):
    while tab.scene.stats["level"] < level:
        tab.win()
        tab.do("next-level")


def test_a_whole_run_goes_through_every_slide_and_is_recorded_once(tab):
    slides = []
    for _ in LEVELS:
        slides.append(tab.game.board.slide)
        tab.win(pace=5_000)
        tab.do("next-level")
    assert (slides[0], sorted(slides[1:])) == (None, sorted(SLIDES))
    scene, record = tab.scene, tab.reloaded().records.of(BEST)
    assert (scene.texts["ending"], scene.texts["facts"][:20]) == ("New best score!", "Every level cleared!")
    assert (record.runs.played, record.runs.won, record.furthest) == (1, 1, 13)
    assert (record.best_score, tab.records.of(KINDS)) == (scene.stats["score"], KINDS.empty)


def test_the_bonus_on_the_card_is_carried_into_the_next_level(tab):
    tab.win(pace=5_000)
    points, total = tab.game.run.score, tab.scene.stats["score"]
    assert (total > points, tab.text("facts")) == (True, f"Time bonus: +{total - points} · Score: {total}")
    assert f"demo-{LEVELS[1].slide}" in tab.scene.shown
    tab.do("next-level")
    assert tab.scene.stats == {"level": 2, "score": total}


def test_the_next_level_is_dealt_ahead_and_must_be_earned(tab, platform):
    tab.do("next-level")
    assert tab.scene.stats["level"] == 1
    tab.win()
    tab.idle()
    platform.slow_down()
    tab.press("next-level")
    assert (tab.state, tab.scene.stats["level"]) == ("playing", 2)


def test_the_first_bar_waits_for_a_pick_and_later_ones_do_not(tab):
    tab.let_pass(9_000)
    assert time_left(tab) == BAR
    reach(tab, 2)
    tab.let_pass(9_000)
    assert time_left(tab) == LEVELS[1].millis - 9_000


def test_quick_pairs_multiply_up_to_three_times_and_a_slow_one_starts_again(tab):
    events = [event for pace in (0, *[1_000] * 6, 9_000) for event in remove_one(tab, pace)]
    points = [event.points for event in events if isinstance(event, Removed)]
    assert points == [10, 10, 20, 20, 30, 30, 30, 10]
    assert tab.scene.stats["score"] == sum(points)


def test_the_last_seconds_are_urgent_and_then_the_run_ends(tab):
    remove_one(tab)
    tab.let_pass(BAR - 9_500)
    assert (tab.scene.flags["urgent"], tab.scene.alerts["time"]) == ("on", "10 seconds left.")
    assert tab.scene.sounds["hurry"]
    assert tab.let_pass(9_500) == [Happened("lost")]
    tab = tab.reloaded()
    assert tab.text("ending", "facts") == "Time is up Score: 10 · Level 1 of 13"
    assert ("review" in tab.buttons("other-buttons"), tab.records.of(BEST).runs.played) == (True, 1)


def test_the_review_of_a_run_that_ran_out_of_time_blames_no_move(tab):
    remove_one(tab)
    tab.let_pass(BAR)
    tab.do("review")
    tab.idle()
    assert tab.text("review") == "You made no wrong move. This board could still be cleared."


def test_the_alarm_is_set_for_the_moment_that_a_combo_breaks_or_the_time_is_up(tab):
    for _ in range(3):
        remove_one(tab, 700)
    assert (tab.scene.flags["multiplier"], tab.scene.bars["combo"]) == ("2", 0.75)
    waited = 0
    while not tab.scene.sounds["combo broken"]:
        waited += tab.scene.changes_in
        tab.let_pass(tab.scene.changes_in)
    assert (waited, tab.scene.flags["multiplier"], tab.scene.bars["combo"]) == (COMBO_MILLIS + 1, "broken", 0)
    while tab.scene.changes_in:
        tab.let_pass(tab.scene.changes_in)
    assert (tab.game.phase, tab.game.millis) == ("lost", tab.game.run.deadline)


def test_the_time_is_shown_even_with_the_clock_hidden(tab):
    tab.set("clock", False)
    assert tab.scene.shown >= {"clock", "time-bar"}


def test_a_pair_after_the_time_is_up_does_not_go(tab):
    remove_one(tab)
    remove_one(tab, pace=BAR)
    assert (tab.game.played, tab.game.phase) == (1, "lost")


def test_getting_stuck_ends_the_run_with_a_review_but_no_way_back(tab):
    reach(tab, 4)
    tab.lose()
    assert "No more pairs can join" in tab.text("ending", "facts")
    tab.do("review")
    assert (tab.state, "play-on" in tab.scene.shown) == ("reviewing", False)
    tab.do("play-on")
    assert (tab.game.phase, tab.records.of(BEST).runs.played, tab.records.of(BEST).furthest) == ("lost", 1, 4)


@pytest.mark.parametrize("killed", [False, True])
def test_a_run_comes_back_paused_and_has_won_no_time(tab, platform, killed):
    remove_one(tab)
    tab.let_pass(30_000)
    before = tab.game
    tab = Tab(platform) if killed else tab.reloaded()
    tab.do("link", "#arcade")
    tab.let_pass(BAR)
    assert (tab.state, tab.game, time_left(tab)) == ("paused", replace(before, paused=True), BAR - 30_000)


def test_the_bar_stands_while_the_page_is_hidden_or_waiting(tab, platform):
    remove_one(tab)
    tab.set_in_view(in_view=False)
    tab.let_pass(BAR)
    tab.set_in_view(in_view=True)
    platform.slow_down()
    tab.press("shuffle")
    platform.millis += BAR
    tab.act()
    assert tab.state == "dealing"
    assert time_left(tab) > BAR - 1_000


def test_help_is_spent_kept_and_earned_and_there_is_no_undo(tab):
    tab.do("shuffle")
    for _ in range(3):
        tab.do("hint")
        tab.remove(tab.game.hinted)
    assert tab.do("hint") == [Told("You have no hints left.")]
    assert (tab.do("undo"), tab.game.played) == ([], 3)
    reach(tab, 2)
    texts = tab.reloaded().scene.texts
    assert (texts.get("hints"), texts["hints-left"], texts["shuffles"]) == (None, "1 left", "3 left")


def test_starting_again_asks_and_then_ends_the_run(tab):
    tab.do("new-game")
    assert tab.records.of(BEST) == Best()
    reach(tab, 2)
    tab.do("new-game")
    assert tab.scene.texts["abandon-cost"] == "This run will end here."
    tab.do("abandon")
    assert (tab.scene.stats, tab.records.of(BEST).runs.played) == ({"level": 1, "score": 0}, 1)


def test_a_visit_abandons_neither_the_run_nor_the_classic_game(tab):
    remove_one(tab)
    run = tab.game
    tab.do("classic")
    remove_one(tab)
    classic = tab.game
    tab.do("arcade")
    assert (tab.game, tab.state) == (replace(run, paused=True), "paused")
    tab.do("classic")
    assert (tab.game, tab.record.games.played, tab.records.of(BEST).runs.played) == (classic, 0, 0)


def test_a_finished_run_is_not_counted_again_after_many_classic_games(tab):
    remove_one(tab)
    tab.let_pass(BAR)
    tab.do("classic")
    for _ in range(MANY):
        tab.abandon()
    tab.do("arcade")
    tab.do("new-game")
    assert tab.records.of(BEST).runs.played == 1


def test_a_finished_classic_game_is_not_counted_again_after_many_runs(tab):
    tab.do("classic")
    tab.win()
    tab.do("arcade")
    for _ in range(MANY):
        tab.abandon()
    tab.do("classic")
    tab.do("new-game")
    assert tab.record.games.played == 1


def test_a_level_reached_can_be_practised_with_no_bar_and_no_record(tab):
    reach(tab, 2)
    tab.abandon()
    records = tab.records
    tab.do("arcade-level", 3)
    assert not tab.game.practice
    tab.do("arcade-level", 2)
    assert (tab.game.board.slide, "time-bar" in tab.scene.shown) == (LEVELS[1].slide, False)
    tab.win(pace=BAR)
    tab.do("next-level")
    assert (tab.text("ending", "facts"), tab.records) == ("Level 2 cleared! Practice", records)
    tab.do("retry")
    assert (tab.game.phase, tab.game.practice, tab.scene.stats["level"]) == ("playing", True, 2)


def test_only_a_better_score_is_called_a_record(tab):
    feats = []
    for pairs in (2, 1, 2, 3):
        tab.remove(*tab.game.solution[:pairs])
        tab.let_pass(BAR)
        feats.append(tab.text("ending") == "New best score!")
        assert tab.scene.flags.get("celebration") == ("big" if feats[-1] else None)
        tab.do("new-game")
    assert feats == [True, False, False, True]


def test_a_run_is_shared_in_a_few_lines(tab):
    reach(tab, 3)
    tab.let_pass(LEVELS[2].millis)
    text, link = tab.shared()
    summary = f"Score: {tab.records.of(BEST).best_score} · Level 3 of 13"
    assert (text.splitlines()[1:], link) == ([summary, "🟩" * 2 + "⬜" * 11], "#arcade")


def test_a_challenge_sends_the_board_and_no_result(tab):
    remove_one(tab)
    assert tab.shared("challenge").fragment == f"#board={tab.game.first.code()}&style=relaxed"


def test_a_level_cannot_be_rehearsed_through_its_own_link(tab):
    reach(tab, 2)
    tab.do("link", tab.shared("challenge").fragment)
    assert (tab.game.mode, tab.clock.running) == ("arcade", True)


def test_a_second_window_ends_the_run_once_and_wins_no_time(tab, platform):
    remove_one(tab)
    other = Tab(platform)
    other.do("pause")
    tab.act()
    for window in (tab, other):
        window.let_pass(BAR // 2)
    tab.act()
    assert (tab.game.phase, other.game.phase, tab.records.of(BEST).runs.played) == ("lost", "lost", 1)
