"""Every tap does what was meant."""

import pytest

from app.runtime.input.gestures import Gestures, Touch
from app.runtime.session import COMMANDS

A, B, C = (0, 0), (0, 1), (5, 5)
PLACES = {A: (20, 20), B: (60, 20), C: (220, 220)}
HERE, FAR = PLACES[A], (300, 300)


@pytest.fixture
def gestures():
    return Gestures()


def on(cell, time):
    return Touch(time, PLACES[cell], cell)


def tap_tile(gestures, cell, time):
    """All that a browser sends for a tap, and the cells that it picks."""
    gestures.press(1, on(cell, time))
    picked = gestures.release(1, on(cell, time + 20))
    return picked + [cell] * gestures.click(on(cell, time + 20), "", by_pointer=True)


def tap_button(gestures, name, time, place=HERE, *, held=20, repeats=False):
    gestures.press(1, Touch(time, place))
    gestures.release(1, Touch(time + held, place))
    return gestures.click(Touch(time + held, place), name, by_pointer=True, repeats=repeats)


def test_fast_play_on_the_board_is_never_slowed(gestures):
    cells = [A, B, A, A, C, C, C, B]
    assert [tap_tile(gestures, cell, 30 * at) for at, cell in enumerate(cells)] == [[cell] for cell in cells]


@pytest.mark.parametrize("lifted", [(1, 2), (2, 1)])
def test_overlapping_thumbs_pick_both_tiles_once_in_the_order_pressed(gestures, lifted):
    gestures.press(1, on(A, 0))
    gestures.press(2, on(B, 30))
    picked = []
    for time, thumb in enumerate(lifted, 60):
        touch = on({1: A, 2: B}[thumb], time)
        picked += gestures.release(thumb, touch)
        assert not gestures.click(touch, "", by_pointer=True)
    assert picked == [A, B]


def test_a_thumb_resting_on_the_board_is_not_picked_by_anothers_tap(gestures):
    gestures.press(2, on(C, 0))
    assert tap_tile(gestures, A, 2_000) == [A]


@pytest.mark.parametrize("under", [B, None])
def test_a_slip_past_the_edge_picks_the_tile_that_was_pressed(gestures, under):
    gestures.press(1, Touch(0, (36, 20), A))
    slipped = Touch(80, (44, 20), under)
    assert gestures.release(1, slipped) == [A]
    assert not gestures.click(slipped, "", by_pointer=True)


def test_a_lifted_tile_that_drops_from_under_the_mouse_is_the_one_put_back(gestures):
    gestures.press(1, Touch(0, HERE, B))
    assert gestures.release(1, Touch(80, HERE, A)) == [B]


def test_dragging_scrolling_and_pinching_pick_nothing(gestures):
    gestures.press(1, on(A, 0))
    assert gestures.release(1, on(C, 200)) == []
    for finger, cell in enumerate((A, B)):
        gestures.press(finger, on(cell, 1_000))
    for finger in range(2):
        gestures.cancel(finger)
    assert tap_tile(gestures, C, 1_100) == [C]


@pytest.mark.parametrize("by_pointer", [True, False])
def test_a_plain_click_still_picks(gestures, by_pointer):
    tap_tile(gestures, A, 0)
    assert gestures.click(on(B, 30), "", by_pointer=by_pointer)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("shuffle", "shuffle"),
        ("today", "abandon"),
        ("show", "confirm-reset"),
        ("review", "play-on"),
        ("step", "play-on"),
    ],
)
def test_the_second_tap_of_a_double_tap_presses_nothing(gestures, first, second):
    assert [tap_button(gestures, first, 0), tap_button(gestures, second, 200)] == [True, False]
    assert tap_button(gestures, second, 1_000)


def test_a_second_tap_is_judged_by_when_it_landed(gestures):
    assert [tap_button(gestures, "shuffle", time, held=150) for time in (0, 420)] == [True, False]


def test_a_triple_tap_spends_one_shuffle(gestures):
    assert [tap_button(gestures, "shuffle", time) for time in (0, 220, 440)] == [True, False, False]


def test_a_double_tap_on_the_last_tile_does_not_press_the_card_that_appears(gestures):
    assert (tap_tile(gestures, A, 0), tap_button(gestures, "retry", 200)) == ([A], False)


def test_a_double_tap_on_a_button_does_not_pick_the_tile_beneath(gestures):
    assert (tap_button(gestures, "abandon", 0), tap_tile(gestures, A, 200)) == (True, [])


def test_the_click_that_a_label_passes_on_to_its_box_is_no_second_tap(gestures):
    assert tap_button(gestures, "", 0)
    assert gestures.click(Touch(21, HERE), "", by_pointer=True)


def test_a_quick_tap_somewhere_else_is_obeyed(gestures):
    assert tap_button(gestures, "hint", 0, FAR)
    assert tap_tile(gestures, A, 100) == [A]
    assert tap_button(gestures, "shuffle", 200, FAR)


@pytest.mark.parametrize("name", ["undo", "redo", "next-step", "month"])
def test_buttons_that_are_used_by_repeating_can_be_tapped_at_any_speed(gestures, name):
    assert all(
        tap_button(gestures, name, time, repeats=COMMANDS[name].repeats) for time in range(0, 500, 100)
    )


def test_a_repeating_button_that_appears_under_a_double_tap_is_not_pressed(gestures):
    assert [tap_button(gestures, "review", 0), tap_button(gestures, "move-by", 200, repeats=True)] == [
        True,
        False,
    ]


def test_a_double_tap_that_closes_the_menu_does_nothing_else(gestures):
    assert (tap_button(gestures, "close", 0), tap_tile(gestures, A, 200)) == (True, [])
    assert (tap_button(gestures, "close", 2_000), tap_button(gestures, "shuffle", 2_200)) == (True, False)
    assert tap_tile(gestures, A, 3_000) == [A]


def test_input_made_for_one_board_is_not_played_on_the_next(gestures):
    gestures.press(1, on(A, 0))
    gestures.board_changed(50)
    assert gestures.release(1, on(A, 80)) == []
    assert not gestures.click(on(A, 80), "", by_pointer=True)
    assert (gestures.current(40), gestures.current(60), tap_tile(gestures, A, 100)) == (False, True, [A])
