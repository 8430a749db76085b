"""The clock, through hidden and killed tabs."""

from playwright.sync_api import expect

from tests.browser.harness import open_game
from tests.browser.player import (
    NOON,
    ask_for_hint,
    cell,
    dealt_game,
    expect_board,
    expect_figures,
    open_at,
    read_board,
    set_hidden,
    shuffle,
    take_a_pair,
    text,
)


def test_a_tab_killed_right_after_a_move_comes_back_whole(page):
    open_at(page, NOON, dealt_game())
    shuffle(page)
    ask_for_hint(page)
    page.clock.fast_forward(83_000)
    take_a_pair(page)
    board = read_board(page)
    # A killed tab gets no chance to say goodbye.
    page.context.new_cdp_session(page).send("Emulation.setScriptExecutionDisabled", {"value": True})
    page.close()

    again = open_game(page.context.new_page())

    expect_board(again, board)
    for name, shown in (("clock", "1:23"), ("hints", "1"), ("shuffles", "2")):
        expect(text(again, name)).to_have_text(shown)
    expect_figures(again, "0")


def test_the_clock_counts_only_time_in_view_since_the_first_pick(page):
    open_at(page, NOON, dealt_game())
    clock = text(page, "clock")

    page.clock.fast_forward(60_000)
    cell(page, (0, 0)).click()
    page.clock.fast_forward(5_000)
    expect(clock).to_have_text("0:05")

    set_hidden(page, hidden=True)
    page.clock.fast_forward("24:00:00")
    set_hidden(page, hidden=False)
    page.clock.fast_forward(2_000)
    expect(clock).to_have_text("0:07")

    page.clock.set_system_time("2020-01-01T00:00:00Z")
    page.clock.fast_forward(2_000)
    expect(clock).to_have_text("0:09")
