"""The clock and the pause, through dialogs, reloads, and hidden and killed tabs."""

from playwright.sync_api import expect

from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    ask_for_hint,
    button,
    cell,
    change_setting,
    choose,
    expect_board,
    expect_figures,
    expect_tiles,
    press,
    read_board,
    ringed,
    rush_pairs,
    set_hidden,
    shuffle,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import NOON, dealt_game, open_at

# Observers report, and dialogs say that they have closed, by the next frame.
NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def wait(page, seconds):
    page.evaluate(NEXT_FRAME)
    page.clock.fast_forward(seconds * 1000)


def read_the_guide(page):
    press(page, "Menu")
    page.get_by_role("link", name="How to play").click()
    expect(page.get_by_role("grid")).not_to_be_in_viewport()


def faces_in_sight(page):
    return page.locator("[data-face] use").filter(visible=True)


def test_a_tab_killed_right_after_a_move_comes_back_whole(page):
    open_at(page, NOON, dealt_game())
    shuffle(page)
    ask_for_hint(page)
    wait(page, 83)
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


def test_the_clock_runs_from_the_first_pick_and_only_while_the_board_can_be_played(page):
    open_at(page, NOON, dealt_game(hints=1))
    clock = page.get_by_role("timer")
    wait(page, 60)
    cell(page, (0, 0)).click()
    absences = {
        "hidden": (lambda: set_hidden(page, hidden=True), lambda: set_hidden(page, hidden=False)),
        "the guide": (lambda: read_the_guide(page), lambda: page.evaluate("scrollTo(0, 0)")),
        "the settings": (lambda: choose(page, "Settings"), lambda: press(page, "Done")),
        "a question": (lambda: press(page, "New game"), lambda: page.keyboard.press("Escape")),
    }

    for seconds, (name, (go, come_back)) in enumerate(absences.items(), start=1):
        go()
        wait(page, 600)
        come_back()
        expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.9)
        wait(page, 1)
        expect(clock, name).to_have_text(f"0:0{seconds}")

    page.clock.set_system_time("2020-01-01T00:00:00Z")
    wait(page, 2)
    expect(clock).to_have_text("0:06")

    change_setting(page, "Show the clock", on=False)
    expect(clock).to_be_hidden()
    wait(page, 4)
    page.keyboard.press("Escape")
    win(page)
    expect(text(page, "summary")).to_contain_text("0:10")


def test_a_pause_hides_the_faces_takes_no_moves_and_outlasts_a_reload(page):
    game = dealt_game(left=20)
    open_at(page, NOON, game, millis=10_000)

    page.keyboard.press("p")
    expect(faces_in_sight(page)).to_have_count(0)
    assert "row 1" not in str(page.context.new_cdp_session(page).send("Accessibility.getFullAXTree"))
    wait(page, 600)
    rush_pairs(page, game.board.pairs()[:1])
    for key in "hsurt":
        page.keyboard.press(key)

    reload_game(page)
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(faces_in_sight(page)).to_have_count(0)
    wait(page, 600)
    button(page, "Resume").click()

    expect(faces_in_sight(page).first).to_be_visible()
    expect_board(page, game.board)
    expect(ringed(page)).to_have_count(0)
    wait(page, 2)
    expect(text(page, "clock")).to_have_text("0:12")
    button(page, "Pause").click()
    page.keyboard.press("p")
    take_a_pair(page)
    expect_tiles(page, 38)
