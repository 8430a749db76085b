"""Arcade: whole runs, each way to lose one, and the time bar."""

import re

from app.round import Round
from playwright.sync_api import expect

from mahjong_connect.arcade import LEVELS, Run
from mahjong_connect.game import Allowance
from tests.browser.harness import reload_game
from tests.browser.player import (
    NEW_RECORD,
    announcement,
    button,
    cells_of,
    expect_board,
    expect_figures,
    expect_tiles,
    key_pairs,
    open_review,
    press,
    read_board,
    rush_pairs,
    set_hidden,
    settle,
    share,
    stat,
    stop_animations,
    take_a_pair,
    text,
)
from tests.browser.scenes import NOON, game_on, open_at, spoiled_games
from tests.browser.storage import ARCADE, document


def dealers_solution(page):
    """The solver may need very long for a full sliding board."""
    settle(page)
    return [(tuple(pair[:2]), tuple(pair[2:])) for pair in document(page, ARCADE)["solution"]]


def expect_record(page, *figures):
    for name, figure in zip(("runs", "best-score", "furthest-level"), figures, strict=True):
        expect(stat(page, name)).to_have_text(str(figure))


def test_a_whole_run_goes_through_every_slide_to_level_13(page, server):
    open_at(page, NOON, address="#arcade")
    card, score = page.locator("#ending"), 0

    for number, level in enumerate(LEVELS, start=1):
        if number > 1:
            expect(card).to_contain_text(f"Level {number - 1} cleared")
            expect(card.locator(".demo:visible")).to_have_attribute("data-when", f"demo-{level.slide}")
            press(card, "Next level")
        expect(stat(page, "level")).to_have_text(str(number))
        assert read_board(page).slide == level.slide
        for name in ("hints", "shuffles"):
            expect(text(page, name)).to_have_text(str(2 + number))

        pairs = dealers_solution(page)
        rush_pairs(page, pairs)

        # With time standing still: two pairs once, two twice, the rest three times, and the whole bar.
        score += 2 * 10 + 2 * 20 + (len(pairs) - 4) * 30 + 600
        expect(text(page, "bonus")).to_have_text("+600")
        expect(stat(page, "score")).to_have_text(str(score))

    expect(card).to_contain_text(re.compile("Every level cleared.*New best score", re.DOTALL))
    expect(button(card, "Next level")).to_be_hidden()
    expect_record(page, 1, score, 13)
    expect_figures(page, *NEW_RECORD)
    assert share(card, "Share result").splitlines()[1:] == [
        f"{score:,} points, level 13 of 13",
        "🟩" * 13,
        f"{server.url}#arcade",
    ]

    press(page, "Levels")
    press(page.get_by_role("dialog"), "Level 8")
    expect(text(page, "title")).to_have_text("Practice · Down")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    rush_pairs(page, dealers_solution(page))
    expect(card).to_contain_text("Level 8 cleared")
    expect_record(page, 1, score, 13)


def test_a_run_played_by_keyboard_is_warned_of_the_time_and_lost_by_it(page):
    open_at(page, NOON, address="#arcade")
    stop_animations(page)
    expect(button(page, "Undo")).to_be_hidden()

    page.keyboard.press("Home")
    key_pairs(page, dealers_solution(page)[:3])
    expect(announcement(page)).to_contain_text("20 points")
    expect(page.locator("#board .points").filter(has_text="+20")).to_have_count(1)
    expect(text(page, "multiplier")).to_have_text("×2")
    page.keyboard.press("u")
    expect_tiles(page, 54)

    for wait, left in ((60, 60), (30, 30), (20, 10), (5, 5)):
        page.clock.fast_forward(wait * 1000)
        expect(announcement(page)).to_have_text(f"{left} seconds left.")
        expect(page.get_by_role("progressbar")).to_have_attribute("value", f"{left / 120:.3f}")
        expect(page.locator("html")).to_have_attribute("data-urgent", "on" if left <= 10 else "off")
    page.clock.fast_forward(5_001)

    expect(page.locator("#ending")).to_be_focused()
    expect(announcement(page)).to_contain_text("Time is up 40 points, level 1 of 13")
    expect_record(page, 1, 40, 1)
    press(page, "Start a new run")
    expect_tiles(page, 60)
    expect(stat(page, "score")).to_have_text("0")


def test_a_run_is_lost_by_getting_stuck_and_its_last_board_can_be_reviewed(page):
    board, moves, fatal = next(spoiled_games())
    game = game_on(board, moves[:-1], allowance=Allowance(3, 3, undo=False), shuffles=3)
    open_at(page, NOON, address="#arcade", arcade=Round(game, 1_000, run=Run(score=500)))
    press(page, "Resume")

    rush_pairs(page, moves[-1:])

    expect(page.locator("#ending")).to_contain_text(re.compile("No pair.*510 points, level 1", re.DOTALL))
    expect_record(page, 1, 510, 1)
    open_review(page)
    expect_board(page, game.positions[fatal].board)
    assert cells_of(page.locator("[data-played]")) == moves[fatal]
    expect(button(page, "Play on from here")).to_be_hidden()


def test_a_run_comes_back_paused_and_neither_gains_nor_loses_time_while_away(page):
    open_at(page, NOON, address="#arcade")
    timer = page.get_by_role("timer")
    take_a_pair(page)
    board = read_board(page)
    page.clock.fast_forward(30_000)
    set_hidden(page, hidden=True)
    page.clock.fast_forward("10:00")
    set_hidden(page, hidden=False)
    expect(timer).to_have_text("1:30")
    page.clock.fast_forward(10_000)

    reload_game(page)

    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(page.locator("[data-face] use").filter(visible=True)).to_have_count(0)
    page.clock.fast_forward("10:00")
    press(page, "Resume")
    expect(timer).to_have_text("1:20")
    expect_board(page, board)
    press(page, "New game")
    expect(page.get_by_role("dialog")).to_contain_text("This run will end here")
