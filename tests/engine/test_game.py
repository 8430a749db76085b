from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjong_connect import Board, Deal, Verdict, deal, solve
from mahjong_connect.dealing.choices import STYLES
from mahjong_connect.game import Game, Position, Stretch, replay
from mahjong_connect.slides import SLIDES
from mahjong_connect.work import finish
from tests.engine.exhaustive import clearable, rngs, scattered
from tests.engine.reference import after, clears, with_slide

# Taking the top two 1m leaves the other two and the 2m crossed.
TRAP = Board.parse("1m 1m --\n1m 2m --\n2m 1m --")
FATAL = ((0, 0), (0, 1))
ROOMY_TRAP = Board.parse(f"{TRAP}\n3m 3m --")
SPARE = ((3, 0), (3, 1))

every_slide = pytest.mark.parametrize("slide", [None, *SLIDES])


def start(board, **fields):
    return replace(Game.on("1", board), **fields)


def dealt(seed=1, slide=None, **fields):
    result = deal("small", seed, slide=slide)
    return replace(Game.on("1", result.board, result.solution), **fields)


def played(game, moves):
    for move in moves:
        game = game.play(*move)
    return game


def shuffled(game):
    return game.shuffled(finish(game.next_shuffle()))


def by_hints(game):
    while game.board.tiles:
        game = game.hint()
        assert game.hint_is_safe
        game = game.play(*game.hinted)
    return game


@every_slide
def test_a_game_keeps_the_positions_it_went_through(slide):
    game = dealt(slide=slide)
    moves = game.solution[:6]
    game = played(game, [move[::-1] for move in moves])
    assert (game.moves, game.played, game.start) == (moves, 6, game.first)
    assert [each.board for each in game.positions] == [after(game.first, moves[:count]) for count in range(7)]


@every_slide
def test_undo_and_redo_put_every_tile_back(slide):
    game = dealt(slide=slide)
    moves = game.solution[:6]
    ahead = played(game, moves)
    back = ahead.rewind(2)
    assert (back.board, back.moves, back.undone) == (after(game.first, moves[:2]), moves[:2], moves[2:])
    assert (back.undos, back.can_redo, ahead.can_redo) == (1, True, False)
    assert back.play(*moves[2]).undone == moves[3:]
    assert played(back, back.undone) == replace(ahead, undos=1, dead_ends=back.dead_ends)


def test_another_pair_ends_the_redo():
    game = dealt()
    first, second = game.solution[:2]
    game = played(game, [first, second]).rewind(0)
    assert game.begun
    other = game.play(*next(pair for pair in game.board.pairs() if pair != first))
    assert (other.undone, other.can_redo, len(other.positions)) == ((), False, 2)


@every_slide
def test_hints_clear_a_deal_and_a_shuffle(slide):
    game = dealt(slide=slide)
    won = by_hints(game)
    assert (won.phase, won.hints, won.score.help, won.can_undo, won.can_hint) == ("won", 30, 30, False, False)
    assert by_hints(shuffled(played(game, game.solution[:9]))).hints == 21


@settings(max_examples=30)
@given(st.integers(0, 20), st.randoms())
def test_on_a_still_board_a_solution_holds_in_whatever_order_it_is_begun(seed, random):
    game = dealt(seed)
    for _ in range(10):
        game = game.play(*random.choice([pair for pair in game.board.pairs() if pair in game.solution]))
    assert by_hints(game).hints == 20


def test_on_a_sliding_board_a_move_off_the_solution_leaves_only_a_guess():
    first = dealt(slide="down")
    game = first.play(*next(pair for pair in first.board.pairs() if pair != first.solution[0])).hint()
    assert (game.verdict.status, game.guide) == ("unknown", Deal(first.board, first.solution))
    assert game.hinted in game.board.pairs()
    assert not game.hint_is_safe
    better = game.learn(solve(game.board), 1).hint()
    assert (better.hint_is_safe, better.hints) == (True, 1)


def test_the_same_hint_twice_counts_once_and_a_subclass_can_limit_help():
    class Strict(Game):
        hint_limit, shuffle_limit, undo_to = 1, 0, -1

    game = Strict.on("1", dealt().board, dealt().solution).hint().hint()
    assert (game.hints, game.can_hint) == (1, True)
    game = game.play(*game.hinted)
    assert (game.hinted, game.can_hint, game.can_shuffle, game.can_undo) == (None, False, False, False)


def test_no_pair_is_a_pause_while_a_shuffle_is_left_and_then_a_loss():
    stuck, lost = start(TRAP).play(*FATAL), start(TRAP, shuffles=3).play(*FATAL)
    assert (stuck.phase, stuck.over, stuck.can_shuffle, stuck.verdict.status) == (
        "stuck",
        False,
        True,
        "dead",
    )
    assert (lost.phase, lost.over, lost.can_shuffle) == ("lost", True, False)


def test_a_board_with_stones_has_no_shuffle():
    game = start(Board.parse("1m 1m ##\n1m 2m --\n2m 1m --"))
    assert (game.can_shuffle, game.play(*FATAL).phase) == (False, "lost")


def test_a_search_is_kept_for_each_pair_as_finally_played():
    game = dealt()
    first, second = game.solution[:2]
    game = replace(replace(game, millis=1_000).play(*first), millis=3_000).play(*second)
    game = replace(game.rewind(1), millis=7_000).hint().play(*second)
    game = replace(shuffled(game), millis=7_500)
    game = game.play(*game.solution[0])
    assert (game.searches, [timing.hinted for timing in game.timings]) == (
        [1_000, 4_000, 500],
        [False, True, False],
    )
    assert game.rewind(0).searches == [1_000, 4_000]
    assert game.given_up == ((dealt().play(*first).board, 2_000),)


