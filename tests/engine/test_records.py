import datetime
from dataclasses import replace
from functools import reduce
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mahjong_connect.records.totals import PERFECT, SOLVED, TRIED, UNTRIED, Kind, Record, Records

from mahjong_connect.records.days import CLEAN, KEPT_SCORES, LOST, UNPLAYED, WON, Days, Score
from mahjong_connect.records.tally import Tally

KIND = Kind("medium", "classic")
TODAY = datetime.date(2028, 3, 2)
WIN, HELPED_WIN, LOSS = Score(90, 0, 0, 0), Score(90, 0, 1, 0), Score(5, 8, 0, 3)
SCORES = {CLEAN: WIN, WON: HELPED_WIN, LOST: LOSS}


def history(device, scores, records=None):
    records = records or Records()
    for number, score in enumerate(scores):
        records = records.after_game(f"{device}{number}", KIND, score)
    return records


def device(name, played, won):
    return history(name, [WIN] * won + [LOSS] * (played - won))


def counts(records):
    return records.of(KIND).games.played, records.of(KIND).games.won


def test_the_figures_add_up():
    records = history("a", [WIN, HELPED_WIN._replace(millis=60), LOSS, WIN._replace(millis=80)])
    assert records.of(KIND) == Record(Tally({"a0": (4, 3)}), 1, 2, 60, 80, (90, 60, 80))
    assert records.of(Kind("medium", "tricky")) == records.of(Kind("medium", "classic", "down")) == Record()


@pytest.mark.parametrize("used", [{"hints": 1}, {"shuffles": 1}, {"undos": 1}, {"watched": True}], ids=str)
def test_any_help_makes_a_win_unclean(used):
    record = history("a", [WIN._replace(**used)]).of(KIND)
    assert (record.best_millis, record.best_clean_millis) == (90, None)


@pytest.mark.parametrize(
    ("played", "won", "percent"),
    [(0, 0, 0), (3, 0, 0), (1200, 1, 1), (8, 1, 13), (3, 2, 67), (1200, 1199, 99), (1200, 1200, 100)],
)
def test_the_win_rate_is_100_only_with_no_loss_and_0_only_with_no_win(played, won, percent):
    assert Record(Tally({"a": (played, won)})).win_percent == percent


def test_a_game_counts_once_even_across_a_reset():
    records = Records().after_game("a", KIND, WIN, TODAY)
    assert records.after_game("a", KIND, WIN) == records
    assert records.cleared().after_game("a", KIND, WIN).kinds == {}


def test_the_last_run_and_puzzle_do_not_count_again_after_a_reset():
    def finished(records):
        return records.after_run("a", 900, 3, won=False).after_puzzle(1, SOLVED, "b")

    cleared = finished(Records()).cleared()
    assert finished(cleared) == cleared


def test_games_after_a_reset_add_to_an_export_from_before_it():
    exported = device("a", 5, 5)
    assert counts(history("b", [LOSS], exported.cleared()).merged(exported)) == (6, 5)


@pytest.mark.parametrize(
    ("here", "there", "both"), [((3, 0), (2, 2), (5, 2)), ((30, 27), (31, 12), (61, 39))]
)
def test_merging_loses_no_game_in_either_direction_however_often(here, there, both):
    for ours, theirs in permutations([device("a", *here), device("b", *there)]):
        merged = ours.merged(theirs)
        assert counts(merged) == both
        assert merged.merged(theirs) == merged.merged(ours) == merged.merged(theirs.merged(merged)) == merged


def test_a_game_that_arrives_by_two_ways_counts_once():
    for a, b, c in permutations([device("a", 3, 0), device("b", 2, 2), device("c", 30, 27)]):
        assert counts(a.merged(c).merged(b.merged(c))) == (35, 29)


scores = st.builds(Score, st.integers(1, 99), st.sampled_from([0, 4]), st.integers(0, 1), st.just(0))
# A device plays a game, or imports any export that any device has made so far.
events = st.lists(st.tuples(st.integers(0, 2), scores | st.integers(0, 99)), min_size=10, max_size=40)


@given(events)
def test_three_devices_each_count_exactly_the_games_that_have_reached_them(events):
    devices = [(Records(), {})] * 3
    exports = devices[:1]
    for number, (index, event) in enumerate(events):
        records, games = devices[index]
        if isinstance(event, Score):
            records, games = records.after_game(str(number), KIND, event), {**games, number: event}
        else:
            theirs, their_games = exports[-1 - event % len(exports)]
            assert records.merged(theirs).kinds == theirs.merged(records).kinds
            records, games = records.merged(theirs), games | their_games
            assert records.merged(theirs) == records
        devices[index] = records, games
        exports.append(devices[index])
        record, wins = records.of(KIND), [score for score in games.values() if not score.left]
        assert counts(records) == (len(games), len(wins))
        assert record.best_millis == min((win.millis for win in wins), default=None)
        assert record.best_clean_millis == min(
            (win.millis for win in wins if win.mark == CLEAN), default=None
        )
        assert record.streak <= record.best_streak <= len(wins)


