"""Races and comparisons, which travel in links."""

import re

import pytest

from app.modes.days import DAYS
from mahjong_connect.records.days import CLEAN
from mahjong_connect.records.friends import KEPT_DAYS
from tests.app.fakes import A_DAY, TRAP, FakePlatform, Tab, plain


@pytest.fixture
def link(friend):
    """To today's game, which Ana won in 1:50."""
    friend.set("name", "Ana")
    friend.do("today")
    friend.win(pace=2_000)
    return friend.shared().fragment


def test_nothing_of_it_shows_until_a_link_brings_it(any_mode):
    any_mode.do("hint")
    assert any_mode.scene.shown.isdisjoint({"rival", "race", "review"})


def test_a_marker_shows_how_far_the_friend_had_got_and_the_game_counts(tab, platform, link):
    tab.do("link", link)
    assert tab.text("rival-name", "rival") == "Ana Time: 1:50 · Without help"
    tab.remove(tab.game.solution[0])
    tab.let_pass(55_000)
    tab = tab.reloaded()
    assert tab.scene.bars == pytest.approx({"you": 1 / 56, "rival": 0.5}, abs=0.02)
    assert re.fullmatch("5[468] tiles left", tab.text("rival"))
    tab.win()
    assert "Ana · You were faster. 1st of 2" in tab.text("ending-more")
    assert (tab.records.of(DAYS).mark(platform.date), tab.record.games.won) == (CLEAN, 1)


@pytest.mark.parametrize("days_later", [0, 1])
def test_a_link_joins_the_game_in_progress(tab, link, days_later):
    tab.press("today", "hint", "classic")
    tab.let_pass(days=days_later)
    tab.do("link", link)
    assert (tab.game.hints, tab.dialog) == (1, None)
    assert "race" in tab.reloaded().scene.shown


@pytest.mark.parametrize("days_later", [0, 1])
def test_opened_after_playing_a_link_compares_at_once_and_counts_help(tab, link, days_later):
    tab.do("today")
    while not tab.game.over:
        tab.do("hint")
        tab.remove(tab.game.hinted)
    tab.do("classic")
    tab.let_pass(days=days_later)
    tab.do("link", link)
    assert "Ana · You used more help. 2nd of 2" in tab.text("sheet")
    assert tab.store.game_of("practice") is None


def test_a_rehearsal_does_not_better_the_result_that_is_sent(friend, link):
    friend.do("retry")
    friend.win()
    friend.do("today")
    assert friend.shared().fragment == link


def test_an_old_link_is_practice_and_is_not_kept(tab, link):
    tab.let_pass(days=KEPT_DAYS)
    tab.do("link", link)
    assert (tab.game.mode, "race" in tab.scene.shown, tab.records.of(DAYS).friends) == ("practice", True, {})


@pytest.mark.parametrize("mode", ["classic", "today", "practice"])
def test_a_retry_races_ones_own_last_try(tab, mode):
    tab.go_to(mode)
    for pace, outcome in ((2_000, ""), (1_000, "You were faster."), (1_500, "You were slower.")):
        tab.win(pace=pace)
        assert outcome in tab.text("ending-more")
        tab.do("retry")
        tab = tab.reloaded()
        assert (tab.text("rival-name") == "Your last try", "race" in tab.scene.shown) == (True, True)


def test_a_challenge_from_release_2_outlasts_a_reload_and_a_retry(tab, platform):
    tab.open(TRAP, "&time=9&left=0&hints=1&shuffles=2")
    tab = Tab(platform)
    tab.press("hint", "retry", "abandon")
    tab.wait()
    assert (tab.game.begun, "race" in tab.scene.shown) == (False, False)
    assert tab.text("rival-name", "rival") == "Your friend Time: 0:09 · 1 hint · 2 shuffles"


def test_a_challenge_tells_undos_and_the_live_verdict(tab, friend):
    tab.set("verdict", True)
    tab.remove(tab.game.solution[0])
    tab.press("undo", "hint")
    tab.win(pace=1_000)
    text, link = tab.shared()
    friend.do("link", link)
    friend.win(pace=2_000)
    told = "1 hint · 1 undo · Warnings on"
    assert told in text
    assert friend.text("ending-more") == f"Your friend Time: 0:56 · {told} You used less help."


