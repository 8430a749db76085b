"""Races and comparisons, which travel in links."""

import re

import pytest

from app.modes.today.rules import DAYS
from mahjong_connect.records.days import CLEAN, KEPT_DAYS
from tests.app.fakes import TRAP, Tab

ADDRESS = "https://someone-with-a-long-name.github.io/mahjong-connect/"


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
    assert tab.text("rival") == "Ana · Time: 1:50 · Without help"
    tab.remove(tab.game.solution[0])
    tab.let_pass(55_000)
    tab = tab.reloaded()
    assert tab.scene.bars == pytest.approx({"you": 1 / 56, "rival": 0.5}, abs=0.02)
    assert re.fullmatch("Ana · 5[468] tiles left", tab.text("rival"))
    tab.win()
    assert "Ana Time: 1:50 · Without help You were faster." in tab.text("ending-more")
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
    assert "56 hints Ana Time: 1:50 · Without help You used more help." in tab.text("sheet")
    assert tab.store.game_of("practice") is None


def test_a_rehearsal_does_not_better_the_result_that_is_sent(friend, link):
    friend.do("retry")
    friend.win()
    friend.do("today")
    assert friend.shared().fragment == link


def test_the_week_has_a_row_for_each_friend_but_none_for_ones_own_link(tab, friend, link):
    friend.do("link", link)
    assert (friend.records.of(DAYS).friends, friend.dialog) == ({}, None)
    for name in ("Ana", "Ana", "%3Cb%3EBo"):
        tab.do("link", link.replace("Ana", name))
    tab.let_pass(days=1)
    tab = tab.reloaded()
    tab.do("list")
    assert re.findall('scope="row">(.*?)<', tab.scene.html["sheet"]) == ["You", "&lt;b&gt;Bo", "Ana"]
    assert tab.text("sheet").count("Won without help · Time: 1:50") == 2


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
        assert (tab.text("rival").startswith("Your last try"), "race" in tab.scene.shown) == (True, True)


def test_a_challenge_from_release_2_outlasts_a_reload_and_a_retry(tab, platform):
    tab.open(TRAP, "&time=9&left=0&hints=1&shuffles=2")
    tab = Tab(platform)
    tab.press("hint", "retry", "abandon")
    tab.wait()
    assert (tab.game.begun, "race" in tab.scene.shown) == (False, False)
    assert tab.text("rival") == "Your friend · Time: 0:09 · 1 hint · 2 shuffles"


def test_a_challenge_tells_undos_and_the_live_verdict(tab, friend):
    tab.set("verdict", True)
    tab.remove(tab.game.solution[0])
    tab.press("undo", "hint")
    tab.win(pace=1_000)
    text, link = tab.shared()
    friend.do("link", link)
    friend.win(pace=2_000)
    told = "Time: 0:56 · 1 hint · 1 undo · Warnings on"
    assert (told in text, friend.text("ending-more")) == (True, f"Your friend {told} You used less help.")


def test_the_shared_text_has_a_row_of_squares_for_the_pace(tab):
    moves = tab.game.solution
    tab.remove(*moves[:48], pace=2_000)
    tab.remove(*moves[48:], pace=9_000)
    assert tab.shared().text.splitlines()[2] == "🟩" * 6 + "🟧"


def test_a_link_on_large_is_under_400_characters_with_a_name_in_any_script(tab, friend):
    tab.choose(size="large", style="relaxed", slide="cols-together")
    tab.set("verdict", True)
    tab.remove(tab.game.solution[0])
    tab.press("undo", "hint", "shuffle")
    tab.win(pace=60_000)
    for name in ("Jo & Al + 100% #1 a?", *(letter * 20 for letter in "wñЖم龍न😀")):
        tab.set("name", name)
        link = tab.shared().fragment
        friend.do("link", link)
        assert (len(ADDRESS + link) < 400, friend.game.challenge.name) == (True, name)


@pytest.mark.parametrize(
    ("good", "bad"), [("name=Ana", "name=%FF%00"), ("pace=", "pace=9"), ("pace=", "pace=a")]
)
def test_a_damaged_name_or_pace_is_dropped_and_the_board_opens(tab, link, good, bad):
    tab.do("link", link.replace(good, bad))
    named = "pace" in bad
    assert (tab.game.mode, tab.screen.link_fault, "race" in tab.scene.shown) == ("today", "", not named)
    assert tab.text("rival").startswith("Ana" if named else "Your friend")
