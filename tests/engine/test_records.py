import datetime
from dataclasses import replace
from functools import reduce
from itertools import accumulate, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect.records.days import CLEAN, LATE, LOST, UNPLAYED, WON, Days, game_number, is_open, mark_of
from mahjong_connect.records.friends import KEPT_DAYS
from mahjong_connect.records.kinds import Kind, Kinds, Record
from mahjong_connect.records.score import Score, is_name, is_pace, read_pace, tidy_name, write_pace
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
        (HELPED_WIN._replace(millis=1, hints=2), HELPED_WIN),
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
    stands = marks[1:2] == UNPLAYED and marks[0] != LOST
    assert (days.streak(TODAY), days.best_streak(TODAY)) == (max(streaks[: 1 + stands]), max(streaks))


@pytest.mark.parametrize(
    ("marks", "streak", "saves"),
    [("..ww", 2, True), ("w.ww", 2, True), ("l.ww", 0, False), ("...w", 0, False), (".w.w", 1, False)],
)
def test_a_streak_stands_while_a_missed_yesterday_can_be_played(marks, streak, saves):
    assert (days_of(marks).streak(TODAY), days_of(marks).yesterday_saves_streak(TODAY)) == (streak, saves)


def test_a_whole_month_without_play_is_no_missed_yesterday():
    days = Days().after(datetime.date(2028, 1, 31), WIN)
    assert days.streak(datetime.date(2028, 2, 2)) == 1
    assert days.streak(datetime.date(2028, 3, 1)) == 0


@given(
    zone=st.sampled_from([*range(-12 * 60, 14 * 60, 60), -210, 330, 345]),
    minutes=st.lists(st.integers(0, 24 * 60 - 1), min_size=2, max_size=40),
    summer=st.integers(0, 40),
)
def test_one_game_in_every_local_day_keeps_the_streak_at_any_hour_in_any_zone(zone, minutes, summer):
    """The player takes what the tab offers. Summer time ends on the way."""
    days, midnight = Days(), datetime.datetime.combine(TODAY, datetime.time(), datetime.UTC)
    for number, minute in enumerate(minutes):
        offset = zone + 60 * (number < summer)
        today = (midnight + datetime.timedelta(number, minutes=minute - offset)).date()
        assert days.streak(today) == days.played
        day = today - datetime.timedelta(days.yesterday_saves_streak(today))
        assert is_open(day, today)
        days = days.after(day, WIN)
    assert days.streak(today) == days.played >= len(minutes) - 1


def test_a_day_won_late_changes_no_streak_and_no_result():
    days, back = days_of("wwl.w"), datetime.timedelta
    late = days.won_late(TODAY - back(2)).won_late(TODAY - back(3)).won_late(TODAY - back(4))
    assert [late.mark(TODAY - back(ago)) for ago in (2, 3, 4)] == [LATE, LATE, WON]
    assert (late.streak(TODAY), late.best_streak(TODAY), late.scores) == (2, 2, days.scores)


def test_games_keep_their_numbers():
    days = (datetime.date(2025, 12, 31), datetime.date(2026, 1, 1), datetime.date(2026, 12, 25))
    assert [*map(game_number, days)] == [None, 1, 359]


def test_the_chart_of_wins_holds_those_of_both_devices_once():
    ours = history("a", [WIN._replace(millis=70), WIN._replace(millis=80)])
    theirs = history("b", [LOSS, WIN, LOSS])
    for merged in (ours.merged(theirs), theirs.merged(ours).merged(ours)):
        assert sorted(merged.of(KIND).recent_millis) == [70, 80, 90]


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
    assert tidy_name(name) == name


@pytest.mark.parametrize("name", ["x" * 21, "a\nb", "a\u202eb", "\ufffd"], ids=ascii)
def test_a_name_is_short_and_has_no_control_character(name):
    assert not is_name(name)


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u115f", "\u200d", "\u0301\ufe0f", " \u202e"], ids=ascii)
def test_a_name_that_cannot_be_seen_is_no_name(name):
    assert tidy_name(name) == ""


@given(st.text())
def test_any_text_is_tidied_into_a_name_once_and_for_all(text):
    name = tidy_name(text)
    assert (is_name(name), tidy_name(name)) == (True, name)
