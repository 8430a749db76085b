"""Playing Journey."""

import re
from functools import cache

import pytest

from app.model.events import Happened
from app.modes.journey.rules import STARS
from app.modes.kinds import KINDS
from mahjong_connect import solve
from mahjong_connect.journey import COUNT, level, stuck_after
from tests.app.fakes import Tab, dead_end

FIRST_STONES, FIRST_SLIDE, WITH_A_BLUNDER = 11, 35, 26
STUCK = "Now the highlighted tiles can never join."


def stars(tab):
    return tab.records.of(STARS.part)


def clear(tab, *numbers, hint=False):
    for number in numbers:
        tab.do("level", number)
        tab.press(*["hint"] * hint)
        tab.wait()
        tab.win()


def before_a_blunder(tab):
    """Play safely until a blunder is open, and give it."""
    tab.do("level", WITH_A_BLUNDER)
    tab.idle()
    while not (found := [pair for pair in tab.game.board.pairs() if stuck_after(tab.game.board, pair)]):
        tab.remove(tab.game.verdict.solution[0])
    return found[0]


@cache
def quiet_loss():
    """A sliding level, and moves of which only the solver knows that the last but one loses it."""
    for number in range(FIRST_SLIDE, COUNT + 1):
        board = level(number).board
        moves = dead_end(board, tries=10) if board.slide else []
        for played, move in enumerate(moves[:-2]):
            board = board.play(*move)
            if solve(board).status == "dead":
                return number, moves[: played + 2]
    raise AssertionError


def highlighted(tab):
    return {cell for cell, mark in tab.scene.marks if mark == "highlighted"}


def test_one_tap_starts_level_1_and_one_more_leads_on(tab):
    tab.do("journey")
    tab.do("next-level")
    assert (tab.game.board, tab.text("title"), tab.dialog) == (level(1).board, "Level 1", None)
    tab.win()
    assert (tab.reloaded().text("ending"), tab.buttons("main-button")) == ("Level 1 cleared!", ["next-level"])
    tab.do("next-level")
    assert (tab.game.board, tab.dialog, tab.records.of(KINDS)) == (level(2).board, None, KINDS.empty)


def test_the_tab_opens_the_level_in_progress_or_else_the_next_not_cleared(tab):
    clear(tab, 1, 3)
    tab.press("classic", "journey")
    assert tab.game.number == 4
    tab.do("level", 200)
    tab.press("hint", "classic", "journey")
    assert tab.game.number == 200


@pytest.mark.parametrize(
    ("first", "later", "word"),
    [(1, 2, "twin tiles"), (FIRST_STONES, 12, "Stones"), (FIRST_SLIDE, 39, "slide")],
)
def test_what_is_new_gets_one_sentence_until_a_level_with_it_is_cleared(tab, first, later, word):
    tab.do("level", first)
    assert word in tab.text("status")
    tab.win()
    tab.do("level", later)
    assert tab.text("status") == ""


def test_there_is_no_clock_and_no_shuffle(tab):
    tab.do("journey")
    assert tab.do("shuffle") == []
    assert (tab.game.board, tab.scene.shown & {"clock", "shuffle"}) == (level(1).board, set())


def test_a_blunder_is_caught_at_once_and_one_tap_takes_it_back(tab, platform):
    blunder, before = before_a_blunder(tab), tab.game.board
    platform.slow_down()
    assert Happened("lost") in tab.remove(blunder)
    for window in (tab, tab.reloaded(), Tab(platform)):
        assert (window.text("status"), highlighted(window)) == (STUCK, stuck_after(before, blunder))
        assert (window.buttons("offer"), "ending" in window.scene.shown) == (["undo"], False)
    window.do("undo")
    tab.act()
    assert (tab.game.board, tab.game.phase, highlighted(tab)) == (before, "playing", set())


