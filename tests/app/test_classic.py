"""New games, the menu, and boards from links."""

import re

import pytest

from app.model.events import Happened
from app.model.history import Finished
from app.model.records import Records
from app.modes.kinds import KINDS
from mahjong_connect.records.kinds import Kind, Kinds, Record
from tests.app.fakes import A_DAY, TRAP, plain


def kind(tab):
    return tab.game.kind


def test_a_new_visitor_lands_on_classic_and_is_welcomed_until_the_first_move(tab):
    assert (tab.scene.flags["mode"], kind(tab), tab.state) == (
        "classic",
        Kind("medium", "classic"),
        "playing",
    )
    assert "tutorial" in tab.scene.shown
    tab.abandon()
    assert "tutorial" not in tab.reloaded().scene.shown


@pytest.mark.parametrize("answer", [lambda tab: tab.set("tiles", "bold"), lambda tab: tab.win()])
def test_a_new_visitor_is_offered_the_tiles_once_and_may_play_on_instead(tab, answer):
    tab.remove(tab.game.solution[0])
    assert ("tile-offer" in tab.scene.shown, tab.scene.dialog) == (True, None)
    answer(tab)
    tab.abandon()
    assert "tile-offer" not in tab.reloaded().scene.shown


def test_an_untouched_board_is_replaced_unasked_and_uncounted(tab):
    tab.remove([(0, 0)])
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
    assert (kind(tab), tab.record.games.played) == (Kind("medium", "relaxed"), 0)
    assert tab.records.of(KINDS).of(Kind("medium", "classic")).games.played == 1


def test_every_new_game_is_another_board_of_the_kind_last_chosen(tab):
    tab.choose(size="small")
    boards = set()
    for _ in range(5):
        tab.idle()
        tab.do("new-game")
        boards.add(tab.game.board)
    assert [len(board.tiles) for board in boards] == [60] * 5


def test_the_panel_deals_once_at_start_and_says_what_the_difficulty_means(tab):
    before, meanings = tab.game, set()
    tab.do("title")
    for choice in (("size", "small"), ("style", "relaxed"), ("slide", "down"), ("style", "tricky")):
        assert (tab.do(*choice), tab.game, tab.dialog.name) == ([], before, "choices")
        meanings.add(tab.text("difficulty"))
    assert (len(meanings), tab.scene.pressed) == (3, {("size", "small"), ("style", "tricky")})
    assert (tab.text("start"), tab.do("start")) == ("Start", [Happened("dealt")])
    assert kind(tab) == tab.settings.kind == Kind("small", "tricky", "down")


def test_a_panel_that_is_closed_changes_nothing(tab):
    for command in (("choices",), ("size", "small"), ("close",), ("new-game",)):
        tab.do(*command)
    assert kind(tab) == tab.settings.kind == Kind("medium", "classic")


def test_a_size_in_the_menu_deals_at_once_in_classic_and_elsewhere_opens_the_panel(any_mode):
    tab, mode = any_mode, any_mode.game.mode
    tab.do("menu")
    tab.do("size", "large")
    if mode != "classic":
        assert (tab.game.mode, tab.dialog.name) == (mode, "choices")
        tab.do("start")
    assert (tab.game.mode, kind(tab)) == ("classic", Kind("large", "classic"))


def test_the_menu_and_the_panel_mark_the_game_in_progress_whatever_the_settings_say(tab):
    tab.choose(size="small")
    tab.do("hint")
    tab.change_settings(size="medium", style="tricky")
    for opener in ("menu", "choices"):
        tab.do(opener)
        assert ("size", "small") in tab.scene.pressed
    assert (tab.text("start"), tab.do("start"), tab.do("size", "small")) == ("Keep playing", [], [])
    assert (tab.dialog, tab.game.hints) == (None, 1)


def test_a_title_opens_the_panel_or_else_the_list_of_its_mode(any_mode):
    any_mode.do("title")
    listed = any_mode.game.mode in ("journey", "puzzles", "arcade")
    assert (any_mode.dialog.name != "choices") == listed


def win_in(tab, seconds, *, hint=False):
    """The line that says where it stands."""
    tab.do("new-game")
    tab.do("hint") if hint else tab.remove(tab.game.solution[0])
    tab.let_pass(1000 * seconds)
    tab.win()
    tab.idle()
    return tab.text("ending-more")


