"""New games, the menu, links and the front door."""

import pytest
from mahjong_connect.records.totals import Kind, Records

from app.events import Happened
from tests.app.fakes import A_DAY, TRAP, Tab


def test_a_new_visitor_lands_on_classic_and_is_welcomed_until_the_first_move(tab):
    assert (tab.scene.flags["mode"], tab.kind, tab.state) == (
        "classic",
        Kind("medium", "classic"),
        "playing",
    )
    assert "Every board can be cleared" in tab.scene.texts["status"]
    assert "tutorial" in tab.scene.shown
    tab.abandon()
    assert "tutorial" not in tab.reloaded().scene.shown


def test_an_untouched_board_is_replaced_unasked_and_uncounted(tab):
    tab.take([(0, 0)])
    tab.choose(size="small")
    assert (len(tab.game.board.tiles), tab.records) == (60, Records())


def test_a_begun_game_is_replaced_only_on_consent_and_then_is_a_loss(tab):
    tab.do("hint")
    before = tab.game
    tab.choose(size="small")
    tab.do("close")
    assert (tab.game, tab.settings.size) == (before, "medium")
    tab.choose(style="relaxed")
    tab.do("abandon")
    assert (tab.kind, tab.record.games.played) == (Kind("medium", "relaxed"), 0)
    assert tab.records.of(Kind("medium", "classic")).games.played == 1


def test_every_new_game_is_another_board_of_the_kind_last_chosen(tab):
    tab.choose(size="small")
    boards = set()
    for _ in range(5):
        tab.idle()
        tab.do("new-game")
        boards.add(tab.game.board)
    assert [len(board.tiles) for board in boards] == [60] * 5


def test_the_menus_choices_add_up_to_one_deal(tab):
    assert tab.do("size", "large") + tab.do("style", "tricky") + tab.do("slide", "down") == []
    assert tab.do("deal") + tab.do("deal") == [Happened("dealt")]
    assert tab.kind == tab.settings.kind == Kind("large", "tricky", "down")


@pytest.mark.parametrize("door", ["classic", "arcade"])
@pytest.mark.parametrize("sizes", [["medium"], ["large", "medium"]])
def test_choosing_the_present_size_does_not_ask_to_abandon(tab, door, sizes):
    tab.do("hint")
    before = tab.game
    tab.do(door)
    for size in sizes:
        tab.do("size", size)
    tab.do("deal")
    assert (tab.state, tab.modes.classic.document.value.game) == ("playing", before)


def test_on_todays_game_the_menu_marks_medium_and_the_choice_is_not_forgotten(tab):
    tab.choose(size="small")
    tab.do("today")
    assert (tab.kind, tab.scene.flags["door"]) == (Kind("medium", "classic"), "today")
    tab.do("classic")
    assert (tab.kind, tab.scene.flags["door"]) == (Kind("small", "classic"), "classic")


def test_retries_links_and_past_days_change_no_record(tab, platform):
    tab.win()
    records = tab.records
    for name, value in [("retry", ""), ("daily", platform.date - A_DAY), ("link", f"#board={TRAP.code()}")]:
        tab.do(name, value)
        tab.win()
        assert (tab.game.phase, tab.records) == ("won", records)
        assert tab.scene.texts["title"].startswith("Practice")


def test_a_broken_link_leaves_the_game_alone(tab):
    before = tab.game
    tab.do("link", f"#board={TRAP.code()[:-1]}")
    assert tab.game == before
    assert "cut short" in tab.link_fault
    tab.do("dismiss")
    assert tab.link_fault is None


def test_the_link_of_the_game_in_progress_does_not_ask_to_abandon_it(tab):
    tab.press("shuffle", "hint")
    before, (_, link) = tab.game, tab.shared()
    tab.do("link", link)
    assert (tab.game, tab.state) == (before, "playing")


def test_a_challenge_outlasts_a_reload_and_a_retry(tab, platform):
    tab.open(TRAP, "&time=9&left=0&hints=1&shuffles=2")
    tab = Tab(platform)
    tab.press("hint", "retry", "abandon")
    assert (tab.game.begun, tab.game.challenge[:4]) == (False, (9_000, 0, 1, 2))


def test_a_challenge_tells_undos_and_the_live_verdict(tab):
    tab.set("verdict", True)
    tab.take(tab.game.solution[0])
    tab.press("undo", "hint")
    tab.win(pace=1_000)
    text, link = tab.shared()
    tab.do("link", link)
    tab.win()
    told = "Cleared in 0:56. Help used: 1 hint, 1 undo, the live verdict."
    assert told in text
    assert tab.scene.texts["comparison"] == f"The sender: {told} You were 0:56 faster."
