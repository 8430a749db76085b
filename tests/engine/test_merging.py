"""Devices that have exchanged everything agree, whatever the order and however often."""

import datetime
from dataclasses import replace
from functools import reduce
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect.records.days import Days
from mahjong_connect.records.friends import MOST_FRIENDS
from mahjong_connect.records.kinds import Kind, Kinds, Record
from mahjong_connect.records.score import Score
from mahjong_connect.records.tally import Tally

KIND = Kind("medium", "classic")
WIN, LOSS = Score(90, 0, 0, 0), Score(5, 8, 0, 3)
FIRST_DAY = datetime.date(2028, 2, 20)

# Few values, so that they often tie.
scores = st.builds(
    Score,
    st.sampled_from([1000, 1001, 2000, 3000]),
    st.sampled_from([0, 0, 4]),
    st.integers(0, 2),
    st.just(0),
    traps=st.sampled_from([None, (), (True,)]),
    pace=st.sampled_from(["", "b"]),
    name=st.sampled_from(["", "Al", "Bo"]),
)
dates = st.integers(0, 20).map(lambda days: FIRST_DAY + datetime.timedelta(days))


def merged(*sides):
    return reduce(lambda ours, theirs: ours.merged(theirs), sides)


def check_any_order(a, b, c):
    together = merged(a, b, c)
    for first, second, third in permutations((a, b, c)):
        assert merged(first, second, third) == merged(first, merged(second, third)) == together
        assert merged(together, first) == together
    return together


def played(origin, games, kinds=None):
    return reduce(lambda kinds, score: kinds.after(origin, KIND, score), games, kinds or Kinds())


def test_two_short_histories_together_do_not_outweigh_a_longer_one():
    a, b, c = played("a", [WIN] * 5), played("b", [WIN, WIN, LOSS]), played("c", [WIN, WIN, LOSS])
    together = check_any_order(a, b, c)
    assert together.of(KIND).streak == 5
    assert played("b", [LOSS], together).merged(a).of(KIND).streak == 0


@st.composite
def from_release_1(draw, origin):
    wins = draw(st.lists(st.integers(1, 30), max_size=20))
    record = Record(Tally({origin: (len(wins) + 1, len(wins))}), recent_millis=tuple(wins))
    return Kinds({KIND: record}, {origin: draw(st.frozensets(st.sampled_from("wxyz"), max_size=2))})


@given(
    st.tuples(*(st.just(Kinds()) | from_release_1(f"old{index}") for index in range(3))),
    st.lists(st.tuples(st.integers(0, 2), st.lists(scores, max_size=15)), max_size=12),
)
def test_statistics(devices, steps):
    """A device plays some games, or imports from its neighbour."""
    devices = list(devices)
    for at, games in steps:
        before = devices[at]
        devices[at] = played(str(at), games, before) if games else before.merged(devices[at - 1])
        assert devices[at].merged(before).of(KIND).streak == devices[at].of(KIND).streak
    check_any_order(*devices)


@st.composite
def calendars(draw):
    days = Days()
    for day, score in draw(st.dictionaries(dates, scores, max_size=18)).items():
        days = days.after(day, score._replace(name=""))
    if draw(st.booleans()):
        days = replace(days, scores={})  # as in a progress link
    for day in draw(st.lists(dates, max_size=3)):
        days = days.won_late(day)
    crowded = FIRST_DAY + datetime.timedelta(10)
    for day, score in draw(st.lists(st.tuples(dates | st.just(crowded), scores), max_size=10)):
        days = days.with_friend(day, score).with_label(day, score, draw(st.sampled_from(["", "Ma", "Pa"])))
    for number in range(draw(st.sampled_from([0, MOST_FRIENDS - 2]))):
        days = days.with_friend(crowded, Score(2000 + number, 0, 1, 0))
    return days


@given(calendars(), calendars(), calendars())
def test_days_and_friends(a, b, c):
    check_any_order(a, b, c)