def test_a_timed_win_says_where_it_stands(tab):
    tab.choose(size="small")
    assert (win_in(tab, 149), tab.text("ending")) == ("", "New best time!")
    tab = tab.reloaded()
    assert tab.text("ending-more") == "Your best time"
    assert win_in(tab, 160) == "2nd best, 0:11 behind your best"
    assert (win_in(tab, 170), tab.text("ending")) == ("3rd best, 0:21 behind your best", "3 wins in a row!")
    assert [win_in(tab, 171 + later) for later in range(8)][-2:] == [
        "10th best, 0:28 behind your best",
        "0:29 behind your best",
    ]
    tab.set("clock", False)
    assert tab.text("ending-more") == ""


def test_the_best_times_say_which_had_help_and_claim_nothing_for_a_released_win(tab):
    tab.choose(size="small")
    tab.store.history.save((Finished("old", "small/classic", 10**12, "won", 70_000, 0),))
    win_in(tab, 60, hint=True)
    win_in(tab, 80)
    rows = [plain(row) for row in re.findall("<li>(.*?)</li>", tab.details.html["details-classic"])]
    assert [(row[:4], row.partition(" · ")[2]) for row in rows] == [
        ("1:00", "With help"),
        ("1:10", ""),
        ("1:20", "Without help"),
    ]


def test_choosing_the_present_size_does_not_ask_to_abandon(any_mode):
    tab, name = any_mode, any_mode.game.mode
    tab.press("classic", "hint")
    before = tab.game
    tab.do(name)
    tab.choose(size="medium")
    assert (tab.state, tab.game) == ("playing", before)


def test_todays_game_is_medium_and_the_choice_is_not_forgotten(tab):
    tab.choose(size="small")
    tab.do("today")
    assert (tab.text("kind"), tab.scene.flags["tab"]) == ("Medium", "today")
    tab.do("classic")
    assert (tab.text("kind"), tab.scene.flags["tab"]) == ("Small", "classic")


def test_the_average_speaks_of_ten_wins_only_once_there_are_ten(tab):
    def shown(*seconds):
        record = Record(recent_millis=tuple(1000 * each for each in seconds))
        tab.store.records.save(Records({KINDS: Kinds({tab.settings.kind: record})}))
        return plain(tab.details.html["details-classic"])

    assert shown(60, 120).startswith("Average time of your wins 1:30")
    assert shown(600, *[60] * 10).startswith("Average of the last ten wins 1:00")


def test_statistics_list_the_kinds_played_and_mark_the_record_that_changed(tab):
    tab.abandon()
    tab.choose(size="small")
    tab.win(pace=1_000)
    assert (tab.text("ending"), tab.scene.flags["celebration"]) == ("New best time!", "big")
    assert '<div class="new"><dt>Best time' in tab.scene.html["figures-classic"]
    assert tab.text("kinds") == "Small Medium"
    tab.do("kind", f"kind={Kind('medium', 'classic').name}")
    assert tab.text("kind", "figures-classic").startswith("Medium Played 1 Won 0")
    tab.do("new-game")
    tab.win(pace=2_000)
    assert (tab.text("kind"), tab.text("ending")) == ("Small", "2 wins in a row!")
    tab.abandon()
    tab.abandon()
    tab.win(pace=2_000)
    assert (tab.text("ending"), tab.scene.flags["celebration"]) == ("You won!", "small")


def test_retries_links_and_past_days_change_no_record(tab, platform):
    tab.win()
    records = tab.records.of(KINDS)
    for name, value in [("retry", ""), ("day", platform.date - 2 * A_DAY), ("link", f"#board={TRAP.code()}")]:
        tab.do(name, value)
        tab.win()
        assert (tab.game.phase, tab.records.of(KINDS)) == ("won", records)
        assert tab.text("title").startswith("Practice")


def test_a_broken_link_leaves_the_game_alone(tab):
    before = tab.game
    tab.do("link", f"#board={TRAP.code()[:-1]}")
    assert (tab.game, "cut short" in tab.text("warnings")) == (before, True)
    tab.do("dismiss")
    assert tab.text("warnings") == ""


def test_the_link_of_the_game_in_progress_does_not_ask_to_abandon_it(tab):
    tab.press("shuffle", "hint")
    before, (_, link) = tab.game, tab.shared()
    tab.do("link", link)
    assert (tab.game, tab.state) == (before, "playing")
