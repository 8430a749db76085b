"""Two tabs of one browser, which share their storage without locks."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    abandon,
    button,
    change_setting,
    click_pairs,
    dealt_game,
    expect_board,
    expect_figures,
    open_saved,
    read_board,
    set_hidden,
    settle,
    take_a_pair,
    win,
)
from tests.browser.storage import GAME, HISTORY, RECORDS, SETTINGS, document, leave, stored, warnings

PLAYED = dealt_game(left=6)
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
def second(first):
    return open_game(first.context.new_page())


@pytest.fixture
def stale(first):
    """A tab that hears nothing of the other, like one that the browser has frozen."""
    page = first.context.new_page()
    page.add_init_script(FREEZE)
    return open_game(page)


def wait_for_writes(writer, reader):
    """Tabs may be separate processes, so a write takes a moment to arrive."""
    items = [item for item in stored(writer).items() if item[0] in (GAME, RECORDS, SETTINGS)]
    reader.wait_for_function("items => items.every(([key, text]) => localStorage[key] === text)", arg=items)


def test_both_tabs_show_one_game_and_count_each_result_once(first, second):
    for mover, watcher in ((first, second), (second, first)):
        take_a_pair(mover)
        expect_board(watcher, read_board(mover))

    win(first)
    for tab in (first, second):
        expect_figures(tab, "10", "8", "80%", "3")

    button(second, "Next board").click()
    take_a_pair(second)
    expect_board(first, read_board(second))
    button(first, "New game").click()
    abandon(first)
    expect_board(second, read_board(first))
    for tab in (first, second):
        expect_figures(tab, "11", "8", "73%", "0")

    change_setting(second, "Dark")
    expect(first.locator("html")).to_have_attribute("data-theme", "dark")
    reload_game(first)
    expect_figures(first, "11", "8", "73%", "0")
    expect(warnings(first)).to_have_count(0)


def test_a_question_about_a_game_that_the_other_tab_ends_is_withdrawn(first, second):
    button(second, "New game").click()
    expect(second.get_by_role("dialog")).to_be_visible()
    win(first)
    expect(second.get_by_role("dialog")).to_be_hidden()
    expect_figures(second, "10", "8")


STALE_ACTS = {
    "plays a pair": lambda tab: click_pairs(tab, [PLAYED.solution[-6]]),
    "undoes": lambda tab: button(tab, "Undo").click(),
    "shuffles": lambda tab: button(tab, "Shuffle").click(),
    "changes a setting": lambda tab: change_setting(tab, "Dark"),
    "is hidden": lambda tab: set_hidden(tab, hidden=True),
    "is left": leave,
}


@pytest.mark.parametrize("act", STALE_ACTS.values(), ids=STALE_ACTS)
def test_a_stale_tab_never_overwrites_a_newer_game(first, stale, act):
    win(first)
    button(first, "Next board").click()
    take_a_pair(first)
    newer, records = document(first, GAME), document(first, RECORDS)
    wait_for_writes(first, stale)
    assert read_board(stale) == PLAYED.board

    act(stale)
    settle(stale)
    assert {**document(stale, GAME), "millis": None} == {**newer, "millis": None}
    assert document(stale, RECORDS) == records


def test_a_stale_tab_cannot_abandon_a_game_that_was_won(first, stale):
    button(stale, "New game").click()
    win(first)
    wait_for_writes(first, stale)
    abandon(stale)
    expect_figures(stale, "10", "8", "80%", "3")


def test_a_stale_tab_keeps_the_settings_that_the_other_changed(first, stale):
    change_setting(first, "Dark")
    wait_for_writes(first, stale)
    change_setting(stale, "Sound", on=False)
    settings = document(stale, SETTINGS)
    assert (settings["theme"], settings["sound"]) == ("dark", False)


def test_a_stale_tab_still_obeys_what_is_not_aimed_at_its_game(first, stale):
    take_a_pair(first)
    wait_for_writes(first, stale)

    button(stale, "Mute").click()

    expect(button(stale, "Mute")).to_have_attribute("aria-pressed", "true")
    expect_board(stale, read_board(first))


def test_a_hidden_tab_catches_up_when_shown_and_costs_nothing_when_closed(first, second):
    set_hidden(second, hidden=True)
    wait_for_writes(second, first)
    win(first)
    wait_for_writes(first, second)
    set_hidden(second, hidden=False)
    expect_figures(second, "10", "8")

    set_hidden(second, hidden=True)
    wait_for_writes(second, first)
    button(first, "Next board").click()
    take_a_pair(first)
    board = read_board(first)
    wait_for_writes(first, second)
    with second.expect_event("close"):
        second.close(run_before_unload=True)
    reload_game(first)
    assert read_board(first) == board
    expect_figures(first, "10", "8")