@pytest.mark.parametrize(
    ("good", "bad"), [("name=Ana", "name=%FF%00"), ("pace=", "pace=9"), ("pace=", "pace=a")]
)
def test_a_damaged_name_or_pace_is_dropped_and_the_board_opens(tab, link, good, bad):
    tab.do("link", link.replace(good, bad))
    named = "pace" in bad
    assert (tab.game.mode, tab.screen.link_fault, "race" in tab.scene.shown) == ("today", "", not named)
    assert tab.text("rival-name") == ("Ana" if named else "Your friend")


def result(day, seconds, name="", rest="&hints=0"):
    return f"#daily={day}&name={name}&time={seconds}&left=0{rest}&shuffles=0"


def table(tab, region="sheet"):
    return [plain(row) for row in re.findall("<tr.*?</tr>", tab.scene.html[region])]


def test_the_card_has_the_days_results_in_order_with_the_winner_and_the_players_place(tab):
    for seconds, name in ((300, ""), (100, "Al"), (200, "")):
        tab.do("link", result(tab.today, seconds, name))
    tab.do("link", result(tab.today, 30, "Bo", "&hints=1"))
    assert "place" not in tab.scene.stats
    tab.win(pace=2_000)
    assert table(tab, "ending-more") == [
        "Winner Al Without help 1:40",
        "2 You Without help 1:50",
        "3 Your friend Without help 3:20",
        "4 Your friend Without help 5:00",
        "5 Bo 1 hint 0:30",
    ]
    assert (tab.scene.stats["place"], tab.reloaded().text("ending")) == (2, "Board cleared!")
    assert re.search("2nd of 5.*Less help beats a faster time", tab.text("ending-more"))


def test_with_the_clock_hidden_it_still_says_who_won(tab, link):
    tab.set("clock", False)
    tab.do("link", link)
    tab.win(pace=3_000)
    tab.do("list")
    assert table(tab) == ["Winner Ana Without help", "2 You Without help"]
    assert "You lost the race." in tab.text("ending-more")
    assert not re.search(r"time|fast|slow|\d:\d", tab.text("ending-more", "sheet") + tab.shared().text)


def test_the_week_says_who_won_each_day_and_who_leads(tab):
    for seconds, name in ((10, "Al"), (999, "Al"), (10, "Al"), (10, "Bo")):
        tab.let_pass(days=1)
        tab.do("link", result(tab.today, seconds, name))
        tab.win(pace=1_000)
    tab.do("day-table", tab.today - 2 * A_DAY)
    week = "In the lead: Al · 2 days won 2026-12-29 Bo 2026-12-28 Al 2026-12-27 You 2026-12-26 Al"
    assert (week in tab.text("sheet"), tab.scene.stats["place"]) == (True, 1)


def test_a_row_can_be_named_or_removed(tab):
    for seconds in (100, 200):
        tab.do("link", result(tab.today, seconds))
    tab.do("list")
    for command in (
        ("friend", 1),
        ("name", " Mum\u202e "),
        ("friend", 0),
        ("close",),
        ("friend", 0),
        ("no-name",),
    ):
        tab.do(*command)
    assert table(tab) == ["Winner Mum Without help 3:20"]
    tab.do("link", result(tab.today, 200))
    tab = tab.reloaded()
    tab.do("list")
    assert table(tab) == ["Winner Mum Without help 3:20"]


@pytest.mark.parametrize(("reply", "named"), [(("name", " Zoë "), True), (("no-name",), False)])
def test_the_first_result_that_is_shared_asks_for_a_name_once(tab, reply, named):
    assert (len(tab.do("challenge")), tab.dialog) == (1, None)
    tab.win()
    assert (tab.do("challenge"), tab.dialog.name) == ([], "name")
    (first,) = tab.do(*reply)
    assert ("&name=Zo%C3%AB&" in first.fragment) == named
    assert tab.reloaded().do("challenge") == [first]


def test_a_practice_result_is_a_race_only(tab, friend, link):
    friend.do("retry")
    friend.win(pace=500)
    practice = friend.shared().fragment
    tab.do("link", link)
    tab.do("link", practice)
    assert (tab.game.practice, tab.text("rival")) == (False, "Practice · Time: 0:27 · Without help")
    tab.win(pace=1_000)
    assert table(tab, "ending-more") == ["Winner You Without help 0:55", "2 Ana Without help 1:50"]
    days = tab.records.of(DAYS)
    tab.do("link", practice)
    assert (tab.game.practice, "race" in tab.scene.shown, tab.records.of(DAYS)) == (True, True, days)


