"""What the review shows must be true."""

import re
from dataclasses import replace
from functools import cache

import pytest

from mahjong_connect import Board, solve
from mahjong_connect.pace import search_on
from tests.app.fakes import FATAL, SPARE, TRAP, FakePlatform, Tab
from tests.engine.reference import cheapest_line, twin_pairs


def reviewing(seed, *, shuffle_after=None):
    tab = Tab(FakePlatform(seed=seed))
    tab.choose(size="small", style="tricky")
    if shuffle_after:
        tab.remove(*tab.game.solution[:shuffle_after])
        tab.do("shuffle")
    tab.get_stuck()
    tab.review()
    return tab


@cache
def lost_games():
    return [
        (tab.game, [step for step in tab.steps if step.topic != "longest"])
        for tab in map(reviewing, range(12))
    ]


def status(board):
    return solve(board).status


def test_the_story_opens_on_the_fatal_move_and_the_other_way_to_pair_those_four():
    for game, steps in lost_games():
        mistake, other = steps[0], next(step for step in steps if step.topic == "other way")
        played = game.removed_on(mistake.board)
        assert (mistake.board, mistake.bad) == (game.positions[played].board, game.moves[played])
        assert (status(mistake.board), status(mistake.board.play(*mistake.bad))) == ("clearable", "dead")
        four = {cell for cell, face in mistake.board.tiles.items() if face == mistake.face}
        assert {*mistake.bad, *mistake.highlighted} == {*other.good, *other.highlighted} == four
        assert len({*mistake.bad} & {*other.good}) == 1


def test_no_tile_wears_two_marks():
    for step in (step for _, steps in lost_games() for step in steps):
        marked = [*(step.bad or ()), *(step.good or ()), *step.highlighted]
        assert len(marked) == len(set(marked) & step.board.tiles.keys())


def test_the_highlighted_tiles_of_a_deadlock_are_stuck_with_every_other_tile_gone():
    deadlocks = [step for _, steps in lost_games() for step in steps if step.topic == "deadlock"]
    assert deadlocks
    for step in deadlocks:
        alone = Board(
            step.board.rows, step.board.cols, {cell: step.board.tiles[cell] for cell in step.highlighted}
        )
        assert not any(cheapest_line(alone, *pair) for pair in twin_pairs(alone))
        assert not {face for cell, face in step.board.tiles.items() if cell not in step.highlighted} & {
            *alone.tiles.values()
        }


def test_the_way_to_win_can_be_played_in_order_up_to_the_better_pair():
    for _, steps in lost_games():
        board, (other, *way) = steps[0].board, [step for step in steps if step.good]
        for step in way or [other]:
            assert step.board == board
            board = board.play(*step.good)
        assert (step.good, status(board)) == (other.good, "clearable")


def test_a_loss_could_be_seen_only_if_a_small_deadlock_followed_at_once():
    assert {steps[0].topic for _, steps in lost_games()} == {"seen", "unseen"}
    for _, (fatal, then, *_) in lost_games():
        at_once = then.board == fatal.board.play(*fatal.bad) and len(then.highlighted) <= 8
        assert fatal.topic == ("seen" if at_once else "unseen")


def test_only_a_loss_that_could_be_seen_is_kept_as_a_mistake():
    for topic, words, kept in (("seen", "could have seen", 1), ("unseen", "hard to foresee", 0)):
        tab = reviewing(next(seed for seed, (_, steps) in enumerate(lost_games()) if steps[0].topic == topic))
        assert (words in tab.text("review"), len(tab.store.mistakes.value)) == (True, kept)


def test_the_smallest_deadlock_is_looked_for_where_the_game_ended_too(tab):
    tab.do("link", "#puzzle=7")
    tab.remove(((0, 0), (2, 0)), ((1, 0), (2, 3)), ((1, 3), (2, 2)), ((0, 3), (2, 1)))
    tab.review()
    tab.do("next-step")
    assert (tab.step.topic, tab.step.highlighted) == ("deadlock", {(0, 1), (0, 2), (1, 1), (1, 2)})


