import hashlib
import random
from collections import Counter
from statistics import mean

import pytest
from hypothesis import given

from mahjong_connect import Board, solve
from mahjong_connect.board import twins
from mahjong_connect.journey import CHAPTER_LENGTH, level, stuck_after
from tests.engine.reference import cheapest_line, clears, keeping, special_boards, stony_boards

COUNT = 300  # Garden's: test_worlds.py has the rest
NUMBERS = range(1, COUNT + 1)
BOARDS = {number: level(number).board for number in NUMBERS}
SLIDING = {number: board for number, board in BOARDS.items() if board.slide}


def test_the_levels_are_frozen():
    """Stars and links name a level by its number."""
    assert CHAPTER_LENGTH == 10
    assert (
        hashlib.sha256(" ".join(map(Board.code, BOARDS.values())).encode()).hexdigest()[:12] == "5aa544454e39"
    )


def test_each_is_soon_proved_clearable():
    for number, board in BOARDS.items():
        verdict = solve(board, budget=2000)
        assert verdict.status == "clearable", number
        assert clears(board, verdict.solution)


def test_each_stands_upright_on_a_phone_with_no_empty_edge():
    for number, board in BOARDS.items():
        assert board.rows <= (12 if number <= 100 else 14)
        assert board.cols <= (7 if number <= 100 else 8)
        rows, cols = zip(*board.tiles, *board.stones, strict=True)
        assert (min(rows), min(cols), max(rows), max(cols)) == (0, 0, board.rows - 1, board.cols - 1)


def test_they_grow_slowly_and_have_their_faces_in_fours():
    sizes = [len(board.tiles) for board in BOARDS.values()]
    assert 24 <= min(sizes) < max(sizes) <= 112
    means = [mean(sizes[start : start + 30]) for start in range(0, COUNT, 30)]
    assert means == sorted(means)
    for board in BOARDS.values():
        assert list(Counter(board.tiles.values()).values()).count(2) <= 1


def test_stones_and_slides_arrive_in_time():
    assert CHAPTER_LENGTH < min(number for number, board in BOARDS.items() if board.stones) <= 15
    assert 20 < min(SLIDING) <= 40
    assert sum(number > 40 for number in SLIDING) == (COUNT - 40) / 5


def test_no_shape_comes_twice_and_all_but_the_pictures_are_symmetric():
    assert len({frozenset(board.tiles) for board in BOARDS.values()}) == COUNT
    assert level(1).picture
    assert sum(level(number).picture for number in NUMBERS) == 90
    for number, board in BOARDS.items():
        upside_down = {(board.rows - 1 - row, col) for row, col in board.tiles}
        mirrored = {(row, board.cols - 1 - col) for row, col in board.tiles}
        assert level(number).picture or set(board.tiles) in (upside_down, mirrored)


def slowly_stuck(board, pair):
    """Every set of tiles that makes the pair a blunder, the smallest first."""

    def is_stuck(*faces):
        alone = keeping(board, [cell for cells in faces for cell in cells])
        return not any(cheapest_line(alone, *cells) for cells in faces)

    left = twins(board.play(*pair)).get(board.tiles[pair[0]])
    if not left:
        return []
    if is_stuck(left):
        return [{*left}]
    return [{*left, *two} for two in twins(board).values() if len(two) == 2 and is_stuck(left, two)]


@given(stony_boards() | special_boards())
def test_blunders_agree_with_a_slow_search(board):
    for pair in board.pairs():
        assert stuck_after(board, pair) in (slowly_stuck(board, pair) or [set()])


def test_blunders_of_both_kinds_are_found_in_real_games():
    dice, sizes = random.Random(0), Counter()
    for number in (206, 214, 244, 268, 300):
        board = BOARDS[number]
        while pairs := board.pairs():
            pair = dice.choice(pairs)
            stuck = stuck_after(board, pair)
            assert stuck in (slowly_stuck(board, pair) or [set()])
            sizes[len(stuck)] += 1
            board = board.play(*pair)
    assert set(sizes) == {0, 2, 4}


def test_only_a_legal_pair_on_a_still_board_is_a_blunder():
    text, pair = "1m 2p 1m 1m\n2p 1m -- --", ((0, 2), (0, 3))
    assert len(stuck_after(Board.parse(text), pair)) == 4
    assert not stuck_after(Board.parse(text, slide="left"), pair)
    with pytest.raises(ValueError, match="different faces"):
        stuck_after(Board.parse(text), ((0, 0), (0, 1)))


def wins(board, dice, watchful):
    """By `Board` and `stuck_after` alone, which the maker does not use for its games."""
    while pairs := board.pairs():
        dice.shuffle(pairs)
        pair = next((pair for pair in pairs if not (watchful and stuck_after(board, pair))), None)
        if pair is None:
            break
        board = board.play(*pair)
    return not board.tiles


def test_care_clears_the_hardest_levels_and_luck_mostly_does_not():
    dice, hardest = random.Random(0), [BOARDS[number] for number in range(210, COUNT + 1, 10)] * 4
    assert mean(wins(board, dice, watchful=True) for board in hardest) >= 0.95
    assert mean(wins(board, dice, watchful=False) for board in hardest) <= 0.5


@pytest.mark.parametrize("number", [0, 481, -1, "7", 7.0, True, None])
def test_a_bad_number_is_refused_by_cause(number):
    with pytest.raises(ValueError, match=r"no level .* from 1 to 480"):
        level(number)
