"""Ice, crates, keys, locks and gates in play, and the worlds that bring them."""

import pytest

from app.model import Viewpoint
from app.runtime import early
from app.text import names, play, spoken
from mahjong_connect import Board
from mahjong_connect.journey import level, stuck_after
from tests.app.fakes import Tab

EVERY_KIND = Board.parse("1m! 1m [] 2p* 2p\n3s@ || -- -- 3s")
KEY, TWIN, CRATE, ICE, BESIDE_ICE, LOCK, GATE = *((0, col) for col in range(5)), (1, 0), (1, 1)


def open_board(tab, board):
    tab.do("link", f"#board={board.code()}")


def tap(tab, cell):
    """What the status line says, and what a screen reader says."""
    event = tab.do("pick", f"{cell[0]},{cell[1]}")[0]
    said = " ".join(filter(None, spoken.sentences(event, tab.game, Viewpoint())))
    return play.remark(event, tab.game.board), said


def highlighted(tab):
    return {cell for cell, mark in tab.scene.marks if mark == "highlighted"}


@pytest.mark.parametrize(
    ("cell", "sentence", "freeing"),
    [
        (ICE, "Remove a highlighted tile to melt this ice.", {BESIDE_ICE}),
        (CRATE, "Remove a highlighted tile to break this crate.", {TWIN, ICE}),
        (LOCK, "Remove all the keys to open this lock.", {KEY}),
        (GATE, "Remove all the keys to open this gate.", {KEY}),
    ],
)
def test_a_tap_on_a_special_says_what_frees_it_and_keeps_the_pick(tab, cell, sentence, freeing):
    open_board(tab, EVERY_KIND)
    tap(tab, BESIDE_ICE)
    status, said = tap(tab, cell)
    assert (status, highlighted(tab), tab.play.picked) == (sentence, freeing, BESIDE_ICE)
    assert all(names.cell(Viewpoint(), EVERY_KIND, other) in said for other in freeing)
    tap(tab, BESIDE_ICE)
    assert not highlighted(tab)


def test_a_crate_that_no_tile_touches_says_that_it_stays(tab):
    open_board(tab, Board.parse("1m 1m -- []"))
    assert tap(tab, (0, 3))[0] == "No tile is beside it, so it will stay."


@pytest.mark.parametrize(("sign", "name"), [("[]", "crate"), ("||", "gate")])
def test_a_refusal_names_what_is_in_the_way(tab, sign, name):
    open_board(tab, Board.parse(f"2p! {sign} 2p\n{sign} 1m {sign}\n1m {sign} --"))
    tap(tab, (1, 1))
    assert tap(tab, (2, 0))[0] == f"A {name} is in the way."


def test_a_pair_tells_what_it_ended_and_undo_puts_that_back(tab, platform):
    open_board(tab, EVERY_KIND)
    assert (tab.text("keys"), "keys" in tab.scene.shown, "shuffle" in tab.scene.shown) == ("1", True, False)
    tap(tab, KEY)
    [event] = tab.do("pick", "0,1")
    assert event.ended == {KEY: "key", CRATE: "crate", LOCK: "lock", GATE: "gate"}
    said = spoken.sentences(event, tab.game, Viewpoint())
    assert {"1 crate broke.", "That was the last key. Everything is open."} <= set(said)
    reloaded = Tab(platform)
    assert (reloaded.text("keys"), reloaded.game.board.specials) == ("0", {ICE: "ice"})
    reloaded.do("undo")
    assert (reloaded.text("keys"), reloaded.game.board) == ("1", EVERY_KIND)


def test_a_screen_reader_names_each_special():
    found = [names.cell(Viewpoint(), EVERY_KIND, cell).split(", row")[0] for cell in EVERY_KIND.specials]
    one, two, three = (names.face(Viewpoint(), face) for face in ("1m", "2p", "3s"))
    assert found == [f"{one} with a key", "Crate", f"{two} under ice", f"{three} with a lock", "Gate"]


def test_the_snapshot_has_the_specials(tab):
    open_board(tab, EVERY_KIND)
    assert early.snapshot(tab, Viewpoint(), None)["specials"]["0,2"] == "crate"


@pytest.mark.parametrize(
    ("number", "title", "reason"),
    [
        (303, "Winter 3", "melt the ice"),
        (363, "Harbour 3", "break the crates"),
        (423, "Castle 3", "a locked tile"),
    ],
)
def test_a_worlds_trap_is_taught_and_explained_in_its_own_terms(tab, number, title, reason):
    tab.do("level", number)
    assert (tab.text("title"), tab.scene.flags["world"]) == (title, title.split()[0].lower())
    assert tab.scene.status.endswith("do not leave those two for last.")
    board = level(number).board
    blunder = next(pair for pair in board.pairs() if stuck_after(board, pair))
    tab.remove(blunder)
    assert (reason in tab.scene.status, highlighted(tab)) == (True, stuck_after(board, blunder))
    tab.do("undo")
    assert tab.game.board == board


def test_the_review_explains_a_deadlock_by_its_special(tab):
    open_board(tab, Board.parse("1m! 1m 1m || --\n-- -- || 1m ||\n-- -- -- || --"))
    tab.remove(((0, 1), (0, 2)))
    tab.do("review")
    tab.idle()
    tab.do("next-step")
    assert tab.text("review").endswith("the gate waits for the key.")


def test_a_level_with_specials_stays_upright_on_a_wide_screen_that_is_tall_enough(tab):
    tab.do("level", 480)
    assert tab.game.turns_when == "(orientation: landscape) and (max-height: 484px)"


def test_who_skips_the_first_levels_is_told_the_first_idea_until_one_is_cleared(tab):
    tab.do("level", 312)
    assert tab.scene.status == "Ice melts when you remove a tile beside it."
    tab.win()
    tab.do("level", 313)
    assert tab.scene.status == ""