def test_a_game_that_began_without_searches_keeps_none():
    game = dealt()
    first, second = game.solution[:2]
    assert replace(game.play(*first), timings=()).play(*second).searches == []


def test_play_that_was_undone_is_remembered_unless_it_is_known_to_be_sound():
    game = start(ROOMY_TRAP).learn(solve(ROOMY_TRAP), 0)
    assert game.play(*game.solution[0]).rewind(0).dead_ends == ()
    twice = game.play(*FATAL).rewind(0).play(*FATAL).rewind(0)
    assert twice.dead_ends == (Stretch(ROOMY_TRAP, (FATAL,)),)


def test_play_after_a_loss_is_practice():
    assert start(TRAP, shuffles=3).play(*FATAL).rewind(0).practice
    assert not start(TRAP).play(*FATAL).rewind(0).practice


def test_what_begins_a_game_and_what_counts_as_help():
    game = dealt()
    moved = game.play(*game.solution[0])
    assert (game.begun, game.score.help, moved.begun, moved.score.help) == (False, 0, True, 0)
    for helped in (game.hint(), moved.rewind(0), shuffled(game)):
        assert (helped.begun, helped.score.help) == (True, 1)
    assert dealt(watched=True).score.help == 1


def test_what_the_solver_found_outlasts_undo_and_redo():
    game = start(ROOMY_TRAP).learn(solve(ROOMY_TRAP), 0).play(*FATAL)
    assert (game.verdict.status, game.dead_since) == ("unknown", None)
    game = game.learn(solve(game.board), 1)
    assert (game.verdict.status, game.phase, game.play(*SPARE).dead_since) == ("dead", "playing", 1)
    assert game.rewind(0).verdict.status == "clearable"
    assert game.rewind(0).play(*FATAL).verdict.status == "dead"


def test_a_solution_speaks_for_the_positions_before_it_and_a_death_for_those_after():
    game = played(start(ROOMY_TRAP), [SPARE, FATAL])
    assert game.solution is None
    known = game.learn(solve(game.positions[1].board), 1)
    assert clears(ROOMY_TRAP, known.positions[0].verdict.solution)
    assert known.solution[0] == SPARE
    game = played(start(ROOMY_TRAP), [FATAL, SPARE]).learn(Verdict("dead"), 1)
    assert [position.verdict.status for position in game.positions] == ["unknown", "dead", "dead"]


@given(st.sampled_from([None, *SLIDES]), rngs)
def test_whatever_is_done_every_position_follows_from_the_last_and_no_verdict_is_wrong(slide, rng):
    board = scattered(4, 4, 3, rng)
    game = start(with_slide(board, slide) if slide else board)
    for _ in range(14):
        action, pairs = rng.below(10), game.board.pairs()
        if action == 0 and game.can_shuffle:
            game = shuffled(game)
        elif action == 1 and game.can_undo:
            game = game.rewind(rng.below(game.played))
        elif action in (2, 3):
            index = rng.below(len(game.positions))
            game = game.learn(solve(game.positions[index].board), index)
        elif pairs:
            game = game.play(*pairs[rng.below(len(pairs))])
        assert replay(Position(game.start), game.moves + game.undone) == game.positions
        assert game.solution is None or clears(game.start, game.solution)
        for each in game.positions:
            assert each.verdict.solution is None or clears(each.board, each.verdict.solution)
            assert each.verdict.status != "dead" or not clearable(each.board)


@every_slide
def test_undo_stops_at_a_shuffle_and_equal_play_shuffles_equally(slide):
    game = dealt(slide=slide)
    moves = game.solution[:3]
    before = played(game, moves).rewind(2)
    ours, theirs = shuffled(before), shuffled(played(replace(game, id="2"), moves[:2]))
    assert ours.board == theirs.board != before.board
    assert (ours.board.slide, ours.board.tiles.keys()) == (slide, before.board.tiles.keys())
    assert (ours.can_undo, ours.can_redo, ours.shuffles_left) == (False, False, 2)
    assert ours.stretches == (Stretch(game.first, moves[:2]), Stretch(ours.board, ()))
    assert (ours.removed_on(game.first), ours.removed) == (0, 2)


def test_shuffles_keep_the_style():
    relaxed, classic, tricky = (shuffled(dealt(style=style)).board for style in STYLES)
    assert len({relaxed, classic, tricky}) == 3
    # Players rely on these as on the deals: a challenge must shuffle the same in every release.
    assert classic.code() == "6x10oEtoaEFtojwxpcngxxpGEaDlcpncjlotnjwtwlGGcFxpjgnwDFalFEagDGgD"


@pytest.mark.parametrize(
    "illegal", [((0, 0), (0, 2)), ((0, 2), (0, 3)), ((0, 0), (0, 0)), ((0, 0), (9, 9))], ids=str
)
def test_an_illegal_move_is_refused_and_ends_a_replay(illegal):
    board, legal = Board.parse("1m 1m 2p 2p", "left"), ((0, 0), (0, 1))
    with pytest.raises(ValueError, match="not twins that a route joins"):
        start(board).play(*legal).play(*illegal)
    positions = replay(Position(board), [legal, illegal, legal])
    assert [position.board for position in positions] == [board, board.play(*legal)]
