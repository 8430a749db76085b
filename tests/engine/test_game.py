from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from mahjong_connect import Board, deal, solve
from mahjong_connect.dealing.tiles import STYLES
from mahjong_connect.game import Game
from mahjong_connect.work import finish

# Taking the top two 1m leaves the other two and the 2m crossed.
TRAP = Board.parse("1m 1m --\n1m 2m --\n2m 1m --")
FATAL = ((0, 0), (0, 1))


def start(board, solution=None):
    return Game("1", board, board, board, "small", "classic", solution=solution)


def dealt(seed=1):
    result = deal("small", seed)
    return start(result.board, result.solution)


@given(st.integers(0, 20), st.randoms())
def test_hints_clear_the_board_in_whatever_order_its_solution_was_begun(seed, random):
    game = dealt(seed)
    for _ in range(10):
        game = game.play(
            *reversed(random.choice([pair for pair in game.board.pairs() if pair in game.solution]))
        )
    while game.board.tiles:
        assert game.outlook == "clearable"
        game = game.hint()
        game = game.play(*game.hinted)
    assert (game.phase, game.hints, game.clean) == ("won", 20, False)


def test_the_same_hint_twice_counts_once():
    assert dealt().hint().hint().hints == 1


def test_no_pair_is_a_pause_while_a_shuffle_is_left_and_then_a_loss():
    assert start(TRAP).play(*FATAL).phase == "stuck"
    assert replace(start(TRAP), shuffles=3).play(*FATAL).phase == "lost"


def test_what_the_solver_found_outlasts_undo_and_redo():
    board = Board.parse(f"{TRAP}\n3m 3m --")
    game = start(board).learn(solve(board)).play(*FATAL)
    assert game.outlook == "unknown"
    game = game.learn(solve(game.board))
    assert (game.outlook, game.phase) == ("dead", "playing")
    assert game.rewind(0).outlook == "clearable"
    assert game.rewind(0).play(*FATAL).outlook == "dead"


def test_redo_follows_undo_until_another_pair_is_taken():
    game = dealt()
    first, second = game.solution[:2]
    game = game.play(*first).play(*second).rewind(0)
    assert (game.board, game.undone, game.undos, game.begun) == (game.first, (first, second), 1, True)
    assert game.play(*first).undone == (second,)
    assert game.play(*next(pair for pair in game.board.pairs() if pair != first)).undone == ()


def test_undo_stops_at_a_shuffle_and_equal_play_shuffles_equally():
    ours, theirs = (replace(dealt(), id=name) for name in "ab")
    ours, theirs = (game.play(*game.solution[0]) for game in (ours, theirs))
    ours, theirs = (game.shuffled(finish(game.next_shuffle())) for game in (ours, theirs))
    assert ours.board == theirs.board
    assert (ours.can_undo, ours.shuffles_left, ours.outlook) == (False, 2, "clearable")


def test_shuffles_keep_the_style():
    relaxed, classic, tricky = (finish(replace(dealt(), style=style).next_shuffle()) for style in STYLES)
    assert len({relaxed.board, classic.board, tricky.board}) == 3
    # Players rely on these as on the deals: a challenge must shuffle the same in every release.
    assert classic.board.code() == "6x10oEtoaEFtojwxpcngxxpGEaDlcpncjlotnjwtwlGGcFxpjgnwDFalFEagDGgD"


def test_only_a_begun_game_that_is_not_practice_has_a_result():
    assert dealt().result(0) is None
    assert not dealt().hint().result(5).won
    lost = replace(start(TRAP), shuffles=3).play(*FATAL)
    assert lost.result(5)
    assert lost.rewind(0).result(5) is None
