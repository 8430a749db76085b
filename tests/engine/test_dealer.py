import datetime
import hashlib
import random
from collections import Counter
from itertools import product
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect import Board, daily, deal, shuffle
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.slides import SLIDES
from mahjong_connect.tiles import FACES
from tests.engine.difficulty import random_play_wins, side_by_side
from tests.engine.reference import after, boards, clears, sliding_boards

# Promised for ever. If one of these fails, mend the dealer, never the test.
FROZEN = {
    ("small", "relaxed"): "39995dec54b5",
    ("small", "classic"): "03b9b9c8b9bb",
    ("small", "tricky"): "5b7088158b8d",
    ("medium", "relaxed"): "cbf470c8bce1",
    ("medium", "classic"): "51707136157f",
    ("medium", "tricky"): "1325394f6e73",
    ("large", "relaxed"): "d3f9f29ab453",
    ("large", "classic"): "d6c4e4f2cee7",
    ("large", "tricky"): "291432653ffe",
}
# Each for a deal and a shuffle of every slide.
FROZEN_SLIDING = {
    ("small", "relaxed"): "f301593d5330",
    ("small", "classic"): "b1e0988bd259",
    ("small", "tricky"): "5b6db80e9ad4",
    ("medium", "relaxed"): "81a7de8b7a34",
    ("medium", "classic"): "df1cd145c86f",
    ("medium", "tricky"): "56a9c5e4d902",
    ("large", "relaxed"): "23cfcd168585",
    ("large", "classic"): "924b56bec704",
    ("large", "tricky"): "a10bb3af60bc",
}
FROZEN_DAY = (
    "8x14gAmcjtoarGkFaIgsEfbiikwoFFniebjhgcBwvGcIgDHhhtoEBxmhADJe"
    "EtHsjenvADmrEIkjJneaJtbswvFcGDIHvoGbBBwamnrkfHJrsfxfxxAi"
)


def digest(deals):
    return hashlib.sha256(" ".join(dealt.board.code() for dealt in deals).encode()).hexdigest()[:12]


def win_rate(boards):
    chance = random.Random(0)
    return mean(random_play_wins(board, chance) for board in boards)


@pytest.mark.parametrize(("size", "style"), list(product(SIZES, STYLES)))
def test_deals_and_shuffles_are_full_clearable_and_frozen(size, style):
    deals = [deal(size, seed, style) for seed in (0, 7, -1, 2**70)]
    deals.append(shuffle(deals[0].board.play(*deals[0].solution[0]), 7, style))
    for dealt in deals[:-1]:
        assert (dealt.board.rows, dealt.board.cols) == SIZES[size]
        assert len(dealt.board.tiles) == dealt.board.rows * dealt.board.cols
        assert set(Counter(dealt.board.tiles.values()).values()) == {4}
    assert all(clears(dealt.board, dealt.solution) for dealt in deals)
    assert digest(deals) == FROZEN[size, style]


@pytest.mark.parametrize(("size", "style"), list(product(SIZES, STYLES)))
def test_sliding_deals_and_shuffles_are_full_clearable_and_frozen(size, style):
    deals = []
    for seed, slide in enumerate(SLIDES):
        dealt = deal(size, seed, style, slide)
        assert (dealt.board.rows, dealt.board.cols, dealt.board.slide) == (*SIZES[size], slide)
        assert len(dealt.board.tiles) == dealt.board.rows * dealt.board.cols
        assert set(Counter(dealt.board.tiles.values()).values()) == {4}
        deals += [dealt, shuffle(after(dealt.board, dealt.solution[:15]), seed, style)]
    assert all(clears(dealt.board, dealt.solution) for dealt in deals)
    assert digest(deals) == FROZEN_SLIDING[size, style]


def test_daily_boards_are_frozen():
    christmas = datetime.date(2026, 12, 25)
    assert daily(christmas).board.code() == FROZEN_DAY
    year = [daily(christmas + datetime.timedelta(days)) for days in range(365)]
    assert digest(year) == "545b9118f674"
    assert len({dealt.board for dealt in year}) == 365


@pytest.mark.parametrize(("size", "most"), [("small", 0.95), ("medium", 0.72), ("large", 0.56)])
def test_classic_deals_and_shuffles_are_not_trivial(size, most):
    dealt = [deal(size, seed).board for seed in range(300)]
    for sample in (dealt, [shuffle(board, seed).board for seed, board in enumerate(dealt[:200])]):
        assert win_rate(sample) <= most
        assert mean(map(side_by_side, sample)) <= 7


@pytest.mark.parametrize("size", SIZES)
def test_styles_differ_in_difficulty(size):
    assert win_rate([deal(size, seed, "relaxed").board for seed in range(100)]) >= 0.95
    assert win_rate([deal(size, seed, "tricky").board for seed in range(20)] * 6) <= 0.25


def test_sliding_styles_differ_in_difficulty():
    relaxed, classic, tricky = (
        win_rate([deal("medium", seed, style, slide).board for slide in SLIDES for seed in range(7)] * 2)
        for style in STYLES
    )
    assert relaxed >= 0.65
    assert tricky <= 0.5
    assert tricky < classic < relaxed


@given(
    boards() | sliding_boards(),
    st.integers(),
    st.sampled_from(["relaxed", "classic"]) | st.sampled_from(STYLES),
)
def test_a_shuffle_moves_only_faces_and_can_be_cleared(board, seed, style):
    dealt = shuffle(board, seed, style)
    assert (dealt.board.tiles.keys(), dealt.board.slide) == (board.tiles.keys(), board.slide)
    assert all(a < b for a, b in dealt.solution)
    assert Counter(dealt.board.tiles.values()) == Counter(board.tiles.values())
    assert clears(dealt.board, dealt.solution)
    assert dealt.board != board or len(set(board.tiles.values())) < 2


def test_a_shuffle_ends_where_chance_alone_would_find_no_clearable_layout():
    board = Board(8, 9, dict(zip(product(range(8), range(9)), FACES * 2, strict=True)))
    dealt = shuffle(board, seed=1)
    assert clears(dealt.board, dealt.solution)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="unknown size 'huge'"):
        deal("huge", 1)
    with pytest.raises(ValueError, match="unknown style 'mean'"):
        deal("small", 1, style="mean")
    with pytest.raises(ValueError, match="unknown slide 'round'"):
        deal("small", 1, slide="round")
    with pytest.raises(TypeError, match="seed"):
        deal("small", "7")
