"""Solving and reviewing sliding boards."""

from collections import Counter
from functools import cache
from itertools import accumulate, chain

import pytest
from hypothesis import given

from mahjong_connect import Board, Deal, Review, Verdict, deal, review, solve
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.packed import Packing
from mahjong_connect.slides import SLIDES
from mahjong_connect.solving import sliding
from mahjong_connect.solving.review import review_steps
from mahjong_connect.solving.solver import PAGE_BUDGET, solve_steps
from mahjong_connect.work import finish
from tests.engine.exhaustive import assert_right, careless_game, clearable, rngs, scattered, steps
from tests.engine.reference import after, boards, cases, clears, sliding_boards, with_slide


def positions(board, moves):
    return list(accumulate(moves, lambda board, pair: board.play(*pair), initial=board))


def assert_packed_play_agrees(board, rng):
    packing = Packing(board)
    position = packing.pack(board.tiles)
    while True:
        last, others = packing.moves(position)
        pairs, copies = board.pairs(), Counter(board.tiles.values())
        assert sorted(map(packing.pair, chain(last, others))) == pairs
        assert set(map(packing.pair, last)) == {pair for pair in pairs if copies[board.tiles[pair[0]]] == 2}
        if not pairs:
            return
        pair = pairs[rng.below(len(pairs))]
        board, position = board.play(*pair), packing.play(position, packing.move(pair))
        assert position == packing.pack(board.tiles) == packing.from_key(position & packing.key_mask)


@given(sliding_boards(6, 9) | boards(), rngs)
def test_a_packed_position_plays_as_its_board_does(board, rng):
    assert_packed_play_agrees(board, rng)


@pytest.mark.parametrize(("rows", "cols"), [(9, 16), (17, 8), (1, 32), (32, 2), (32, 32)])
def test_packed_routes_span_the_longest_sides(rows, cols):
    for slide in (None, "rows-apart", "cols-shear", "outwards"):
        board = scattered(rows, cols, 36, Rng(slide), gaps=max(0, rows * cols - 144))
        assert_packed_play_agrees(with_slide(board, slide) if slide else board, Rng(rows))


def test_decides_the_labelled_positions_within_the_budget_of_the_page():
    for case in cases("slides"):
        board = Board.parse(case["board"], case["slide"])
        assert_right(solve(board, PAGE_BUDGET), board, case["verdict"] == "clearable")


@given(sliding_boards(4, 4))
def test_agrees_with_exhaustive_search(board):
    assert_right(solve(board), board, clearable(board))


@cache
def lost_games(slide):
    """Small boards are seldom dead, but those that a careless game has lost come close."""
    games, rng = [], Rng(slide)
    while len(games) < 6:
        board = with_slide(scattered(4, 5, 2, rng), slide)
        moves = careless_game(board, rng)
        if moves and not clears(board, moves):
            games.append((board, moves))
    return games


@pytest.mark.parametrize("slide", SLIDES)
def test_agrees_with_exhaustive_search_all_through_lost_games(slide):
    statuses = Counter()
    for board, moves in lost_games(slide):
        guide, fatal = None, None
        for index, position in enumerate(positions(board, moves)):
            verdict = finish(solve_steps(position, guide=guide))
            assert_right(verdict, position, clearable(position))
            statuses[verdict.status] += 1
            if verdict.solution:
                guide, fatal = Deal(position, verdict.solution), index
        for found in (review(board, moves), finish(review_steps(board, moves, guide=guide))):
            assert (found.status, found.spoiled_by) == ("spoiled" if guide else "dead", fatal)
            assert_true_advice(found, board, moves)
        if guide:
            assert review(board, moves[:fatal]) == Review("sound")
    assert statuses["clearable"]
    assert statuses["dead"] > len(lost_games(slide))  # some of them still had a pair


def assert_true_advice(found, board, moves):
    assert (found.solution is None) == (found.clearable_at is None)
    if found.solution:
        assert clears(after(board, moves[: found.clearable_at]), found.solution)
    if found.status == "spoiled":
        assert (found.spoiled_by, found.better) == (found.clearable_at, found.solution[0])
    else:
        assert (found.spoiled_by, found.better) == (None, None)


def test_a_review_cut_short_names_no_fatal_move_but_keeps_what_it_found():
    dealt = deal("small", 0, "tricky", "left")
    games = (careless_game(dealt.board, Rng(seed)) for seed in range(100))
    moves = next(moves for moves in games if not clears(dealt.board, moves))
    full = review(dealt.board, moves)
    assert full.status == "spoiled"
    assert review(dealt.board, moves, 0) == Review("unknown")
    found = [finish(review_steps(dealt.board, moves, 2**power - 1, dealt)) for power in range(16)]
    assert found[0] == Review("unknown", solution=dealt.solution, clearable_at=0)
    assert found[-1].status == "spoiled"
    for each in found:
        assert_true_advice(each, dealt.board, moves)
        assert each.spoiled_by in (None, full.spoiled_by)


def test_an_illegal_move_is_judged_where_the_tiles_then_stand():
    board = Board.parse("1m 1m 2p 2p", "left")
    assert review(board, [((0, 0), (0, 1))] * 2) == Review("sound")
    with pytest.raises(ValueError, match=r"move 1 is illegal: .*no tile at \(0, 2\)"):
        review(board, [((0, 0), (0, 1)), ((0, 2), (0, 3))], 0)


def test_a_position_on_the_line_of_the_guide_needs_no_search():
    dealt = deal("large", 1, slide="inwards")
    later = after(dealt.board, dealt.solution[:3])
    assert finish(solve_steps(later, 20, dealt)).solution == dealt.solution[3:]


def test_a_guide_shortens_the_search_after_a_move_off_its_line():
    guided = unguided = 0
    for slide in SLIDES:
        dealt = deal("medium", 1, slide=slide)
        later = dealt.board.play(*next(pair for pair in dealt.board.pairs() if pair != dealt.solution[0]))
        guided += steps(solve_steps(later, 1000, dealt))
        unguided += steps(solve_steps(later, 1000))
    assert guided < 0.7 * unguided


def test_a_guide_from_a_later_position_or_another_game_changes_no_verdict():
    dealt = deal("small", 2, slide="down")
    later = Deal(after(dealt.board, dealt.solution[:9]), dealt.solution[9:])
    others = deal("small", 3, slide="down"), deal("small", 2, slide="up"), deal("large", 2, slide="down")
    for guide in (later, deal("small", 2), *others):
        assert_right(finish(solve_steps(dealt.board, guide=guide)), dealt.board, True)


def test_the_limits_on_steps_and_on_memory_give_unknown(monkeypatch):
    board = deal("small", 1, slide="down").board
    assert solve(board, 20) == Verdict("unknown")
    monkeypatch.setattr(sliding, "MOST_POSITIONS", 20)
    assert solve(board) == Verdict("unknown")
