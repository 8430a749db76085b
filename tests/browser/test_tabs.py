"""Two tabs of one browser, which share their storage without locks."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import open_game, wait_until_ready
from tests.browser.player import (
    button,
    cell,
    change_setting,
    choose,
    command,
    expect_board,
    expect_figures,
    press,
    read_board,
    set_hidden,
    settle,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import dealt_game, open_saved
from tests.browser.storage import (
    GAME,
    HISTORY,
    document,
    leave,
    wait_for_writes,
    warnings,
)

PLAYED = dealt_game(left=12)
# Timers and background work would catch up with storage too, so they stop once the game is ready.
FREEZE = """{
    addEventListener("storage", (event) => event.stopImmediatePropagation(), true);
    const awake = () => !document.documentElement.hasAttribute("data-ready");
    const { setTimeout } = window;
    const { postMessage } = MessagePort.prototype;
    window.setTimeout = (ring, delay) => setTimeout(() => awake() && ring(), delay);
    MessagePort.prototype.postMessage = function (...message) {
        if (awake()) postMessage.apply(this, message);
    };
}"""


@pytest.fixture
def first(page):
    return open_saved(page, PLAYED, records=HISTORY, millis=100_000)


@pytest.fixture
def stale(first):
    """A tab that hears nothing of the other, like one that the browser has frozen."""
    page = first.context.new_page()
    page.add_init_script(FREEZE)
    return open_game(page)


def timeless_game(tab):
    return {name: document(tab, GAME)[name] for name in ("id", "start", "moves", "undos", "shuffles")}


def test_both_tabs_show_one_game_in_one_language(first):
    second = open_game(first.context.new_page())
    for mover, watcher in ((first, second), (second, first)):
        take_a_pair(mover)
        expect_board(watcher, read_board(mover))

    press(second, "New game")
    expect(second.get_by_role("dialog")).to_be_visible()
    win(first)
    expect(second.get_by_role("dialog")).to_be_hidden()
    for tab in (first, second):
        expect_figures(tab, "10", "8", "80%", "3")

    change_setting(second, "Dark")
    expect(first.locator("html")).to_have_attribute("data-theme", "dark")
    expect(warnings(first)).to_have_count(0)

    for chooser, follower, tag, title in ((second, first, "de", "Klein"), (first, second, "en", "Small")):
        for name in ("menu", "settings"):
            command(chooser, name).press("Enter")
        chooser.locator("[name=language]").select_option(tag)
        expect(follower.locator("html")).to_have_attribute("lang", tag)
        expect(text(follower, "title")).to_have_text(title)
        chooser.keyboard.press("Escape")


def test_a_tab_that_is_starting_hidden_or_closed_takes_nothing_back_and_catches_up(first):
    second = first.context.new_page()
    second.goto("./")
    expect_board(second, PLAYED.board)
    take_a_pair(first)
    board = read_board(first)
    wait_until_ready(second)
    for tab in (second, first):
        expect_board(tab, board)

    set_hidden(second, hidden=True)
    wait_for_writes(second, first)
    win(first)
    wait_for_writes(first, second)
    set_hidden(second, hidden=False)
    expect_figures(second, "10", "8")

    set_hidden(second, hidden=True)
    wait_for_writes(second, first)
    choose(first, "Down")
    take_a_pair(first)
    newer = timeless_game(first)
    wait_for_writes(first, second)
    with second.expect_event("close"):
        second.close(run_before_unload=True)
    assert timeless_game(first) == newer


def test_a_stale_tab_never_overwrites_a_newer_game(first, stale):
    acts = {
        "picks": lambda: cell(stale, min(read_board(stale).tiles)).click(),
        "undoes": lambda: press(stale, "Undo"),
        "shuffles": lambda: press(stale, "Shuffle"),
        "mutes": lambda: press(stale, "Mute"),
        "is hidden": lambda: set_hidden(stale, hidden=True),
        "is left": lambda: leave(stale),
    }

    for name, act in acts.items():
        take_a_pair(first)
        newer = timeless_game(first)
        wait_for_writes(first, stale)
        assert read_board(stale) != read_board(first), name
        act()
        settle(stale)
        assert timeless_game(stale) == newer, name

    expect(button(first, "Mute")).to_have_attribute("aria-pressed", "true")
