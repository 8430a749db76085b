from collections import Counter

import pytest

from mahjong_connect import Board, Deal, deal, solve
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.solving.traps import Trap, trap_steps
from mahjong_connect.work import finish
from tests.engine.exhaustive import careless_game, clearable, scattered, treacherous
from tests.engine.reference import after

FORK = Board.parse("1m 1m 2p\n1m 2p 1m")
LOSING = ((0, 0), (1, 0))


def solvable(board):
    return solve(board).status == "clearable"


def assert_exact(board, moves, can_clear, guide=None):
    """Try every legal pair at every position, as the definition does."""
    losing, fatal = {}, []
    for played in range(len(moves) + 1):
        position = after(board, moves[:played])
        if not can_clear(position):
            break
        for pair in position.pairs():
            if not can_clear(position.play(*pair)):
                losing[played, pair] = position.tiles[pair[0]]
                fatal += [(played, pair)] * (moves[played : played + 1] == [pair])

    traps = finish(trap_steps(board, moves, guide))
    assert sorted(trap.face for trap in traps) == sorted(set(losing.values()))
    assert all(losing[trap.played, trap.pair] == trap.face for trap in traps)
    assert [(trap.played, trap.pair) for trap in traps if trap.fell] == fatal
    assert traps == sorted(traps, key=lambda trap: trap.played)
    return traps


def test_agrees_with_exhaustive_search_on_won_lost_and_unfinished_games():
    fell = Counter()
    for seed in range(60):
        rng = Rng(seed)
        board = treacherous(4, 4, 2 + seed % 3, rng)
        moves = careless_game(board, rng)
        for game in (moves, moves[: rng.below(4)], list(solve(board).solution or ())):
            fell.update(trap.fell for trap in assert_exact(board, game, clearable))
    assert min(fell[True], fell[False]) >= 5


def test_agrees_with_solving_after_every_legal_pair_on_tight_boards():
    counts = Counter()
    for seed in range(30):
        rng = Rng(seed)
        board = scattered(6, 8, 7, rng)
        counts[len(assert_exact(board, careless_game(board, rng), solvable))] += 1
    assert counts[0]
    assert max(counts) >= 2


def test_a_guide_changes_no_trap_even_if_it_is_stale():
    dealt = deal("small", 3, "tricky")
    moves = list(dealt.solution[:20])
    traps = assert_exact(dealt.board, moves, solvable, dealt)
    assert traps
    for guide in (None, deal("small", 2), Deal(after(dealt.board, dealt.solution[:5]), dealt.solution[5:])):
        assert finish(trap_steps(dealt.board, moves, guide)) == traps


def test_a_trap_is_given_where_the_player_chose():
    won = [((0, 0), (0, 1)), ((0, 2), (1, 1)), ((1, 0), (1, 2))]
    assert finish(trap_steps(FORK, won)) == [Trap("1m", 0, LOSING, fell=False)]
    assert finish(trap_steps(FORK, [([1, 0], [0, 0])])) == [Trap("1m", 0, LOSING, fell=True)]


def test_a_board_that_was_dead_all_along_has_none():
    assert finish(trap_steps(Board.parse("1m 2p 3s\n2p 1m 3s"), [((0, 2), (1, 2))])) == []


def test_an_illegal_move_and_a_sliding_board_are_refused():
    with pytest.raises(ValueError, match="move 1 is illegal"):
        finish(trap_steps(FORK, [LOSING, LOSING]))
    with pytest.raises(ValueError, match="still board"):
        trap_steps(Board.parse("1m 1m", "down"), [])
