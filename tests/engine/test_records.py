import datetime
from functools import reduce

from hypothesis import given
from hypothesis import strategies as st
from mahjong_connect.days import CLEAN, LOST, UNPLAYED, WON, Days

from mahjong_connect.records import Record, Records, Result

KIND = ("medium", "classic")
TODAY = datetime.date(2028, 3, 2)
OUTCOMES = st.lists(st.tuples(st.booleans(), st.booleans(), st.integers(0, 99)), max_size=30)


def records_of(outcomes):
    results = (Result(str(number), *KIND, *outcome, day=None) for number, outcome in enumerate(outcomes))
    return reduce(Records.after, results, Records())


def test_the_figures_add_up():
    won, clean = True, True
    records = records_of([(won, clean, 90), (won, not clean, 60), (not won, clean, 5), (won, clean, 80)])
    assert records.of(KIND) == Record(4, 3, 1, 2, 60, 80, (90, 60, 80))
    assert records.of(KIND).win_percent == 75
    assert records.of(("medium", "tricky")) == Record()
    assert Record().win_percent == 0


def test_a_game_counts_once_even_across_a_reset():
    result = Result("a", *KIND, won=True, clean=True, millis=1, day=TODAY)
    records = Records().after(result)
    assert records.after(result) == records
    assert records.days.mark(TODAY) == CLEAN
    assert records.cleared().after(result).kinds == {}


@given(OUTCOMES, OUTCOMES)
def test_merging_keeps_every_best_and_twice_changes_nothing(here, there):
    ours, theirs = records_of(here), records_of(there)
    merged = ours.merged(theirs)
    assert merged.merged(theirs) == merged
    record = merged.of(KIND)
    assert record.streak <= record.best_streak <= record.won <= record.played == max(len(here), len(there))
    assert record.best_millis == min((millis for won, _, millis in here + there if won), default=None)


def test_only_the_first_attempt_at_a_day_counts():
    assert Days().marked(TODAY, LOST).marked(TODAY, WON).mark(TODAY) == LOST


@given(st.lists(st.tuples(st.sampled_from([WON, CLEAN, LOST, UNPLAYED]), st.integers(1, 70)), max_size=6))
def test_streaks_agree_with_counting_day_by_day(runs):
    marks = [mark for mark, length in runs for _ in range(length)]  # today first
    days = Days()
    for back, mark in enumerate(marks):
        if mark != UNPLAYED:
            days = days.marked(TODAY - datetime.timedelta(back), mark)
    streaks = [0]
    for mark in marks[1:] if marks[:1] == [UNPLAYED] else marks:
        if mark in (WON, CLEAN):
            streaks[-1] += 1
        else:
            streaks.append(0)
    assert (days.streak(TODAY), days.best_streak(TODAY)) == (streaks[0], max(streaks))
