import doctest
import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect import arcade
from mahjong_connect.arcade import COMBO_MILLIS, LEVELS, Run
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.slides import SLIDES


def test_a_still_board_and_then_each_slide_once_from_small_to_large():
    assert LEVELS[0].slide is None
    assert sorted(level.slide for level in LEVELS[1:]) == sorted(SLIDES)
    sizes = [level.size for level in LEVELS]
    assert sizes == sorted(sizes, key=list(SIZES).index)
    assert set(sizes) == set(SIZES)
    assert {level.style for level in LEVELS} <= set(STYLES)


@pytest.mark.parametrize(("millis", "levels"), [(11_000, 0), (9_000, 2), (7_000, 7), (5_000, 13)])
def test_how_many_levels_a_steady_pace_has_time_for(millis, levels):
    def in_time(number, level):
        run, (rows, cols) = Run.start(number), SIZES[level.size]
        for pair in range(1, rows * cols // 2 + 1):
            run = run.after_pair(pair * millis)
        return run.time_left(rows * cols // 2 * millis) > 0

    assert [in_time(*level) for level in enumerate(LEVELS, 1)] == [True] * levels + [False] * (13 - levels)


def test_a_pair_gives_time_back_but_never_past_a_full_bar():
    full, refill = LEVELS[4].millis, LEVELS[4].refill
    run = Run.start(5)
    assert run.time_left(0) == full
    assert run.after_pair(1_000).time_left(1_000) == full
    assert run.after_pair(60_000).time_left(60_000) == full - 60_000 + refill


def test_an_empty_bar_stays_empty():
    run = Run.start()
    assert run.time_left(run.deadline - 1) == 1
    assert run.time_left(run.deadline + 5) == run.bonus(run.deadline + 5) == 0
    assert run.after_pair(run.deadline) == run


def test_quick_pairs_in_a_row_multiply_up_to_three_times():
    run, at, earned = Run.start(), 0, []
    for wait in (1, *[COMBO_MILLIS] * 6, COMBO_MILLIS + 1, 1, 1):
        at += wait
        earned.append(run.after_pair(at).score - run.score)
        assert earned[-1] == 10 * run.multiplier(at)
        run = run.after_pair(at)
    assert earned == [10, 10, 20, 20, 30, 30, 30, 10, 10, 20]


def test_a_level_cleared_adds_its_bonus_and_earns_help():
    run = Run.start().after_pair(1_000)
    at = run.deadline - 20_999
    assert run.bonus(at) == 100
    following = run.cleared(at).next_level(hints_used=3, shuffles_used=1)
    assert following == Run(level=2, score=110, hints=1, shuffles=3, deadline=LEVELS[1].millis)


def test_there_are_thirteen_levels_and_no_other():
    for make in (lambda: Run.start(0), lambda: Run(level=14), lambda: Run.start(13).next_level(0, 0)):
        with pytest.raises(ValueError, match="no level"):
            make()


@given(st.integers(1, 13), st.lists(st.integers(0, 30_000)))
def test_a_run_keeps_within_its_limits_and_is_plain_numbers(level, waits):
    run, at = Run.start(level), 0
    for wait in waits:
        at += wait
        run = run.after_pair(at)
        assert 0 <= run.time_left(at) <= LEVELS[level - 1].millis
        assert 1 <= run.multiplier(at) <= 3
    assert {type(value) for value in asdict(run).values()} == {int}
    assert Run(**json.loads(json.dumps(asdict(run)))) == run


def test_the_example_in_the_docstring():
    assert doctest.testmod(arcade) == (0, 2)
