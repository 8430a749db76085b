"""The essentials, in the two engines that the main suite does not cover."""

import datetime
from itertools import chain, combinations

import pytest
from selenium.webdriver import Keys

from mahjong_connect import daily, deal, solve
from mahjong_connect.journey import COUNT, level
from mahjong_connect.puzzles import puzzle

TILES = "[role=gridcell][data-face]"


def test_a_game_is_won_across_a_reload_and_with_the_server_stopped(tab, server):
    tab.open()
    assert len(tab.board().tiles) == 112
    tab.choose("[data-command=menu]", "[data-command=size][data-value=small]")
    tab.wait_until(lambda: tab.count(TILES) == 60, "No small board was dealt")
    tab.finish_animations()
    first, *rest = solve(tab.board()).solution
    tab.tap(*first)
    begun = tab.board()
    assert len(begun.tiles) == 58
    assert tab.complaints() == []

    tab.reload()
    assert tab.board() == begun
    tab.wait_for("html[data-offline-ready]")
    server.stop()
    # An address that the HTTP cache has never seen, so that only the service worker can answer.
    tab.open("?offline")
    assert tab.run("return navigator.serviceWorker.controller !== null")
    assert tab.board() == begun
    tab.tap(*chain.from_iterable(rest))
    assert tab.count(TILES) == 0
    tab.finish_animations()
    tab.screenshot("won")
    assert tab.complaints() == []

    tab.reload()
    assert [tab.text(f"[data-stat={name}]") for name in ("played", "won", "streak")] == ["1", "1", "1"]
    assert tab.complaints() == []


def test_a_pair_goes_before_python_and_is_kept(tab, server):
    server.spoil("*.wasm", "stall")
    tab.driver.get(tab.url)
    tab.wait_for(TILES)
    board = tab.board()
    tab.tap(*board.pairs()[0])
    assert tab.board() == board.play(*board.pairs()[0])
    server.mend()
    tab.wait_until_ready()
    assert tab.board() == board.play(*board.pairs()[0])
    assert tab.complaints() == []


def test_a_sliding_game_and_a_puzzle_are_won(tab):
    dealt = deal("small", 7, slide="inwards")
    tab.open(f"#board={dealt.board.code()}")
    tab.finish_animations()
    tab.play(dealt.solution[:5])
    tab.screenshot("sliding")
    tab.play(dealt.solution[5:])
    tab.wait_for("html[data-phase=won]")

    tab.run("location.hash = 'puzzle=40'")
    tab.wait_for("html[data-mode=puzzles]")
    assert tab.board() == puzzle(40)
    tab.finish_animations()
    tab.screenshot("puzzle")
    tab.play(solve(puzzle(40)).solution)
    assert tab.text("#ending-heading") == "Perfect!"
    assert tab.complaints() == []


def test_a_level_with_stones_is_chosen_on_the_map_won_and_reviewed(tab):
    number = next(number for number in range(1, COUNT + 1) if level(number).board.stones)
    board = level(number).board
    tab.open("#journey")
    tab.choose(".toolbar [data-command=list]")
    tab.finish_animations()
    tab.screenshot("map")
    tab.choose(f"[data-command=level][data-value='{number}']")
    tab.wait_for("[data-stone]")
    assert tab.board() == board
    tab.finish_animations()
    tab.screenshot("journey")
    tab.play(solve(board).solution)
    assert tab.text("[data-stat=stars]") == "3"

    tab.choose("#ending [data-command=review]")
    tab.wait_for("html[data-state=reviewing]")
    tab.finish_animations()
    tab.screenshot("review")
    assert tab.complaints() == []


def test_a_key_straight_after_esc_works_and_a_click_on_a_settings_label_counts_once(tab):
    tab.open()
    tab.choose("[data-command=menu]")
    tab.type(Keys.ESCAPE, "p")
    assert tab.count("html[data-state=paused]")

    # The browser makes a second click of it, on the control, which must not pass for a double tap.
    tab.choose("[data-command=menu]", "[data-command=settings]")
    tab.finish_animations()
    tab.click("label:has([name=corners])")
    assert tab.count("html[data-corners=off]")


def test_todays_board_is_the_one_that_cpython_deals(tab):
    before = datetime.datetime.now(datetime.UTC).date()
    tab.open("#daily")
    shown = tab.board()
    after = datetime.datetime.now(datetime.UTC).date()
    assert shown in (daily(before).board, daily(after).board)


@pytest.mark.parametrize(("screen", "size"), [("phone", (390, 844)), ("desktop", (1280, 720))])
def test_a_route_a_refusal_and_a_hint_are_drawn(tab, screen, size):
    """Also leaves screenshots to look at, of a board that is the same on every run."""
    day = datetime.date(2025, 1, 1)
    tab.resize(*size)
    tab.open(f"#daily={day}")
    board = daily(day).board
    assert tab.board() == board
    assert tab.count("[role=grid][data-turned]") == (screen == "phone")
    assert tab.run(
        """const { left, top, right, bottom } = document.getElementById("board").getBoundingClientRect();
        return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight"""
    )

    def photograph(name, a, b, drawn):
        tab.finish_animations()
        tab.tap(a)
        tab.hold_next_click()
        tab.tap(b)
        assert tab.count(drawn)
        tab.screenshot(f"{screen}-{name}")
        tab.finish_animations()

    a, b = next(
        (a, b)
        for a, b in combinations(board.tiles, 2)
        if board.tiles[a] == board.tiles[b] and not board.route(a, b)
    )
    photograph("refusal", a, b, ".route.refused")
    tab.tap(a)
    photograph("route", *max(board.pairs(), key=lambda pair: len(board.route(*pair))), ".route.flash")

    tab.click("[data-command=hint]")
    tab.wait_until(lambda: tab.count("[data-hint]") == 2, "No pair was marked")
    tab.finish_animations()
    tab.screenshot(f"{screen}-hint")
    assert tab.complaints() == []


def test_a_languages_page_draws_its_tiles_and_takes_anothers_words(tab):
    """Its <base> must not send `<use href="#…">` to another page."""
    tab.open("ja/#level=1")
    assert tab.run("return document.querySelector('[data-face] use').getBBox().width") > 0
    tab.run("early.switchLanguage('de')")
    tab.wait_for("html[lang=de]")
    tab.screenshot("language")
    assert tab.complaints() == []
