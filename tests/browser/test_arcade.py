"""Arcade: the end of a run, each way to lose one, and the time bar."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from app.modes.arcade import ArcadeGame
from mahjong_connect.arcade import LEVELS, Run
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
    text,
    win,
)
from tests.browser.scenes import EASY, NOON, game_on, open_at, spoiled_games
from tests.browser.storage import ARCADE, document


def dealers_solution(page):
    """The solver may need very long for a full sliding board."""
    settle(page)
    return [(tuple(pair[:2]), tuple(pair[2:])) for pair in document(page, ARCADE)["solution"]]


def expect_record(page, *figures):
    for name, figure in zip(("runs", "best-score", "furthest-level"), figures, strict=True):
        expect(stat(page, name)).to_have_text(str(figure))


def test_a_run_is_won_at_level_13_and_its_levels_can_then_be_practised(page, server):
    run = replace(Run.start(12), score=5000)
    open_at(page, NOON, game_on(EASY, kind=ArcadeGame, run=run), "#arcade")
    card = page.locator("#ending")

    win(page)
    expect(card).to_contain_text(re.compile(r"Level 12 cleared.*Time bonus: \+600", re.DOTALL))
    expect(card.locator(".demo:visible")).to_have_attribute("data-when", f"demo-{LEVELS[12].slide}")
    press(card, "Next level")
    expect(stat(page, "level")).to_have_text("13")
    assert read_board(page).slide == LEVELS[12].slide
    expect(text(page, "hints-left")).to_have_text(f"{run.hints + 1} left")
    expect(text(page, "shuffles")).to_have_text(f"{run.shuffles + 1} left")
    pairs = dealers_solution(page)
    rush_pairs(page, pairs)

    # With time standing still: two pairs once, two twice, the rest three times, and the whole bar.
    score = 5000 + (2 * 10 + 600) + (2 * 10 + 2 * 20 + (len(pairs) - 4) * 30 + 600)
    expect(stat(page, "score")).to_have_text(str(score))
    expect(card).to_contain_text(re.compile("New best score.*Every level cleared", re.DOTALL))
    expect(button(card, "Next level")).to_be_hidden()
    expect_record(page, 1, score, 13)
    expect_figures(page, *NEW_RECORD)
    assert share(card, "Share").splitlines()[1:] == [
        f"Score: {score:,} · Level 13 of 13",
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


def test_a_run_is_lost_by_getting_stuck_and_the_next_by_time_which_stands_while_the_player_is_away(page):
    board, moves, fatal = next(spoiled_games())
    game = game_on(board, moves[:-1], kind=ArcadeGame, shuffles=3)
    open_at(page, NOON, replace(game, run=replace(Run.start(), score=500)), "#arcade", millis=1_000)
    card, bar = page.locator("#ending"), page.get_by_role("progressbar", name="Time left")
    press(page, "Resume")

    rush_pairs(page, moves[-1:])
    expect(card).to_contain_text(re.compile("No more pairs.*Score: 510 · Level 1 of", re.DOTALL))
    expect_record(page, 1, 510, 1)
    open_review(page)
    expect_board(page, game.positions[fatal].board)
    assert cells_of(page.locator("[data-played]")) == moves[fatal]
    expect(button(page, "Play on from here")).to_be_hidden()
    page.keyboard.press("Escape")

    press(card, "Start a new run")
    expect_tiles(page, 60)
    expect(stat(page, "score")).to_have_text("0")
    expect(button(page, "Undo")).to_be_hidden()
    stop_animations(page)
    key_pairs(page, dealers_solution(page)[:3])
    expect(announcement(page)).to_contain_text("20 points")
    expect(page.locator("#board .points").filter(has_text="+20")).to_have_count(1)
    expect(text(page, "multiplier")).to_have_text("×2")
    page.keyboard.press("u")
    expect_tiles(page, 54)

    board = read_board(page)
    page.clock.fast_forward(30_000)
    set_hidden(page, hidden=True)
    page.clock.fast_forward("10:00")
    set_hidden(page, hidden=False)
    expect(page.get_by_role("timer")).to_have_text("1:30")
    page.clock.fast_forward(10_000)
    reload_game(page)
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(page.locator("[data-face] use").filter(visible=True)).to_have_count(0)
    page.clock.fast_forward("10:00")
    press(page, "Resume")
    expect(page.get_by_role("timer")).to_have_text("1:20")
    expect_board(page, board)
    press(page, "New game")
    expect(page.get_by_role("dialog")).to_contain_text("This run will end here")
    press(page, "Keep playing")

    for wait, left in ((20, 60), (30, 30), (20, 10), (5, 5)):
        page.clock.fast_forward(wait * 1000)
        expect(announcement(page)).to_have_text(f"{left} seconds left.")
        expect(bar).to_have_attribute("value", f"{left / 120:.3f}")
        expect(page.locator("html")).to_have_attribute("data-urgent", "on" if left <= 10 else "off")
    page.clock.fast_forward(5_001)
    expect(card).to_be_focused()
    expect(announcement(page)).to_contain_text(re.compile("Time is up.*Score: 40 · Level 1 of 13"))
    expect_record(page, 2, 510, 1)
