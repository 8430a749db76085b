import datetime
from dataclasses import replace
from functools import reduce
from itertools import accumulate, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect.records.days import CLEAN, KEPT_DAYS, LOST, MOST_FRIENDS, UNPLAYED, WON, Days, mark_of
from mahjong_connect.records.kinds import Kind, Kinds, Record
from mahjong_connect.records.score import Score, is_name, is_pace, read_pace, write_pace
from mahjong_connect.records.tally import Tally

KIND = Kind("medium", "classic")
TODAY = datetime.date(2028, 3, 2)
WIN, HELPED_WIN, LOSS = Score(90, 0, 0, 0), Score(90, 0, 1, 0), Score(5, 8, 0, 3)
SCORES = {CLEAN: WIN, WON: HELPED_WIN, LOST: LOSS}


def history(device, scores):
    return reduce(lambda kinds, score: kinds.after(device, KIND, score), scores, Kinds())


def device(name, played, won):
    return history(name, [WIN] * won + [LOSS] * (played - won))


def counts(records):
    return records.of(KIND).games.played, records.of(KIND).games.won


def test_the_figures_add_up():
    records = history("a", [WIN, HELPED_WIN._replace(millis=60), LOSS, WIN._replace(millis=80)])
    assert records.of(KIND) == Record(Tally({"a": (4, 3)}), 1, 2, 60, 80, (90, 60, 80))
    assert records.of(Kind("medium", "tricky")) == records.of(Kind("medium", "classic", "down")) == Record()


@pytest.mark.parametrize("used", [{"hints": 1}, {"shuffles": 1}, {"undos": 1}, {"watched": True}], ids=str)
def test_any_help_keeps_a_win_from_the_best_time_without_help(used):
    record = history("a", [WIN._replace(**used)]).of(KIND)
    assert (record.best_millis, record.best_clean_millis) == (90, None)


@pytest.mark.parametrize(
    ("played", "won", "percent"),
    [(0, 0, 0), (3, 0, 0), (1200, 1, 1), (8, 1, 13), (3, 2, 67), (1200, 1199, 99), (1200, 1200, 100)],
)
def test_the_win_rate_is_100_only_with_no_loss_and_0_only_with_no_win(played, won, percent):
    assert Record(Tally({"a": (played, won)})).win_percent == percent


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
    devices = [(Kinds(), {})] * 3
    exports = devices[:1]
    for number, (index, event) in enumerate(events):
        records, games = devices[index]
        if isinstance(event, Score):
            records, games = records.after(str(index), KIND, event), {**games, number: event}
        else:
            theirs, their_games = exports[-1 - event % len(exports)]
            assert records.merged(theirs).records == theirs.merged(records).records
            records, games = records.merged(theirs), games | their_games
            assert records.merged(theirs) == records
        devices[index] = records, games
        exports.append(devices[index])
        record, wins = records.of(KIND), [score for score in games.values() if not score.left]
        assert counts(records) == (len(games), len(wins))
        assert record.best_millis == min((win.millis for win in wins), default=None)
        assert record.best_clean_millis == min((win.millis for win in wins if not win.help), default=None)
        assert record.streak <= record.best_streak <= len(wins)


def inherited(name, played, won, *ids):
    """A history from release 1, with the ids of its last games."""
    return Kinds({KIND: Record(Tally({name: (played, won)}))}, inherited={name: frozenset(ids)})


def test_old_histories_that_share_a_game_are_one():
    for ours, theirs in permutations([inherited("a", 30, 27, "x", "y"), inherited("b", 31, 28, "y", "z")]):
        assert ours.as_same(theirs) == theirs
        assert counts(ours.merged(theirs)) == counts(ours.merged(theirs).merged(theirs)) == (31, 28)


@pytest.mark.parametrize(("add", "expected"), [(True, (61, 39)), (False, (31, 12))])
def test_old_histories_that_share_none_are_asked_about_once(add, expected):
    ours, theirs = inherited("a", 30, 27, "x"), inherited("b", 31, 12, "y")
    assert ours.as_same(theirs) != theirs
    merged = ours.merged(theirs if add else ours.as_same(theirs))
    assert merged.as_same(theirs) == theirs
    assert counts(merged) == counts(merged.merged(theirs)) == expected


def test_a_day_abandoned_on_a_new_phone_does_not_end_the_streak_of_the_old_one():
    old, new = days_of(CLEAN * 10), days_of(LOST)
    for merged in (new.merged(old), old.merged(new)):
        assert (merged.streak(TODAY), merged.played, merged.scores[TODAY]) == (10, 10, WIN)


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
        assert (merged.mark(TODAY), merged.scores) == (mark_of(better), {TODAY: better})


def days_of(marks):
    """Today's mark comes first."""
    played = [(TODAY - datetime.timedelta(back), mark) for back, mark in enumerate(marks) if mark != UNPLAYED]
    return reduce(lambda days, each: days.after(each[0], SCORES[each[1]]), played, Days())


def test_only_the_latest_days_keep_their_scores():
    days = days_of(WON * 40)
    assert sorted(days.scores, reverse=True) == [
        TODAY - datetime.timedelta(back) for back in range(KEPT_DAYS)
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


def test_the_chart_of_wins_holds_those_of_both_devices_once():
    ours = history("a", [WIN._replace(millis=70), WIN._replace(millis=80)])
    theirs = history("b", [LOSS, WIN, LOSS])
    for merged in (ours.merged(theirs), theirs.merged(ours).merged(ours)):
        assert sorted(merged.of(KIND).recent_millis) == [70, 80, 90]


def test_friends_are_kept_for_the_latest_days_with_one_result_for_each_name():
    days = Days()
    for back in reversed(range(KEPT_DAYS + 3)):
        for number in range(MOST_FRIENDS + 3):
            days = days.with_friend(TODAY - datetime.timedelta(back), WIN._replace(name=str(number)))
    days = days.with_friend(TODAY, LOSS._replace(name="22"))
    assert [len(friends) for friends in days.friends.values()] == [MOST_FRIENDS] * KEPT_DAYS
    assert days.friends[TODAY]["22"].left == LOSS.left


def test_the_friends_of_two_devices_are_merged():
    kim, ali = (Days().with_friend(TODAY, WIN._replace(name=name)) for name in ("Kim", "Ali"))
    merged = kim.merged(ali)
    assert merged.friends[TODAY].keys() == {"Kim", "Ali"}
    assert merged == ali.merged(kim) == merged.merged(ali)


@given(st.lists(st.integers(300, 60_000), min_size=1, max_size=72))
def test_a_pace_is_never_out_by_more_than_a_fifth_of_the_longest_step(searches):
    times = list(accumulate(searches))
    pace = write_pace(times)
    assert (is_pace(pace), len(pace)) == (True, (len(times) + 1) // 2)
    assert 0 <= times[-1] - sum(read_pace(pace)) <= max(2 * max(searches) / 5, 300)


def test_the_letters_of_a_pace_keep_their_meaning():
    assert read_pace("abrZ") == [0, 300, 3_699, 769_865]


@pytest.mark.parametrize("name", ["Kim", "山田 太郎", "محمد", "می\u200cخواهم", "श्रेया", "👩\u200d🌾", "<b>&"])
def test_a_name_may_be_in_any_script(name):
    assert is_name(name)


@pytest.mark.parametrize("name", ["x" * 21, "a\nb", "a\u202eb", "\ufffd"], ids=ascii)
def test_a_name_is_short_and_has_no_control_character(name):
    assert not is_name(name)
