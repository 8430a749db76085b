"""No two faces of a set are easy to confuse."""

import pytest

from app.text.tiles import EMOJI_SETS, TILE_NAMES
from makers.faces import closest

LEAST_DISTANCE = 28


@pytest.mark.parametrize("tiles", EMOJI_SETS)
def test_no_two_faces_are_close_at_the_smallest_size_for_any_eye(tiles):
    ranked = closest(TILE_NAMES[tiles].values())
    assert len(ranked) == 36 * 35 // 2
    assert [pair for pair in ranked if pair.distance < LEAST_DISTANCE] == []


def test_faces_that_differ_only_in_colour_are_caught():
    first, second, _third = closest(["red apple", "green apple", "cherries"])
    assert (first.names, first.vision != "full colour") == (("red apple", "green apple"), True)
    assert first.distance < LEAST_DISTANCE < second.distance
