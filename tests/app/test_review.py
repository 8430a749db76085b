"""What the coach shows must be true."""

from functools import cache

import pytest

from app.events import Told
from mahjong_connect import Board, solve
from tests.app.fakes import FATAL, SPARE, TRAP, FakePlatform, Tab
from tests.engine.reference import cheapest_line, twin_pairs


def reviewing(seed, *, shuffle_after=None):
    tab = Tab(FakePlatform(seed=seed))
    tab.choose(size="small", style="tricky")
    if shuffle_after:
        tab.take(*tab.game.solution[:shuffle_after])
        tab.do("shuffle")
    tab.get_stuck()
    tab.do("review")
    return tab


@cache
def lost_games():
    return [(tab.game, tab.steps) for tab in map(reviewing, range(12))]


def status(board):
    return solve(board).status


def test_the_story_opens_on_the_fatal_move_and_the_other_way_to_pair_those_four():
    for game, (mistake, other, *_) in lost_games():
        played = game.move_number(mistake.board) - 1
        assert (mistake.board, mistake.bad) == (game.positions[played].board, game.moves[played])
        assert (status(mistake.board), status(mistake.board.play(*mistake.bad))) == ("clearable", "dead")
        four = {cell for cell, face in mistake.board.tiles.items() if face == mistake.face}
        assert {*mistake.bad, *mistake.lit} == {*other.good, *other.lit} == four
        assert len({*mistake.bad} & {*other.good}) == 1


def test_no_tile_wears_two_marks():
    for page in (page for _, pages in lost_games() for page in pages):
        marked = [*(page.bad or ()), *(page.good or ()), *page.lit]
        assert len(marked) == len(set(marked) & page.board.tiles.keys())


def test_the_lit_tiles_of_a_deadlock_are_stuck_with_every_other_tile_gone():
    deadlocks = [page for _, pages in lost_games() for page in pages if page.topic == "deadlock"]
    assert deadlocks
    for page in deadlocks:
        alone = Board(page.board.rows, page.board.cols, {cell: page.board.tiles[cell] for cell in page.lit})
        assert not any(cheapest_line(alone, *pair) for pair in twin_pairs(alone))
        assert not {face for cell, face in page.board.tiles.items() if cell not in page.lit} & {
            *alone.tiles.values()
        }


def test_the_rescue_can_be_played_in_order_up_to_the_better_pair():
    for _, pages in lost_games():
        board = pages[0].board
        for page in (page for page in pages if page.topic in ("first", "rescue")):
            assert page.board == board
            board = board.play(*page.good)
        assert (pages[-1].topic, pages[-1].good, status(board)) == ("rescue", pages[1].good, "clearable")


def test_looking_at_a_review_changes_nothing_and_playing_on_is_an_undo(tab):
    tab.open(TRAP)
    tab.take(SPARE, FATAL)
    stuck = tab.game
    tab.do("review")
    page = tab.step
    assert (tab.game, page.bad, tab.scene.texts["review-heading"]) == (stuck, FATAL, "Move 2 spoiled it")
    tab.do("play-on")
    assert (tab.game.board, tab.game.undos, tab.game.verdict.status) == (page.board, 1, "clearable")
    assert page.rescue.better in tab.game.solution


def test_the_advice_stays_in_view_until_it_is_used():
    seed = next(seed for seed, (_, pages) in enumerate(lost_games()) if pages[-2].topic == "first")
    tab = reviewing(seed)
    *first, better = (page.good for page in tab.steps if page.topic in ("first", "rescue"))
    tab.do("play-on")
    assert tab.scene.texts["status"].startswith("Open a way")
    tab.take(*first)
    tab = tab.reloaded()
    assert (tab.game.advice, "join now" in tab.scene.texts["status"]) == (better, True)
    tab.take(better)
    assert (tab.game.advice, tab.scene.texts["status"]) == (None, "")


def test_move_numbers_count_on_across_a_shuffle():
    tab = reviewing(0, shuffle_after=4).reloaded()
    tab.do("review")
    since = tab.game.moves.index(tab.step.bad)
    assert tab.scene.texts["review-heading"] == f"Move {4 + since + 1} spoiled it"


def test_the_counters_and_the_toolbar_belong_to_the_page_on_show():
    tab = reviewing(0)
    pages = tab.steps
    tab.do("step", -1)
    assert "back" in tab.scene.disabled
    for number, page in enumerate(pages, 1):
        texts = tab.scene.texts
        assert (texts["tiles"], texts["review-step"]) == (
            str(len(page.board.tiles)),
            f"{number}/{len(pages)}",
        )
        assert tab.scene.disabled >= {"hint", "shuffle", "undo", "redo"}
        tab.do("step", 1)
    assert "on" in tab.scene.disabled
    tab.do("put-back")
    assert (tab.scene.texts["tiles"], "shuffle" in tab.scene.disabled) == (
        str(len(tab.game.board.tiles)),
        False,
    )


@pytest.mark.parametrize("learn", [lambda tab: tab.do("hint"), lambda tab: tab.set("verdict", True)])
def test_learning_that_the_board_is_dead_leads_to_the_review(tab, learn):
    tab.open(TRAP)
    tab.take(FATAL)
    tab.idle()
    assert tab.do("review") == []
    learn(tab)
    assert "offer" in tab.scene.shown
    tab = tab.reloaded()
    tab.do("review")
    assert tab.state == "reviewing"


def test_no_move_is_blamed_for_a_board_that_was_dead_from_the_start(tab):
    tab.open(TRAP.play(*FATAL))
    tab.take(SPARE)
    assert tab.do("review") == [Told("No move was to blame: this board could not be cleared from the start.")]


@pytest.mark.parametrize("seed", range(2))
def test_a_win_counts_each_face_that_could_have_lost_the_board(seed):
    tab = Tab(FakePlatform(seed=seed))
    tab.choose(size="small", style="tricky")
    tab.win()
    assert ("ending" in tab.scene.shown, "traps" in tab.scene.stats) == (True, False)
    tab.idle()
    boards = [position.board for position in tab.game.positions]
    faces = {on.tiles[a] for on in boards for a, b in on.pairs() if status(on.play(a, b)) == "dead"}
    assert tab.scene.stats["traps"] == len(faces)
    tab.do("traps")
    pages = tab.steps
    assert {page.face for page in pages} == faces
    assert all(page.board in boards and status(page.board.play(*page.bad)) == "dead" for page in pages)
    assert "play-on" not in tab.scene.shown


def test_a_fatal_move_that_was_taken_back_is_a_trap_avoided(tab):
    tab.open(TRAP)
    tab.take(FATAL)
    tab.do("undo")
    tab.win()
    tab.idle()
    texts = tab.scene.texts
    assert (texts["before-traps"], tab.scene.stats["traps"], texts["after-traps"]) == (
        "You avoided ",
        1,
        " trap.",
    )


def test_a_trap_that_only_a_shuffle_undid_is_shown_but_not_counted_as_avoided(tab):
    tab.open(TRAP)
    tab.take(FATAL)
    tab.do("shuffle")
    tab.win()
    tab.idle()
    assert tab.scene.stats["traps"] == 0
    tab.do("traps")
    assert (tab.step.bad, tab.scene.texts["review-heading"]) == (FATAL, "A trap at move 1")
