"""The day's table, and the week's leaders."""

import datetime
from functools import reduce

from mahjong_connect.records.days import Days
from mahjong_connect.records.friends import KEPT_DAYS, MOST_FRIENDS, leaders, winners
from mahjong_connect.records.score import Score

TODAY = datetime.date(2028, 3, 2)


def result(seconds, name="", *, hints=0, left=0):
    return Score(1000 * seconds, left, hints, 0, name=name)


def day_with(own, *friends):
    days = Days().after(TODAY, own) if own else Days()
    return reduce(lambda days, score: days.with_friend(TODAY, score), friends, days)


def places(days):
    return [(row.place, row.friend.name if row.friend else "me") for row in days.table(TODAY)]


def test_tiles_left_come_first_then_help_then_time_and_equals_share_a_place():
    friends = result(9, "Di", left=4), result(50, "Cy", hints=1), result(300, "Bo"), result(200, "Al")
    days = day_with(result(300)._replace(pace="b"), *friends)
    assert places(days) == [(1, "Al"), (2, "me"), (2, "Bo"), (4, "Cy"), (5, "Di")]


def test_different_results_are_rows_of_their_own_whatever_their_names():
    days = day_with(None, result(1), result(2), result(3, "Al"), result(4, "Al"), result(2))
    assert places(days) == [(1, ""), (2, ""), (3, "Al"), (4, "Al")]


def test_a_result_that_is_sent_again_with_a_name_is_one_row():
    assert places(day_with(None, result(1), result(1, "Al"), result(1))) == [(1, "Al")]


def test_the_players_own_result_is_never_a_friends():
    own, link = result(200)._replace(millis=200_999), result(200, "My old name")
    assert day_with(own, link).friends == {}
    assert places(day_with(None, link).merged(day_with(own))) == [(1, "me")]


def test_a_row_keeps_the_name_that_it_was_given_and_can_be_removed():
    days = day_with(None, result(1, "Al"), result(2)).with_label(TODAY, result(1, "Al"), "Dad")
    assert places(days.with_friend(TODAY, result(1, "Al"))) == [(1, "Dad"), (2, "")]
    assert days.without_friend(TODAY, result(1, "Al")).without_friend(TODAY, result(2)) == Days()


def test_the_best_results_of_the_latest_days_are_kept():
    days = Days()
    for back in range(KEPT_DAYS + 3):
        for seconds in reversed(range(MOST_FRIENDS + 3)):
            days = days.with_friend(TODAY - datetime.timedelta(back), result(seconds))
    assert [len(friends) for friends in days.friends.values()] == [MOST_FRIENDS] * KEPT_DAYS
    assert days.table(TODAY)[0].score == result(0)


def test_a_day_played_alone_has_no_winner():
    assert winners(day_with(result(5)).table(TODAY)) == []


def test_the_leader_has_won_most_days_and_strangers_do_not_add_up():
    best = result(1, "Al"), result(2, "al"), result(3), result(4), result(5), result(99, "Bo")
    rows, won = leaders(day_with(result(50), score).table(TODAY) for score in best)
    assert ([row.friend.name for row in rows], won) == (["al"], 2)
