"""Sliding boards in the page."""

import pytest

from app.model.events import Removed, Undone
from app.model.viewpoint import Viewpoint
from app.modes.kinds import KINDS
from app.screen import game as screen
from app.text import names, spoken
from mahjong_connect import Board, solve
from mahjong_connect.records.kinds import Kind
from mahjong_connect.slides import SLIDES
from tests.app.fakes import FakePlatform, Tab

UPRIGHT = Viewpoint(turned=True, portrait=True)
STACK = Board.parse("2m 3m\n1m 1m\n3m 2m", slide="down")
MIDDLE = ((1, 0), (1, 1))


@pytest.fixture
def tab(tab):
    tab.choose(size="small", slide="down")
    return tab


def off_the_known_way(tab):
    tab.remove(next(pair for pair in tab.game.board.pairs() if pair != tab.game.solution[0]))


@pytest.mark.parametrize("slide", SLIDES)
@pytest.mark.parametrize("shuffled", [False, True])
def test_hints_clear_any_deal_or_shuffle_and_none_is_a_guess(tab, slide, shuffled):
    tab.choose(slide=slide)
    if shuffled:
        off_the_known_way(tab)
        tab.do("shuffle")
        tab = tab.reloaded()
    while not tab.game.over:
        tab.press("hint")
        assert tab.game.hint_is_safe
        tab.remove(tab.game.hinted)
    assert tab.records.of(KINDS).of(Kind("small", "classic", slide)).games.won == 1


def test_tiles_glide_back_on_undo_and_on_again_on_redo(tab):
    tab.open(STACK)
    removed = next(event for event in tab.remove(MIDDLE) if isinstance(event, Removed))
    assert (removed.route, removed.slid) == (MIDDLE, {(0, 0): (1, 0), (0, 1): (1, 1)})
    assert tab.do("undo")[0] == Undone({(1, 0): (0, 0), (1, 1): (0, 1)})
    assert tab.game.board == STACK
    assert tab.reloaded().do("redo")[0].slid == removed.slid


def test_a_game_resumes_and_follows_another_tab_with_its_whole_history(tab, platform):
    other, boards = Tab(platform), [tab.game.board]
    for _ in range(4):
        tab.remove(tab.game.board.pairs()[-1])
        boards.append(tab.game.board)
    other.act()
    while boards:
        assert other.game.board == Tab(platform).game.board == boards.pop()
        other.do("undo")


def test_its_record_is_exported_and_its_challenge_slides_too(tab):
    first = tab.game.board
    tab.win()
    friend = Tab(FakePlatform(seed=1))
    friend.restore(tab.export())
    friend.do("link", tab.shared()[1])
    assert (friend.game.board, friend.records.of(KINDS)) == (first, tab.records.of(KINDS))


def test_the_search_starts_with_the_move_so_that_the_hint_is_ready(tab, platform):
    off_the_known_way(tab)
    tab.idle()
    platform.slow_down()
    tab.press("hint")
    assert tab.scene.status == "The marked pair is safe."


def test_a_hint_that_takes_a_second_comes_as_a_guess_and_is_bettered_for_free(tab, platform):
    tab.choose(size="large")
    board = tab.game.board
    tab.do("new-game")
    tab.open(board)
    platform.slow_down()
    asked = platform.millis
    tab.do("hint")
    assert platform.millis - asked < 1_200
    assert "only a guess" in tab.scene.status
    assert board.route(*tab.game.hinted)
    platform.millis_per_look = 0
    tab.idle()
    tab.do("hint")
    assert (tab.game.hint_is_safe, tab.game.hints) == (True, 1)


def test_the_live_verdict_may_say_that_it_does_not_know(tab, monkeypatch):
    monkeypatch.setattr("app.review.verdicts.PAGE_BUDGET", 1)
    tab.set("verdict", True)
    assert tab.scene.texts["verdict"] == "Can be cleared"
    off_the_known_way(tab)
    assert tab.scene.texts["verdict"] == "Checking…"
    tab.idle()
    assert (tab.scene.texts["verdict"], tab.buttons("offer")) == ("Too hard to tell", [])


def test_a_review_shows_where_to_resume_and_a_way_on_from_there(tab):
    tab.choose(style="tricky")
    tab.get_stuck()
    tab.do("review")
    tab.idle()
    opening, rescue = tab.step, [step for step in tab.steps if step.topic == "way on"]
    assert solve(opening.board.play(*opening.bad)).status == "dead"
    tab.do("play-on")
    assert tab.game.advice == rescue[0].good
    for step in rescue:
        assert step.board == tab.game.board
        tab.remove(step.good)
    tab.win()
    tab.idle()
    assert (tab.game.phase, "traps" in tab.scene.stats) == ("won", False)
    assert tab.store.mistakes.value == ()


def test_a_review_that_cannot_prove_a_move_fatal_blames_none(tab, monkeypatch):
    monkeypatch.setattr("app.review.verdicts.PAGE_BUDGET", 1)
    tab.choose(style="tricky")
    tab.get_stuck()
    tab.do("review")
    tab.idle()
    assert (tab.step.bad, tab.text("review")) == (None, "You could still win here. The next steps show how.")


def test_the_words_turn_with_the_screen_and_the_game_stays_the_same(tab):
    tab.choose(slide=UPRIGHT.slide_name("down"))
    assert tab.game.board.slide == "right"
    assert screen.live(tab.now, UPRIGHT).texts["title"] == "Small · Down"
    assert tab.scene.texts["title"] == "Small · Right"


@pytest.mark.parametrize(("view", "way"), [(Viewpoint(), "Down 1."), (UPRIGHT, "Right 1.")])
def test_a_screen_reader_is_told_what_slid(tab, view, way):
    tab.open(STACK)
    said = [line for event in tab.remove(MIDDLE) for line in spoken.sentences(event, tab.game, view)]
    assert f"2 tiles slid. {way} {names.cell(view, tab.game.board, (1, 0))}." in " ".join(filter(None, said))
