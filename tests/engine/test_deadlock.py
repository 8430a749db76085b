from collections import Counter
from itertools import accumulate, combinations, product

import pytest

from mahjong_connect import Board, deal, review
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.puzzles import puzzle
from mahjong_connect.solving.deadlock import (
    FEW_TILES,
    MOST_TILES,
    Deadlock,
    deadlock_steps,
    smallest_deadlock_steps,
)
from mahjong_connect.work import finish
from tests.engine.exhaustive import careless_game, scattered
from tests.engine.reference import after, cases, cheapest_line, keeping, twin_pairs


def aftermath(board, moves, fatal):
    """The positions from just after the fatal move, and its face."""
    positions = list(accumulate(moves, lambda position, pair: position.play(*pair), initial=board))
    return positions[fatal + 1 :], board.tiles[tuple(moves[fatal][0])]


def lost_games(boards):
    for seed, board in enumerate(boards):
        moves = careless_game(board, Rng(seed))
        if (fatal := review(board, moves).spoiled_by) is not None:
            yield aftermath(board, moves, fatal)


def alone(board, faces):
    return keeping(board, [cell for cell, face in board.tiles.items() if face in faces])


def subsets(faces):
    return [set(some) for count in range(1, len(faces) + 1) for some in combinations(sorted(faces), count)]


def stuck(board):
    return not any(cheapest_line(board, a, b) for a, b in twin_pairs(board))


def comes_undone(board, faces):
    """Whether no subset of these faces is stuck."""
    while pairs := alone(board, faces).pairs():
        faces = faces - {board.tiles[a] for a, _ in pairs}
    return not faces


def checked(positions, face):
    found = finish(deadlock_steps(positions, face))
    if found:
        board = positions[found.position]
        faces = {board.tiles[cell] for cell in found.cells}
        assert found.cells == alone(board, faces).tiles.keys()
        assert len(found.cells) <= MOST_TILES
        assert face in faces
        assert stuck(alone(board, faces))
        assert comes_undone(board, faces - {face})
        assert all(alone(earlier, faces) != alone(board, faces) for earlier in positions[: found.position])
    return found


def fewest_tiles(board, face):
    """By trying every set of faces."""
    locked = [some for some in subsets(set(board.tiles.values())) if not alone(board, some).pairs()]
    blameless = [some for some in locked if face not in some]
    sizes = [len(alone(board, some).tiles) for some in locked if not any(b <= some for b in blameless)]
    return min((size for size in sizes if size <= MOST_TILES), default=None)


def test_what_is_lit_in_the_labelled_games_is_stuck_with_every_other_tile_gone():
    found = []
    for case in cases("spoiled"):
        moves = [(move[:2], move[2:]) for move in case["moves"]]
        found.append(checked(*aftermath(Board.parse(case["board"]), moves, case["spoiled_by"])))
    assert sum(map(bool, found)) >= 12
    assert None in found


def test_what_is_lit_in_careless_games_is_stuck_too():
    found = [checked(*game) for game in lost_games(deal("small", seed).board for seed in range(200))]
    assert {deadlock.position > 0 for deadlock in found if deadlock} == {False, True}


def test_no_deadlock_is_smaller_on_the_first_position_or_the_last():
    sizes = Counter()
    for positions, face in lost_games(scattered(4, 5, 2 + seed % 3, Rng(seed)) for seed in range(400)):
        found = checked(positions, face)
        at_once = fewest_tiles(positions[0], face)
        assert (found and len(found.cells)) == fewest_tiles(positions[-1], face)
        assert at_once is None or len(found.cells) <= at_once
        sizes[found and len(found.cells)] += 1
    assert len(sizes) >= 4


def test_crossed_twins_are_the_smallest_deadlock():
    board = Board.parse("3s 1m 2p\n3s 2p 1m")
    assert checked([board], "1m") == Deadlock(0, frozenset({(0, 1), (0, 2), (1, 1), (1, 2)}))


def test_a_deadlock_that_stands_without_the_twins_is_not_blamed_on_them():
    assert checked([Board.parse("1m 2p 3s 4s\n2p 1m 4s 3s")], "1m").cells == {(0, 0), (0, 1), (1, 0), (1, 1)}
    assert checked([Board.parse("3s 1m 2p\n3s 2p 1m")], "3s") is None


def test_twins_that_have_gone_explain_nothing():
    board = Board.parse("3s 1m 2p\n3s 2p 1m")
    assert checked([board, board.play((0, 0), (1, 0))], "3s") is None


@pytest.mark.parametrize(
    ("positions", "cause"),
    [
        ([], "two tiles of '1m'"),
        ([Board.parse("2p 2p")], "two tiles of '1m'"),
        ([Board.parse("1m 1m 1m 1m")], "two tiles of '1m'"),
        ([Board.parse("1m 1m", "down")], "still board"),
    ],
)
def test_positions_that_follow_no_such_move_are_refused_at_once(positions, cause):
    with pytest.raises(ValueError, match=cause):
        deadlock_steps(positions, "1m")


def smallest(board, most=MOST_TILES):
    cells = finish(smallest_deadlock_steps(board, most))
    tiles = alone(board, {board.tiles[cell] for cell in cells})
    assert cells == tiles.tiles.keys()
    assert stuck(tiles)
    return cells


@pytest.mark.parametrize("stones", [0, 2])
def test_the_smallest_deadlock_is_the_smallest_of_every_set_of_faces(stones):
    seen = set()
    for seed in range(120):
        tiles = scattered(4, 5, 2 + seed % 3, Rng(seed), gaps=stones).tiles
        board = Board(4, 5, tiles, stones=set(product(range(4), range(5))) - tiles.keys())
        moves = careless_game(board, Rng(seed))
        for position in (after(board, moves[:1]), after(board, moves)):
            parts = [alone(position, faces) for faces in subsets(set(position.tiles.values()))]
            sizes = [len(part.tiles) for part in parts if not part.pairs()]
            for most in (4, FEW_TILES, MOST_TILES):
                assert len(smallest(position, most)) == min((n for n in sizes if n <= most), default=0)
            seen.add(min(sizes, default=0))
    assert {0, 4, FEW_TILES} < seen
    assert stones or max(seen) > FEW_TILES
    assert (2 in seen) == bool(stones)


def test_a_game_of_puzzle_7_ends_in_four_crossed_tiles():
    moves = [((0, 0), (2, 0)), ((1, 0), (2, 3)), ((1, 3), (2, 2)), ((0, 3), (2, 1))]
    assert smallest(after(puzzle(7), moves)) == {(0, 1), (0, 2), (1, 1), (1, 2)}


def test_the_search_for_a_large_deadlock_is_limited():
    for seed in range(6):
        board = deal("large", seed, "classic").board
        end = after(board, careless_game(board, Rng(seed)))
        assert sum(1 for _ in smallest_deadlock_steps(end)) < 5_000


def test_a_sliding_board_has_no_smallest_deadlock():
    with pytest.raises(ValueError, match="still board"):
        smallest_deadlock_steps(Board.parse("1m 1m", "down"))
