"""New games, the menu, and boards from links."""

import pytest

from app.model.events import Happened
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


def test_each_choice_deals_at_once_and_keeps_the_others(tab):
    assert tab.choose(size="small", style="tricky", slide="down") == [Happened("dealt")] * 3
    assert kind(tab) == tab.settings.kind == Kind("small", "tricky", "down")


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
    records = tab.records
    for name, value in [("retry", ""), ("day", platform.date - A_DAY), ("link", f"#board={TRAP.code()}")]:
        tab.do(name, value)
        tab.win()
        assert (tab.game.phase, tab.records) == ("won", records)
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
