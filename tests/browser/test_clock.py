"""The clock runs exactly while the faces can be read, and a game outlasts a killed tab."""

import re

from playwright.sync_api import expect

from tests.browser.hands import centre
from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    ask_for_hint,
    button,
    cell,
    change_setting,
    choose,
    expect_board,
    expect_tiles,
    finish_animations,
    hinted,
    picked,
    press,
    read_board,
    rush_pairs,
    set_hidden,
    settle,
    stat,
    stop_animations,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import NOON, dealt_game, open_at

TALL_PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Scrolling is reported, and dialogs say that they have closed, by the next frame.
NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
COUNT_WAKE_LOCKS = """{
    window.wakeLocks = 0;
    navigator.wakeLock.request = async () => (wakeLocks++, { release: async () => { wakeLocks-- } });
}"""
TURN_TO_ONE_FACE = """() => document.querySelectorAll("#tiles .tile use")
    .forEach((art) => art.setAttribute("href", art.getAttribute("href").replace(/-..$/, "-1m")))"""


def wait(page, seconds):
    page.evaluate(NEXT_FRAME)
    page.clock.fast_forward(round(seconds * 1000))


def scroll_to(page, top):
    page.evaluate("top => scrollTo({ top, behavior: 'instant' })", top)
    page.evaluate(NEXT_FRAME)


def faces_in_sight(page):
    return page.locator("[data-face] use").filter(visible=True)


def expect_screen_kept_on(page, *, on):
    page.wait_for_function("count => wakeLocks === count", arg=int(on))


def test_a_game_is_as_it_was_left_after_the_tab_is_killed(page):
    open_at(page, NOON, dealt_game())
    ask_for_hint(page)
    wait(page, 83)
    board = dealt_game().board.play(*take_a_pair(page))
    # A killed tab gets no chance to say goodbye.
    page.context.new_cdp_session(page).send("Emulation.setScriptExecutionDisabled", {"value": True})
    page.close()

    again = open_game(page.context.new_page())

    expect_board(again, board)
    expect(text(again, "clock")).to_have_text("1:23")


def test_from_the_first_pick_the_clock_runs_and_the_screen_stays_on_only_while_the_faces_show(new_context):
    page = new_context(**TALL_PHONE).new_page()
    page.add_init_script(COUNT_WAKE_LOCKS)
    open_at(page, NOON, dealt_game(hints=1))
    clock = page.get_by_role("timer")
    wait(page, 60)
    expect_screen_kept_on(page, on=False)
    cell(page, (0, 0)).tap()
    absences = {
        "hidden": (lambda: set_hidden(page, hidden=True), lambda: set_hidden(page, hidden=False)),
        "the menu": (lambda: press(page, "Menu"), lambda: page.keyboard.press("Escape")),
        "the guide": (lambda: choose(page, "How to play"), lambda: scroll_to(page, 0)),
        "the statistics": (lambda: choose(page, "Statistics"), page.go_back),
        "the settings": (lambda: choose(page, "Settings"), lambda: press(page, "Done")),
        "a question": (lambda: press(page, "New game"), lambda: page.keyboard.press("Escape")),
        "a pause": (lambda: press(page, "Pause"), lambda: press(page, "Resume")),
    }

    for seconds, (name, (go, come_back)) in enumerate(absences.items(), start=1):
        go()
        expect(faces_in_sight(page), name).to_have_count(0)
        expect_screen_kept_on(page, on=False)
        wait(page, 600)
        come_back()
        expect(page.get_by_role("grid"), name).to_be_in_viewport(ratio=0.9)
        expect(faces_in_sight(page).first, name).to_be_visible()
        expect_screen_kept_on(page, on=True)
        wait(page, 1)
        expect(clock, name).to_have_text(f"0:0{seconds}")

    page.clock.set_system_time("2020-01-01T00:00:00Z")
    wait(page, 2)
    expect(clock).to_have_text("0:09")

    change_setting(page, "Show the clock", on=False)
    expect(clock).to_be_hidden()
    wait(page, 4)
    page.keyboard.press("Escape")
    win(page)
    expect(page.locator("#ending")).not_to_contain_text(re.compile(r"time|\d:\d\d", re.IGNORECASE))
    expect(stat(page, "best-time")).to_have_text("0:13")
    expect_screen_kept_on(page, on=False)


def test_a_pause_hides_the_faces_takes_no_moves_and_outlasts_a_reload(page):
    game = dealt_game(left=20)
    open_at(page, NOON, game, millis=10_000)

    page.keyboard.press("p")
    expect(faces_in_sight(page)).to_have_count(0)
    assert "row 1" not in str(page.context.new_cdp_session(page).send("Accessibility.getFullAXTree"))
    picture = page.screenshot(animations="disabled")
    page.evaluate(TURN_TO_ONE_FACE)
    assert page.screenshot(animations="disabled") == picture, "something of the faces shows"
    wait(page, 600)
    rush_pairs(page, game.board.pairs()[:1])
    page.keyboard.type("hsurt")

    reload_game(page)
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(faces_in_sight(page)).to_have_count(0)
    wait(page, 600)
    button(page, "Resume").click()

    expect(faces_in_sight(page).first).to_be_visible()
    expect_board(page, game.board)
    expect(hinted(page)).to_have_count(0)
    wait(page, 2)
    expect(text(page, "clock")).to_have_text("0:12")
    button(page, "Pause").click()
    page.keyboard.press("p")
    take_a_pair(page)
    expect_tiles(page, 38)


def test_arcade_gives_no_time_for_scrolling_takes_none_for_the_menu_and_keeps_its_result(new_context):
    page = open_at(new_context(**TALL_PHONE).new_page(), NOON, address="#arcade")
    clock = page.get_by_role("timer")
    take_a_pair(page)
    board = read_board(page)

    scroll_to(page, 418)
    wait(page, 5)
    expect(faces_in_sight(page).first).to_be_visible()
    expect(clock).to_have_text("1:55")

    foot = page.locator(".stage").evaluate("stage => stage.getBoundingClientRect().bottom + scrollY")
    scroll_to(page, foot - 150)
    expect(page.get_by_role("grid")).to_be_in_viewport()
    expect(faces_in_sight(page)).to_have_count(0)
    rush_pairs(page, board.pairs()[:1])
    wait(page, 8)
    scroll_to(page, 0)
    expect_board(page, board)
    expect(picked(page)).to_have_count(0)

    button(page, "Menu").tap()
    expect(faces_in_sight(page)).to_have_count(0)
    wait(page, 8)
    page.keyboard.press("Escape")
    wait(page, 1)
    expect(clock).to_have_text("1:54")

    # Taps that were on their way to the last rows when the time ran out.
    finish_animations(page)
    places = [centre(cell(page, (row, col))) for row in range(board.rows) for col in (8, 9)]
    stop_animations(page)
    wait(page, 114)
    expect(text(page, "facts")).to_contain_text("Time is up")
    page.evaluate("document.getAnimations().forEach((animation) => { animation.currentTime = 840 })")
    for place in places:
        page.touchscreen.tap(*place)
    settle(page)
    expect(page.locator("#ending")).to_be_visible()
    expect_board(page, board)