def test_a_lost_position_takes_no_pair_or_hint_and_is_not_redone(tab):
    tab.remove(before_a_blunder(tab))
    lost = tab.game
    tab.remove(lost.board.pairs()[0])
    tab.press("hint", "shuffle", "redo")
    assert tab.game == lost
    tab.do("undo")
    tab = tab.reloaded()
    tab.do("redo")
    assert (tab.game.played, tab.game.blunders) == (lost.played - 1, 1)
    tab.do("hint")
    assert tab.game.hint_is_safe


@pytest.mark.parametrize("meanwhile", ["put-back", "pause", "menu", "reload"])
def test_a_late_verdict_makes_no_tap_wait_and_leads_back_to_before_the_fatal_pair(tab, meanwhile):
    number, moves = quiet_loss()
    tab.do("level", number)
    tab.remove(*moves)
    assert (tab.game.played, tab.game.phase) == (len(moves), "playing")
    tab = tab.reloaded() if meanwhile == "reload" else tab
    tab.press(*[meanwhile] * (meanwhile != "reload"))
    tab.set_in_view(in_view=True)
    tab.idle()
    assert (tab.text("status"), tab.buttons("offer")) == ("Now this level cannot be cleared.", ["undo"])
    tab.do("undo")
    assert (tab.game.moves, tab.game.can_redo) == (tuple(moves[:-2]), False)
    tab.win()
    assert stars(tab)[-1] == "3"


def test_a_hint_that_finds_the_level_lost_costs_no_star(tab):
    number, moves = quiet_loss()
    tab.do("level", number)
    tab.remove(*moves)
    tab.do("hint")
    assert (tab.game.phase, tab.game.hints) == ("lost", 0)


@pytest.mark.parametrize(("hint", "blunder", "earned"), [(0, 0, 3), (1, 0, 2), (0, 1, 2), (1, 1, 1)])
def test_a_hint_and_a_blunder_each_miss_a_star_and_undo_and_time_miss_none(tab, hint, blunder, earned):
    pair = before_a_blunder(tab)
    tab.remove(*[pair] * blunder)
    tab.press("undo", *["hint"] * hint)
    tab = tab.reloaded()
    tab.win(pace=600_000)
    assert (stars(tab)[-1], tab.scene.html["ending-more"].count('class="won"')) == (str(earned), earned)
    card = tab.scene.html["ending-more"]
    assert (
        re.findall('#hollow-star"></use></svg>([^<]*)', card)
        == ["No hint"] * hint + ["No stuck tiles"] * blunder
    )


def test_the_best_stars_stand_here_and_after_an_import(tab, friend):
    clear(tab, 1)
    clear(tab, 1, 2, hint=True)
    clear(friend, 1, 4, hint=True)
    clear(friend, 2)
    assert (stars(tab), "Journey · 8 stars" in friend.offer(tab.export())) == ("32", True)
    friend.do("confirm-import")
    assert stars(friend.reloaded()) == "33.2"


def test_a_begun_level_is_neither_replaced_nor_restarted_unasked(tab):
    tab.remove(before_a_blunder(tab))
    tab.do("level", 1)
    assert tab.state == "asking"
    tab.do("retry")
    assert tab.state == "asking"
    tab.do("abandon")
    assert (tab.game.board, tab.game.blunders, tab.dialog) == (level(WITH_A_BLUNDER).board, 0, None)


@pytest.mark.parametrize("text", ["0", "481", "-1", "1.5", "two", "", "9" * 50])
def test_a_bad_level_is_refused_by_cause(tab, text):
    before = tab.game
    tab.do("link", f"#level={text}")
    assert (tab.game, "They go from 1 to 480." in tab.text("warnings")) == (before, True)


def test_the_review_leads_back_to_before_the_fatal_pair_too(tab):
    number, moves = quiet_loss()
    tab.do("level", number)
    tab.remove(*moves[:-1])
    tab.idle()
    tab.review()
    tab.do("play-on")
    assert (tab.game.moves, tab.game.phase) == (tuple(moves[:-2]), "playing")