def inherited(name, played, won, *ids):
    """A history from release 1, with the ids of its last games."""
    return Records({KIND: Record(Tally({name: (played, won)}))}, inherited={name: frozenset(ids)})


def test_old_histories_that_share_a_game_are_one():
    for ours, theirs in permutations([inherited("a", 30, 27, "x", "y"), inherited("b", 31, 28, "y", "z")]):
        assert not ours.doubtful(theirs)
        assert counts(ours.merged(theirs)) == counts(ours.merged(theirs).merged(theirs)) == (31, 28)


@pytest.mark.parametrize(("add", "expected"), [(True, (61, 39)), (False, (31, 12))])
def test_old_histories_that_share_none_are_asked_about_once(add, expected):
    ours, theirs = inherited("a", 30, 27, "x"), inherited("b", 31, 12, "y")
    assert ours.doubtful(theirs) == {"b": "a"}
    merged = ours.merged(theirs, add_doubtful=add)
    assert not merged.doubtful(theirs)
    assert counts(merged) == counts(merged.merged(theirs)) == expected


def test_arcade_runs_count_once_apart_from_games_and_merge():
    ours = Records().after_run("a", 900, 3, won=False).after_run("b", 100, 1, won=False)
    assert (ours.after_run("b", 999, 9, won=False), ours.kinds) == (ours, {})
    theirs = Records().after_run("c", 700, 13, won=True)
    arcade = ours.merged(theirs).merged(theirs).arcade
    assert (arcade.runs.played, arcade.runs.won, arcade.best_score, arcade.furthest) == (3, 1, 900, 13)


def test_a_puzzle_keeps_its_better_mark():
    ours = Records().after_puzzle(1, PERFECT).after_puzzle(1, TRIED).after_puzzle(3, TRIED)
    theirs = Records().after_puzzle(1, SOLVED).after_puzzle(3, SOLVED).after_puzzle(120, TRIED)
    for merged in (ours.merged(theirs), theirs.merged(ours)):
        assert [merged.puzzle(number) for number in (1, 2, 3, 120)] == [PERFECT, UNTRIED, SOLVED, TRIED]


def test_only_the_first_attempt_at_a_day_counts_even_if_it_was_made_elsewhere():
    lost = Records().after_game("a", KIND, LOSS, TODAY)
    for records in (lost, Records().merged(lost)):
        assert records.after_game("b", KIND, WIN, TODAY) == records
        assert records.days.mark(TODAY) == LOST


def test_a_day_abandoned_on_a_new_phone_does_not_end_the_streak_of_the_old_one():
    old = Records()
    for back in reversed(range(10)):
        old = old.after_game(f"old{back}", KIND, WIN, TODAY - datetime.timedelta(back))
    new = Records().after_game("new", KIND, LOSS, TODAY)
    for merged in (new.merged(old), old.merged(new)):
        assert (merged.days.streak(TODAY), merged.days.played, merged.days.scores[TODAY]) == (10, 10, WIN)


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        (LOSS, HELPED_WIN),
        (HELPED_WIN._replace(millis=1), WIN),
        (WIN, WIN._replace(millis=1)),
        (WIN, WIN._replace(traps=(True,))),
    ],
)
def test_of_two_results_for_a_day_the_better_stands(worse, better):
    for ours, theirs in permutations([Days().after(TODAY, worse), Days().after(TODAY, better)]):
        merged = ours.merged(theirs)
        assert (merged.mark(TODAY), merged.scores) == (better.mark, {TODAY: better})


def days_of(marks):
    """Today's mark comes first."""
    played = [(TODAY - datetime.timedelta(back), mark) for back, mark in enumerate(marks) if mark != UNPLAYED]
    return reduce(lambda days, each: days.after(each[0], SCORES[each[1]]), played, Days())


def test_only_the_latest_days_keep_their_scores():
    days = days_of(WON * 40)
    assert sorted(days.scores, reverse=True) == [
        TODAY - datetime.timedelta(back) for back in range(KEPT_SCORES)
    ]
    assert replace(days, scores={}).played == 40


@given(st.lists(st.tuples(st.sampled_from([WON, CLEAN, LOST, UNPLAYED]), st.integers(1, 70)), max_size=6))
def test_streaks_agree_with_counting_day_by_day(runs):
    marks = "".join(mark * length for mark, length in runs)
    days, streaks = days_of(marks), [0]
    for mark in marks.removeprefix(UNPLAYED):
        if mark in (WON, CLEAN):
            streaks[-1] += 1
        else:
            streaks.append(0)
    assert (days.streak(TODAY), days.best_streak(TODAY)) == (streaks[0], max(streaks))
