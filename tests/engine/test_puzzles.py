import hashlib
import random
from functools import cache
from math import sqrt
from statistics import mean, median

import pytest

from mahjong_connect import Board, solve
from mahjong_connect.puzzles import CHAPTERS, COUNT, TUTORIAL, puzzle
from mahjong_connect.puzzles.codes import GRADED
from mahjong_connect.slides import SLIDES
from tests.engine.exhaustive import clearable
from tests.engine.reference import clears

BOARDS = [puzzle(number) for number in range(1, COUNT + 1)]
GRADES = [chance for _, chance in GRADED]


def test_the_codes_are_frozen():
    """Saved progress and links name a puzzle by its number."""
    assert len(GRADED) == COUNT == 120
    assert hashlib.sha256(" ".join(map(Board.code, BOARDS)).encode()).hexdigest()[:12] == "57ef391f5834"


def test_each_can_be_cleared():
    assert all(clears(board, solve(board).solution) for board in BOARDS)


def test_each_is_small_enough_for_large_tiles_on_a_phone():
    for board in BOARDS:
        assert len(board.tiles) <= 36
        assert board.rows <= 6
        assert board.cols <= 7


def test_the_chapters_cover_them_in_order_and_the_later_ones_bring_every_slide():
    assert [number for chapter in CHAPTERS for number in chapter] == list(range(1, COUNT + 1))
    assert {board.slide for board in BOARDS[TUTORIAL:60]} == {None}
    assert {board.slide for board in BOARDS[60:100]} == set(SLIDES)


def test_they_grow_harder():
    assert max(GRADES[TUTORIAL:]) <= 0.6
    assert median(GRADES[-30:]) <= 0.1
    medians = [median(GRADES[number - 1] for number in chapter) for chapter in CHAPTERS]
    assert medians == sorted(medians, reverse=True)


@cache
def chance(board):
    """That random play wins. By `Board` alone, which the maker does not use for its grades."""
    after = [chance(board.play(*pair)) for pair in board.pairs()]
    return mean(after) if after else float(not board.tiles)


def test_the_grades_of_the_smallest_are_exact():
    small = [(board, grade) for board, grade in zip(BOARDS, GRADES, strict=True) if len(board.tiles) <= 16]
    assert len(small) > TUTORIAL
    for board, grade in small:
        assert chance(board) == pytest.approx(grade, abs=1e-4)


def wins(board, dice):
    while pairs := board.pairs():
        board = board.play(*dice.choice(pairs))
    return not board.tiles


@pytest.mark.parametrize("chapter", CHAPTERS[1:], ids=str)
def test_random_play_wins_a_chapter_as_often_as_its_grades_say(chapter):
    dice, numbers = random.Random(0), [*chapter] * 20
    expected = mean(GRADES[number - 1] for number in numbers)
    error = sqrt(expected * (1 - expected) / len(numbers))
    assert mean(wins(BOARDS[number - 1], dice) for number in numbers) == pytest.approx(
        expected, abs=3 * error
    )


def routes(board):
    return [board.route(*pair) for pair in board.pairs()]


def on_the_ring(board, route):
    return any(row in (-1, board.rows) or col in (-1, board.cols) for row, col in route)


@pytest.mark.parametrize(
    ("number", "turns", "ring"), [(1, 0, False), (2, 1, False), (3, 2, False), (4, 2, True)]
)
def test_the_first_four_cannot_be_lost_nor_begun_without_their_route(number, turns, ring):
    board = puzzle(number)
    assert {(len(route) - 2, on_the_ring(board, route)) for route in routes(board)} == {(turns, ring)}
    assert chance(board) == 1


def test_the_fifth_is_lost_by_the_wrong_twins():
    board = puzzle(5)
    assert {board.tiles[a] for a, _ in board.pairs()} == {"1p"}
    assert {clearable(board.play(*pair)) for pair in board.pairs()} == {True, False}


def test_the_sixth_is_cleared_only_because_it_slides():
    assert chance(puzzle(TUTORIAL)) == 1
    assert not clearable(Board.parse(str(puzzle(TUTORIAL))))


@pytest.mark.parametrize("number", [0, 121, -1, "7", 7.0, True, None])
def test_a_bad_number_is_refused_by_cause(number):
    with pytest.raises(ValueError, match=r"no puzzle .* from 1 to 120"):
        puzzle(number)