def test_looking_at_a_review_changes_nothing_and_playing_on_is_an_undo(tab):
    tab.open(TRAP)
    tab.remove(SPARE, FATAL)
    stuck = tab.game
    tab.review()
    step = tab.step
    assert (tab.game, step.bad, tab.scene.texts["review-heading"]) == (
        stuck,
        FATAL,
        "Move 2 blocked the board",
    )
    tab.do("play-on")
    assert (tab.game.board, tab.game.undos, tab.game.verdict.status) == (step.board, 1, "clearable")
    assert tab.game.advice in tab.game.solution


def test_the_advice_stays_in_view_until_it_is_used():
    seed = next(seed for seed, (_, steps) in enumerate(lost_games()) if steps[-2].topic == "first")
    tab = reviewing(seed)
    *first, better = (step.good for step in tab.steps if step.topic in ("first", "way on"))
    tab.do("play-on")
    assert tab.scene.status.startswith("Open a way")
    tab.remove(*first)
    tab = tab.reloaded()
    assert (tab.game.advice, "join now" in tab.scene.status) == (better, True)
    tab.remove(better)
    assert (tab.game.advice, "✓" in tab.text("status")) == (None, False)


def test_move_numbers_count_on_across_a_shuffle():
    tab = reviewing(0, shuffle_after=4).reloaded()
    tab.review()
    since = tab.game.moves.index(tab.step.bad)
    assert tab.scene.texts["review-heading"] == f"Move {4 + since + 1} blocked the board"


def test_the_counters_and_the_toolbar_belong_to_the_step_on_show():
    tab = reviewing(0)
    steps = tab.steps
    for number, step in enumerate(steps, 1):
        assert tab.text("tiles", "review-step") == f"{len(step.board.tiles)} {number}/{len(steps)}"
        assert tab.scene.disabled >= {"hint", "shuffle", "undo", "redo"}
        tab.do("next-step")
    assert tab.step == steps[0]
    tab.do("put-back")
    assert (tab.text("tiles"), "shuffle" in tab.scene.disabled) == (str(len(tab.game.board.tiles)), False)


def test_play_on_is_from_the_board_on_show_and_never_from_a_lost_one():
    seed = next(seed for seed, (_, steps) in enumerate(lost_games()) if steps[-2].topic == "first")
    lost, offered = reviewing(seed), 0
    ways = [[("next-step",)] * count for count in range(len(lost.steps))]
    for way in ways + [[("move", move)] for move in range(1, lost.game.played + 2, 3)]:
        tab = Tab(FakePlatform(lost.platform.stored))
        tab.review()
        for command in way:
            tab.do(*command)
        board, is_offered = tab.scene.board, "play-on" in tab.scene.shown
        tab.do("play-on")
        assert is_offered == (status(board) == "clearable") == (tab.state == "playing")
        assert tab.reloaded().game.board == (board if is_offered else lost.game.board)
        offered += is_offered
    assert offered > 3


def test_play_on_is_not_offered_on_a_lost_board_while_the_story_is_being_found(tab):
    tab.open(Board.parse(f"{TRAP}\n4m 4m --"))
    tab.remove(FATAL)
    tab.do("hint")
    tab.remove(*tab.game.board.pairs())
    tab.platform.slow_down()
    tab.do("review")
    tab.do("move", 2)
    assert (tab.steps[0].topic, "play-on" in tab.scene.shown) == ("pending", False)


def test_a_pause_keeps_the_review():
    tab = reviewing(0)
    tab.do("next-step")
    before = tab.scene
    tab.do("pause")
    assert (tab.scene.flags["faces"], "review" in tab.scene.shown) == ("hidden", False)
    tab.do("pause")
    assert tab.scene == before


@pytest.mark.parametrize("learn", [lambda tab: tab.do("hint"), lambda tab: tab.set("verdict", True)])
def test_learning_that_the_board_is_dead_leads_to_the_review(tab, learn):
    tab.open(TRAP)
    tab.remove(FATAL)
    tab.idle()
    assert tab.do("review") == []
    learn(tab)
    assert tab.buttons("offer") == ["review"]
    tab = tab.reloaded()
    tab.do("review")
    assert tab.state == "reviewing"