def test_the_players_own_link_is_never_a_friend(friend, link):
    friend.do("retry")
    friend.win(pace=500)
    practice = friend.shared().fragment
    friend.set("name", "Anna")
    for own in (practice, link, link.replace("&name=Ana", "")):
        friend.do("link", own)
        assert (friend.records.of(DAYS).friends, friend.dialog, friend.game.over) == ({}, None, True)


def test_a_link_to_yesterday_races_and_counts(tab, link):
    tab.let_pass(days=1)
    tab.do("link", link)
    assert (tab.game.practice, "race" in tab.scene.shown) == (False, True)
    tab.win(pace=1_000)
    assert (tab.scene.stats["place"], tab.records.of(DAYS).streak(tab.today)) == (1, 1)


@pytest.mark.parametrize("practice", ["", "&practice=1"])
def test_a_race_waits_while_an_earlier_days_game_is_finished(tab, practice):
    tab.press("today", "hint")
    tab.let_pass(days=1)
    tab.do("link", result(tab.today, 100, "Al"))
    tab.do("link", result(tab.today, 200, "Bo") + practice)
    assert tab.state == "asking"
    tab.do("close")
    tab = tab.reloaded()
    tab.do("close")
    tab.win()
    tab.do("today")
    assert (tab.game.day, tab.text("rival-name")) == (tab.today, "Bo")


@pytest.mark.parametrize("sent_in_mid_game", [False, True])
@pytest.mark.parametrize("games_since", [0, 2])
def test_a_challenge_compares_in_both_directions(tab, friend, sent_in_mid_game, games_since):
    tab.choose(size="small")
    challenge = tab.shared().fragment if sent_in_mid_game else None
    tab.win(pace=1_000)
    friend.do("link", challenge or tab.shared().fragment)
    friend.set("name", "Ana")
    friend.win(pace=2_000)
    for _ in range(games_since):
        tab.do("new-game")
        tab.win()
    reply, game = friend.shared().fragment, tab.game.id
    tab = tab.reloaded()
    tab.do("link", reply)
    shown = tab.text("sheet") if games_since else tab.text("facts", "ending-more")
    assert re.search("Time: 0:29.*Ana Time: 0:58 · Without help You were faster", shown)
    assert ("practice" in reply, tab.game.id) == (False, game)
    friend.do("link", tab.shared().fragment)
    assert "You were slower." in friend.text("ending-more")


@pytest.mark.parametrize("board", [f"board={TRAP.code()}", "daily=2026-11-01"])
def test_a_finished_challenge_that_is_opened_again_keeps_its_result(tab, board):
    link = f"#{board}&name=Al&time=900&left=0&hints=0&shuffles=0"
    tab.do("link", link)
    tab.win(pace=1_000)
    card = tab.text("facts", "ending-more")
    for again in (link, f"#{board}", tab.shared().fragment):
        tab.do("classic")
        tab.do("link", again)
        assert (tab.text("facts", "ending-more"), tab.dialog) == (card, None)


def test_a_second_try_at_a_challenge_is_sent_as_practice_and_the_first_result_is_kept(tab):
    link = f"#board={TRAP.code()}&time=900&left=0&hints=0&shuffles=0"
    tab.do("link", link)
    tab.win(pace=3_000)
    tab.do("retry")
    tab.win(pace=1_000)
    tab.do("link", link)
    assert tab.text("sheet").startswith("You Time: 0:09")
    tab.do("close")
    assert all("&practice=1" in tab.shared().fragment for _ in range(2))


def test_the_shared_text_is_three_lines_whose_squares_mean_the_same_for_everyone():
    texts = []
    for paces in ((2_000, 7_000), (12_000, 12_000)):
        tab = Tab(FakePlatform())
        tab.do("today")
        moves = tab.game.solution
        tab.remove(*moves[:48], pace=paces[0])
        tab.remove(*moves[48:], pace=paces[1])
        texts.append(tab.shared().text.splitlines())
    assert texts[0] == [
        "Mahjong Connect #359",
        "✨ I cleared the board in 2:30 · Without help",
        "My speed: 🟩🟩🟩🟩🟩🟩🟨 (🟩 fast, 🟥 slow)",
    ]
    assert "🟥" * 7 in texts[1][2]


def test_the_comparison_calls_a_friend_what_their_row_does(tab, link):
    tab.do("link", link)
    tab.win(pace=3_000)
    for command in (("list",), ("friend", 0), ("name", "Mum"), ("close",)):
        tab.do(*command)
    assert "Mum · You were slower." in tab.text("ending-more")