def test_no_move_is_blamed_for_a_board_that_was_dead_from_the_start(tab):
    tab.open(TRAP.play(*FATAL))
    tab.remove(SPARE)
    tab.review()
    assert tab.text("review") == "You made no wrong move. This board could not be cleared from the start."


def test_a_loss_is_one_tap_from_its_reason_in_every_mode(any_mode):
    tab = any_mode
    for _ in range(3 * (tab.game.mode == "arcade")):  # its first boards are too easy to lose
        tab.win()
        tab.do("next-level")
    tab.lose()
    tab = tab.reloaded()
    tab.idle()
    # Journey has no card for a loss: it shows the stuck tiles, and offers to take the pair back.
    assert tab.buttons("main-button", "other-buttons", "offer").count("review") == (
        tab.game.mode != "journey"
    )
    tab.review()
    assert (status(tab.step.board), status(tab.step.board.play(*tab.step.bad))) == ("clearable", "dead")
    assert 'class="mark cross"' in tab.scene.html["strip"]


def test_a_win_opens_on_its_three_longest_searches_in_every_mode(any_mode):
    tab, stalls = any_mode, {4: 21_000, 1: 12_000, 3: 9_000}
    tab.idle()
    for move, pair in enumerate(tab.game.solution):
        tab.remove(pair, pace=stalls.get(move, 1_000))
    tab = tab.reloaded()
    assert ("review" in tab.buttons("other-buttons"), tab.scene.stats["slowest-move"]) == (True, 5)
    tab.do("review")
    for move, millis in stalls.items():
        board, scene = tab.game.positions[move].board, tab.scene
        assert (scene.board, scene.html["review-lines"].count("route open")) == (board, len(board.pairs()))
        assert tab.text("review").startswith(f"You looked for {millis // 1000} s. {len(board.pairs())} pair")
        assert "play-on" not in scene.shown
        tab.do("next-step")


def test_the_strip_marks_hints_and_shuffles_beside_the_usual_pace_on_that_kind_of_board(tab):
    for size, pace in (("small", 3_000), ("medium", 9_000)):
        tab.choose(size=size)
        tab.win(pace=pace)
        tab.idle()
    tab.choose(size="small")
    tab.press("shuffle", "hint")
    tab.win(pace=1_000)
    tab.idle()
    tab.do("review")
    assert re.findall('class="mark (\\w+)', tab.scene.html["strip"]) == ["bulb", "crossing"]
    assert tab.text("usual", "blind-spot") == "Dashed line: you usually find a pair in 3 s."


def test_a_player_who_is_slow_on_the_border_is_told_so(tab):
    tab.choose(style="tricky")
    for _ in range(8):
        tab.do("new-game")
        for pair in tab.game.solution:
            tab.remove(pair, pace=9_000 if search_on(tab.game.board, 0).line == "border" else 2_000)
        tab.idle()
    tab.do("review")
    assert tab.text("blind-spot").endswith("lines through the border.")


def test_any_move_can_be_stepped_to_and_the_game_replayed_across_a_shuffle(tab):
    tab.choose(size="small")
    boards = []
    while not tab.game.over:
        tab.press(*["shuffle"] * (len(boards) == 3))
        boards.append(tab.game.board)
        tab.remove(tab.game.verdict.solution[0])
    tab = tab.reloaded()
    tab.do("review")
    tab.do("move", 5)
    tab.do("move-by", -1)
    assert (tab.scene.board, tab.text("review-heading")) == (boards[3], "Move 4 of 30")
    tab.do("move", 99)
    tab.do("replay")
    seen = []
    while tab.scene.changes_in:
        seen.append(tab.scene.board)
        tab.let_pass(tab.scene.changes_in)
    assert (seen, tab.text("review-heading")) == (boards, "The end of the game")


def test_a_game_from_an_earlier_release_is_reviewed_without_searches(tab):
    tab.remove(tab.game.solution[0])
    tab.act(tab.play._replace(game=replace(tab.game, timings=())))
    tab = tab.reloaded()
    tab.win(pace=1_000)
    tab.idle()
    tab.do("review")
    assert "longest" not in {step.topic for step in tab.steps}
    tab.do("move", 2)
    assert (tab.text("review-heading", "review"), "pace" in tab.shared().fragment) == ("Move 2 of 56", False)


@pytest.mark.parametrize("seed", range(2))
def test_a_win_counts_each_face_that_could_have_lost_the_board(seed):
    tab = Tab(FakePlatform(seed=seed))
    tab.choose(size="small", style="tricky")
    tab.win()
    assert ("ending" in tab.scene.shown, "traps" in tab.scene.stats) == (True, False)
    tab.idle()
    boards = [position.board for position in tab.game.positions]
    faces = {on.tiles[a] for on in boards for a, b in on.pairs() if status(on.play(a, b)) == "dead"}
    traps = [step for step in tab.steps if step.topic == "avoided"]
    assert (tab.scene.stats["traps"], {step.face for step in traps}) == (len(faces), faces)
    assert all(step.board in boards and status(step.board.play(*step.bad)) == "dead" for step in traps)


@pytest.mark.parametrize("way_out", [["review", "play-on"], ["undo"] * 4], ids=lambda way: way[-1])
def test_a_trap_that_was_taken_and_undone_was_not_avoided(tab, way_out):
    fatal = (0, 0), (2, 0)
    tab.do("link", "#puzzle=7")
    tab.remove(fatal)
    tab.get_stuck()
    for name in way_out:
        tab.do(name)
        tab.idle()
    tab = tab.reloaded()
    tab.win()
    tab.idle()
    assert (tab.scene.stats["traps"], tab.steps[-1].topic, tab.steps[-1].bad) == (0, "taken", fatal)


def test_nor_was_one_that_a_shuffle_undid(tab):
    tab.open(TRAP)
    tab.remove(FATAL)
    tab.do("shuffle")
    tab.win()
    tab.idle()
    assert (tab.scene.stats["traps"], tab.steps[-1].topic, tab.steps[-1].bad) == (0, "taken", FATAL)


@pytest.mark.parametrize("shuffles", [0, 1])
def test_when_time_runs_out_no_move_before_a_shuffle_is_called_right(tab, shuffles):
    tab.do("arcade")
    tab.remove(tab.game.solution[0])
    tab.press(*["shuffle"] * shuffles)
    tab.let_pass(200_000)
    tab.review()
    assert tab.step.topic == ("move" if shuffles else "no blame")


def long_searches(tab):
    tab.win(pace=1_000)
    tab.do("review")
    return [(step.board, step.millis) for step in tab.reloaded().steps if step.topic == "longest"]


@pytest.mark.parametrize("way_out", ["shuffle", "undo"])
def test_a_search_belongs_to_the_board_that_was_on_screen(tab, way_out):
    tab.remove(tab.game.solution[0])
    seen = tab.game.board
    tab.let_pass(15_000)
    tab.do(way_out)
    assert long_searches(tab) == [(seen, 15_000 + 1_000 * (way_out == "undo"))]


def test_time_on_a_stuck_board_or_in_the_review_is_no_search(tab):
    tab.choose(size="small", style="tricky")
    tab.get_stuck()
    tab.let_pass(15_000)
    tab.do("undo")
    tab.do("hint")
    tab.idle()
    tab.review()
    tab.let_pass(20_000)
    tab.do("put-back")
    tab.do("shuffle")
    assert long_searches(tab) == []


@pytest.mark.parametrize(
    ("usual", "stall", "pairs_left"), [(1_000, 5_900, 9), (5_000, 9_900, 9), (1_000, 60_000, 2)]
)
def test_a_game_with_no_long_search_says_so(tab, usual, stall, pairs_left):
    for pair in tab.game.solution:
        tab.remove(pair, pace=stall if len(tab.game.board.tiles) == 2 * pairs_left else usual)
    tab.do("review")
    assert tab.text("review") == "You had no long search in this game."


def test_mistakes_are_mentioned_once_there_is_one(tab):
    assert "mistake" not in "".join((*tab.scene.html.values(), *tab.details.html.values()))
    tab.open(TRAP)
    tab.remove(SPARE, FATAL)
    tab.review()
    assert tab.text("review").endswith("This mistake is kept in Puzzles, to try again after the game.")
    tab.open(TRAP.play(*SPARE))
    tab.do("abandon")
    assert "Your own mistakes" in tab.details.html["details-puzzles"]
